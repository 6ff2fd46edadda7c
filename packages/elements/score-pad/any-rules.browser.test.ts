import { assert } from '@open-wc/testing';
import { standing, type Move } from '../../engine/index.ts';
import { builtIn, examples } from '../../games/index.ts';
import { parseLayers, type Rules } from '../../language/index.ts';
import { amountOf, headlines, readSave, writingAt } from '../../referee/index.ts';
import { viewport } from '../../tooling/testing/in-browser.ts';
import { Family } from './testing/family.ts';
import { openPad } from './testing/in-browser.ts';

const rulesOf = (text: string) => parseLayers([text]).rules!;
const withRules = (text: string) =>
  openPad(`<score-pad players="Ann, Bob, Cy"><pre>${text}</pre></score-pad>`);

/** Something else that the first turn might have been. */
function slip(move: Move): Move {
  if (move.type === 'roll') return { type: 'roll', faces: move.faces.map(() => 1) };
  if (move.type === 'write' && move.box)
    return { type: 'write', box: move.box === 'Ones' ? 'Twos' : 'Ones', points: 2 };
  return { type: 'write', points: move.type === 'write' ? move.points + 1 : 1000 };
}

/** Every shipped game is kept to its end in Node. These are told through the controls, with one go a turn. */
const WHOLE = `farkle left-right-kitty midnight-pot midnight-weekend midnight pig plain-farkle
  ship-captain-crew ten-thousand threes yacht-sea yatzy`.split(/\s+/);
const BY_DICE = `bar-midnight big-pig boxed-farkle cutthroat first-sums five-thousand generala
  going-to-boston left-center-right-wild left-center-right piggyback-greed tavern two-dice-pig yacht
  zilch`.split(/\s+/);
/** These are only tapped at random. Their controls are tested in `means.browser.test.ts`. */
const AT_RANDOM = 'bunco craps mexico shut-the-box skunk sun-dice yams'.split(' ');

describe('<score-pad> keeps the score to the end on a phone, with a correction and a reload', () => {
  beforeEach(() => viewport(360, 740));

  for (const game of WHOLE) {
    it(`of ${game}`, async () => {
      const rules = rulesOf(builtIn[game]!);
      const names = ['Ann', 'Bob', 'Cy'].slice(0, Math.max(2, rules.players.min));
      const pad = await openPad(`game="${game}"`);
      const family = new Family(pad, rules, names);
      await pad.setUp(...names);

      const written = writingAt(family.referee.position);
      const first: Move = written ? family.next() : { type: 'roll', faces: [6, 5, 2] };
      await family.tell(slip(first));
      family.make(first);
      await family.play();
      const wrong = await pad.text('.paper table');
      await pad.change('Ann', 1);
      await family.tell(first);
      assert.notEqual(await pad.text('.paper table'), wrong);
      assert.deepEqual(await pad.totals(), family.scores);

      if (written) await pad.tap('Tap in the dice instead');
      await family.tapInTurn();
      const before = await pad.text('.paper table');
      await pad.reload();
      assert.equal(await pad.text('.paper table'), before);

      while (!family.view.over) await family.play();
      assert.deepEqual(await pad.totals(), family.scores);
      const winners = family.view.winners.join(' and ');
      assert.match(await pad.status(), new RegExp(`^${winners} (won|shared)`));
      assert.ok(pad.is('over'));
      assert.isAtMost(document.documentElement.scrollWidth, 360);

      const [save, ...others] = Object.values(localStorage);
      const { referee, fault } = readSave(save, rulesOf(builtIn.pig!));
      assert.deepEqual(
        [standing(referee!.steps.state), fault, others],
        [standing(family.referee.steps.state), undefined, []],
      );
    });
  }
});

function scoresIn(save: string, rules: Rules): string[] {
  const { view } = readSave(save, rules).referee!.position;
  return view.players.map((player) => amountOf(headlines(view)[0]!, player).toLocaleString('en'));
}

const HOUSE = ['all-shenanigans', 'forced-joker', 'greed-five-dice', 'zonk'];
const PLACES = '.controls .controls .choices .controls .entry .paper .tools .drawer'.split(' ');
const TAPS = 40;

const house = Object.fromEntries(
  [...BY_DICE, ...AT_RANDOM].map((name) => [name, builtIn[name] ?? examples[name]!]),
);
for (const name of HOUSE)
  house[name] = await (await fetch(`/packages/language/fixtures/house/${name}.dice`)).text();

for (const [name, text] of Object.entries<string>(house)) {
  describe(`<score-pad> with the rules of ${name}`, () => {
    const rules = rulesOf(text);

    if (!AT_RANDOM.includes(name))
      it('takes turns die by die', async () => {
        const pad = await withRules(text);
        const family = new Family(pad, rules, ['Ann', 'Bob', 'Cy']);
        if (writingAt(family.referee.position)) await pad.tap('Tap in the dice instead');
        for (let turn = 0; turn < 3; turn++) await family.tapInTurn();
        assert.deepEqual(await pad.totals(), family.scores);
        assert.equal(await pad.status(), `${family.view.current}’s turn`);
      });

    it('keeps the focus under any taps, and the paper agrees with the save', async () => {
      const pad = await withRules(text);
      const saves = new Map<string | undefined, string[] | undefined>();
      let seed = text.length;
      const random = (below: number) => (seed = (seed * 48271) % 2147483647) % below;
      // Where a question takes several taps to answer, more are needed to get anywhere.
      for (let taps = 0; taps < (saves.size > 2 ? TAPS : 4 * TAPS);) {
        const controls = await pad.all(`${PLACES[random(PLACES.length)]} button, .setup .primary`);
        const control = controls[random(controls.length)];
        const label = control?.textContent.trim() ?? '';
        if (!control || /^(Print|Download|Delete|Open a file)/.test(label)) continue;
        control.focus();
        control.click();
        const scores = (await pad.totals()).filter(Boolean);
        const [, save] =
          Object.entries(localStorage)
            .sort(([a], [b]) => a.localeCompare(b, 'en', { numeric: true }))
            .at(-1) ?? [];
        const where = `tap ${taps++} on “${label}”\n${save?.replace(/^rule:.*\n/gm, '')}`;
        const root = pad.element.shadowRoot!;
        assert.ok(root.activeElement, `focus lost: ${where}`);
        assert.notMatch(root.textContent, /undefined|NaN|\bfalse\b|\[object/, where);
        if (!saves.has(save)) saves.set(save, save && scoresIn(save, rules));
        if (save && scores[0]) assert.deepEqual(scores, saves.get(save), where);
      }
      assert.isAbove(saves.size, 2, 'hardly anything was played');
    });
  });
}
