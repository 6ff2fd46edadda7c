import { aTimeout, expect, fixture, waitUntil } from '@open-wc/testing';
import { html } from 'lit';
import type { Rules } from '../../language/index.ts';
import { define, recordGoesOn, RulesElement } from './index.ts';

class Probe extends RulesElement {
  changes: (string | undefined)[] = [];
  renders = 0;
  protected override rulesChanged(rules?: Rules) {
    this.changes.push(rules?.name);
  }
  protected renderGame(rules: Rules) {
    this.renders++;
    return html`<p id="game">${rules.name}</p>`;
  }
}

class RecordProbe extends Probe {
  protected override readonly recordGoesOn = recordGoesOn;
  protected override recordSource(): [string | undefined, string | undefined] {
    return [undefined, this.getAttribute('record-from') ?? undefined];
  }
  protected override rulesInRecord(record: string) {
    return /^rule: (.*)/m.exec(record)?.[1];
  }
}

class PlayProbe extends Probe {
  protected override readonly describesPlay = true;
}

define('dice-probe', Probe);
define('dice-play-probe', PlayProbe);
define('dice-record-probe', RecordProbe);

async function embed(markup: string): Promise<Probe[]> {
  const page = await fixture(`<div>${markup}</div>`);
  await aTimeout(0);
  return [...page.querySelectorAll<Probe>('dice-probe,dice-play-probe,dice-record-probe')];
}

const shown = (probe: Probe) => probe.shadowRoot!.querySelector('#game')?.textContent;
const codes = (probe: Probe) => probe.failures?.map(({ code }) => code);
const pig = (name: string) => `based on: pig\ngame: ${name}`;
const file = (text: string) => URL.createObjectURL(new Blob([text]));

describe('an element’s rules', () => {
  const { error } = console;
  const { fetch } = window;
  let logged: string[];
  beforeEach(() => {
    logged = [];
    console.error = (text) => logged.push(text);
  });
  afterEach(() => {
    console.error = error;
    window.fetch = fetch;
  });

  const sources = {
    'bare text': `<dice-probe>${pig('Ours')}</dice-probe>`,
    'a pre': `<dice-probe><pre>${pig('Ours')}</pre></dice-probe>`,
    'a text script': `<dice-probe><script type="text/plain">${pig('Ours')}</script></dice-probe>`,
    'an id': `<pre id="1 “odd” id">${pig('Ours')}</pre><dice-probe rules-from="1 “odd” id"></dice-probe>`,
    'an id within': `<dice-probe rules-from="a"><pre id="a">${pig('Ours')}</pre></dice-probe>`,
    'highlighted code': `<pre id="a"><button>Copy</button><code><b>based on</b>: pig<br>game: Ours</code></pre><dice-probe rules-from="a"></dice-probe>`,
    'the attribute': '<dice-probe rules="based on: pig; game: Ours"></dice-probe>',
    'a file': `<dice-probe src="${file(pig('Ours'))}"><noscript>Needs scripts.</noscript></dice-probe>`,
  };
  for (const [name, markup] of Object.entries(sources)) {
    it(`come from ${name}`, async () => {
      const [probe] = await embed(markup);
      await waitUntil(() => shown(probe));
      expect(probe.changes).to.eql(['Ours']);
    });
  }

  it('are the game, then the text, then the attribute', async () => {
    const [probe] = await embed(
      '<dice-probe game="farkle" rules="meld: 700">meld: 600\ntarget: 3000</dice-probe>',
    );
    expect(probe.rulebook!.lines).to.include.members(['meld: 700', 'target: 3,000', 'dice: 6']);
  });

  const faults = {
    'no-text': '<dice-probe></dice-probe>',
    empty: '<pre id="a"> </pre><dice-probe game="pig" rules-from="a"></dice-probe>',
    'no-such-id': '<dice-probe game="pig" rules-from="a"></dice-probe>',
    'two-sources': '<dice-probe game="pig" src="a.txt">target: 50</dice-probe>',
    'no-leader': '<pre id="a">dice: 1</pre><dice-probe for="a"></dice-probe>',
    'leader-failed': '<dice-probe for="a"></dice-probe><dice-probe id="a"></dice-probe>',
    'one-line': '<dice-probe game="farkle"># ours meld: 1000</dice-probe>',
  };
  for (const [code, markup] of Object.entries(faults)) {
    it(`fail with ${code}, and show no other game`, async () => {
      const [probe] = await embed(markup);
      expect(codes(probe)).to.eql([code]);
      expect(shown(probe)).to.equal(undefined);
      expect(probe.matches(':state(error)')).to.equal(true);
    });
  }

  it('fail in one calm line, with the details folded, logged and fired once', async () => {
    const fired = [];
    const note = ({ detail }) => fired.push(detail);
    document.addEventListener('dice-error', note);
    const [probe] = await embed(
      '<pre id="a">target: 50\n&lt;img src=x&gt; wibble</pre><dice-probe game="pig" rules-from="a"></dice-probe>',
    );
    probe.before(document.createElement('p'));
    await aTimeout(0);
    document.removeEventListener('dice-error', note);

    const root = probe.shadowRoot!;
    expect(root.querySelector('[part=error] > p')!.textContent).to.match(/can’t be shown/);
    expect(root.querySelector('details')!.open).to.equal(false);
    expect(root.querySelector('details')!.textContent).to.contain('Line 2 of #a');
    expect(root.querySelector('code')!.textContent).to.equal('<img src=x> wibble');
    expect(logged).to.have.length(1);
    expect(logged[0]).to.contain('Line 2 of #a');
    expect(fired.map(({ problems }) => problems[0].line)).to.eql([2]);
    await expect(probe).to.be.accessible();
  });

  it('blame the layer that is at fault', async () => {
    const [probe, other] = await embed(
      '<dice-probe game="pig" rules="wibble">target: 50</dice-probe><dice-probe game="pog"></dice-probe>',
    );
    expect(probe.failures![0]).to.include({ source: 'rules="…"', quote: 'wibble' });
    expect(other.failures![0].message).to.contain('pog');
    expect(other.failures![0].line).to.equal(undefined);
  });

  it('follow their attributes and their text, but not changes that change nothing', async () => {
    const [probe] = await embed('<dice-probe game="pig"></dice-probe>');
    const after = async (change: () => unknown) => (change(), aTimeout(0));
    await after(() => probe.setAttribute('game', 'threes'));
    await after(() => (probe.rules = '# nothing new'));
    await after(() => (probe.textContent = 'game: Ours'));
    await after(() => probe.parentNode!.append(probe));
    await after(() => (probe.rules = 'wibble'));
    await after(() => probe.setAttribute('rules', ''));
    expect(probe.changes).to.eql(['Pig', 'Threes', 'Ours', undefined, 'Ours']);
  });

  it('wait for an id that turns up late, and outlast its removal', async () => {
    const [probe] = await embed('<dice-probe rules-from="late"></dice-probe>');
    probe.insertAdjacentHTML('afterend', `<pre id="late">${pig('Late')}</pre>`);
    await aTimeout(0);
    expect(shown(probe)).to.equal('Late');
    probe.nextElementSibling!.remove();
    await aTimeout(0);
    expect(shown(probe)).to.equal('Late');
  });

  const pre = (name: string) => `<pre id="a">${pig(name)}</pre>`;
  const asker = '<dice-probe rules-from="a"></dice-probe>';
  const layouts: Record<string, (name: string) => string> = {
    'in posts': (name) => `<article><p>${asker}</p><div>${pre(name)}</div></article>`,
    'with the text first': (name) => pre(name) + asker + asker,
    'with the text last': (name) => asker + asker + pre(name),
    'with the text between': (name) => asker + pre(name) + asker,
  };
  for (const [layout, post] of Object.entries(layouts)) {
    it(`tell repeated ids apart ${layout}`, async () => {
      const probes = await embed(['A', 'B', 'C'].map(post).join(''));
      expect(probes.map(shown).join('')).to.match(/^(ABC|AABBCC)$/);
    });
  }

  it('never let a slow answer override a newer one', async () => {
    const answers = {};
    window.fetch = (url) => new Promise((answer) => (answers[url] = answer));
    const [probe] = await embed('<dice-probe src="slow"></dice-probe>');
    expect(probe.matches(':state(loading)')).to.equal(true);
    probe.src = 'quick';
    await aTimeout(0);
    answers.quick(new Response(pig('Quick')));
    await waitUntil(() => shown(probe));
    answers.slow(new Response(pig('Slow')));
    await aTimeout(50);
    expect(probe.changes).to.eql(['Quick']);
  });

  it('are followed, through other followers too', async () => {
    const [far, near, leader] = await embed(
      '<dice-probe for="b"></dice-probe><dice-probe id="b" for="a"></dice-probe><dice-probe id="a" game="pig"></dice-probe>',
    );
    expect([far.leader, near.leader].every((found) => found === leader)).to.equal(true);
    const { renders } = far;
    leader.requestUpdate();
    await aTimeout(0);
    expect(far.renders).to.equal(renders + 1);
    leader.game = 'threes';
    await aTimeout(0);
    expect(far.changes).to.eql(['Pig', 'Threes']);
  });

  for (const field of ['parsed', 'rulebook']) {
    it(`are taken as text from the ${field} of another copy of the script`, async () => {
      const [given, inPlay] = await embed(
        '<dice-probe for="a"></dice-probe><dice-play-probe for="a"></dice-play-probe><dice-other id="a"></dice-other>',
      );
      const rules = (name: string) => ({
        lines: [`game: ${name}`, 'dice: 1', 'any die = 1', 'target: 9'],
      });
      const shownAfter = async (fields: object) => {
        const other = Object.assign(inPlay.nextElementSibling!, fields);
        other.dispatchEvent(new Event('housedice-rendered'));
        await aTimeout(0);
        return [given, inPlay].map(shown);
      };
      expect(given.matches(':state(loading)')).to.equal(true);
      expect(await shownAfter({ [field]: rules('A') })).to.eql(['A', 'A']);
      expect(await shownAfter({ match: { rules: rules('B') } })).to.eql(['A', 'B']);
      expect(await shownAfter({ inForce: rules('C') })).to.eql(['A', 'C']);
      expect([given.rulebook!.dice, given.leader, given.changes]).to.eql([1, undefined, ['A']]);
      await shownAfter({ [field]: { lines: ['a line from the future'] } });
      expect(codes(given)).to.eql(['leader-failed']);
    });
  }

  it('are nowhere that an earlier build’s follower would find them', async () => {
    const [probe] = await embed('<dice-probe game="pig"></dice-probe>');
    expect(probe).not.to.have.property('parsed');
  });

  it('refuse followers that go round in a circle', async () => {
    const probes = await embed(
      '<dice-probe id="a" for="b"></dice-probe><dice-probe id="b" for="a"></dice-probe>',
    );
    expect(probes.map(codes)).to.eql([['no-leader'], ['no-leader']]);
  });

  it('leave the inner text to an element that holds a record', async () => {
    const [inner, byId, cut] = await embed(`
      <dice-record-probe game="pig">players: Ann, Bob</dice-record-probe>
      <pre id="r">rule: based on: threes</pre><dice-record-probe record-from="r"></dice-record-probe>
      <p><dice-record-probe game="pig">players: Ann, Bob</p><p>roll 3</dice-record-probe></p>`);
    expect([shown(inner), inner.recordText]).to.eql(['Pig', 'players: Ann, Bob']);
    expect(shown(byId)).to.equal('Threes');
    expect(codes(cut)).to.eql(['cut-off']);
  });

  it('take no prose after the element for rules', async () => {
    const probes = await embed(`
      <p><dice-probe game="farkle"></dice-probe></p><p>Note: the dice are fair.</p>
      <p><dice-probe game="farkle"></dice-probe></p><ul><li>1s = 100</li><li>Meld: 500</li></ul>`);
    expect(probes.map(shown)).to.eql(['Farkle', 'Farkle']);
  });
});
