import assert from 'node:assert/strict';
import type { Page } from 'puppeteer-core';
import { play, prompt, start, type Move } from '../../../engine/index.ts';
import type { Rules } from '../../../language/index.ts';
import { quickMove } from '../../../solver/index.ts';
import type { DiceEventDetails } from '../../base/index.ts';
import { open } from '../../../tooling/testing/pages.ts';

type Heard = { type: string } & DiceEventDetails['dice-move'] & DiceEventDetails['dice-error'];

const HOST = ':is(dice-table, dice-replay)';

/**
 * Runs in the page before the script. It keeps the events that a page can hear, lets a test load
 * the dice, and gives it the clock: the script's timers wait for `tick()`.
 */
const WATCHER = `<script>
  window.heard = [];
  for (const type of ['dice-move', 'dice-turn', 'dice-over', 'dice-error'])
    addEventListener(type, ({ detail }) => heard.push(JSON.parse(JSON.stringify({ type, ...detail }))));
  window.loaded = [];
  const fair = crypto.getRandomValues.bind(crypto);
  crypto.getRandomValues = (into) => (loaded.length ? into.fill(loaded.shift() - 1) : fair(into));
  window.timers = new Map();
  let ids = 1e6;
  const { setTimeout: later, clearTimeout: cancel } = window;
  window.setTimeout = (run, delay = 0, ...rest) => {
    if (!/housedice/.test(new Error().stack)) return later(run, delay, ...rest);
    const id = ++ids;
    timers.set(id, { run, delay });
    return id;
  };
  window.clearTimeout = (id) => (timers.delete(id), cancel(id));
  window.tick = () => [...timers].forEach(([id, { run }]) => timers.delete(id) && run());
</script>`;

/** A person at the first table or replay of a page, who uses only the mouse, the keys and their eyes. */
export function seat(page: Page) {
  const within = <T, Args extends unknown[]>(
    read: (root: ShadowRoot, ...args: Args) => T,
    ...args: Args
  ) =>
    page.evaluate(
      `(async () => { const host = document.querySelector('${HOST}'); await host.updateComplete;
        return (${read})(host.shadowRoot, ...${JSON.stringify(args)}); })()`,
    ) as Promise<T>;
  const texts = (selector: string) =>
    within(
      (root, what) =>
        [...root.querySelectorAll(what)].map((one) => one.textContent.replace(/\s+/g, ' ').trim()),
      selector,
    );
  const click = async (selector: string, label = '', at = 0) => {
    const spot = await within(
      (root, what, name, nth) => {
        const found = [...root.querySelectorAll(what)].filter((one) =>
          (one.ariaLabel ?? one.textContent).replace(/\s+/g, ' ').trim().startsWith(name),
        )[nth];
        found?.scrollIntoView({ block: 'nearest' });
        const box = found?.getBoundingClientRect();
        return box && [box.x + box.width / 2, box.y + box.height / 2];
      },
      selector,
      label,
      at,
    );
    assert.ok(spot, `there is no ${selector} "${label}" among ${await texts(selector)}`);
    await page.mouse.click(spot[0], spot[1]);
  };
  const tick = async (times = 1) => {
    for (let time = 0; time < times; time++) await page.evaluate('tick()');
  };
  const load = (...faces: number[]) => page.evaluate(`loaded.push(${faces})`);
  return {
    page,
    within,
    texts,
    click,
    tick,
    load,
    text: async (part: string) => (await texts(`[part~="${part}"]`)).join(' | '),
    spoken: async () => (await texts('[role=status]')).join(''),
    press: (label: string) => click('button', label),
    tap: async (...places: number[]) => {
      for (const place of places) await click('[part~=die]', '', place - 1);
    },
    /** Rolls these faces, and lets them settle. */
    roll: async (...faces: number[]) => {
      await load(...faces);
      await click('button', 'Roll');
      await tick();
    },
    /** The faces, with a * after each that is held. */
    dice: () =>
      within((root) =>
        [...root.querySelectorAll('[part~=die]')]
          .map((die) => die.ariaLabel!.split(',')[0] + (die.part.contains('held') ? '*' : ''))
          .join(' '),
      ),
    focused: () =>
      within(
        ({ activeElement: one }) => one && (one.ariaLabel ?? (one.textContent.trim() || one.id)),
      ),
    is: (state: string) => within(({ host }, name) => host.matches(`:state(${name})`), state),
    heard: () => page.evaluate('heard') as Promise<Heard[]>,
    timers: () =>
      page.evaluate('[...timers.values()].map(({ delay }) => delay)') as Promise<number[]>,
  };
}

export type Seat = ReturnType<typeof seat>;

export async function sit(body: string, options: Parameters<typeof open>[1] = {}) {
  const head = WATCHER + (options.head ?? '');
  const table = seat(await open(body, { ...options, head }));
  await table.within(() => 0);
  await table.tick();
  return table;
}

const LABELS = { knock: 'Knock', 'play on': 'Play on', split: 'Split', ride: 'Let it ride' };

/**
 * Plays every person's moves by clicking, to the end. It follows the game with its own copy of the
 * engine, fed by `dice-move` alone, and gives the state that it came to.
 */
export async function playToTheEnd(
  table: Seat,
  rules: Rules,
  names: string[],
  bots: string[] = [],
) {
  let state = start(rules, names);
  let seen = 0;
  const pick = async (faces: Move & { type: 'keep' }) => {
    const wanted = faces.faces.map(String);
    const dice = (await table.dice()).split(' ');
    const first = rules.keeping === 'any dice' ? 0 : state.turn.held.length;
    for (let at = first; at < dice.length; at++) {
      const found = wanted.indexOf(dice[at].replace('*', ''));
      if (found >= 0) wanted.splice(found, 1);
      if (found >= 0 !== dice[at].endsWith('*')) await table.tap(at + 1);
    }
  };
  for (let presses = 0; presses < 2000; presses++) {
    const news = (await table.page.evaluate(`tick(), heard.slice(${seen})`)) as Heard[];
    seen += news.length;
    for (const { move } of news.filter(({ type }) => type === 'dice-move')) {
      const result = play(state, move);
      assert.ok(result.ok, `the table made an illegal ${move.type}`);
      state = result.state;
    }
    if (state.winners) return state;
    const mayEnd = prompt(state).moves.some(({ type }) => type === 'end');
    if (mayEnd && state.round > 3) await table.press('End the game');
    else if (bots.includes(state.players[state.current].name))
      await table.press(mayEnd ? 'Next round' : 'Skip ahead');
    else {
      let move = quickMove(state);
      if (move !== 'roll' && move.type === 'keep') {
        await pick(move);
        const kept = play(state, move);
        assert.ok(kept.ok);
        move =
          kept.state.turn.phase === 'kept' && !kept.state.winners ? quickMove(kept.state) : 'roll';
      } else if (move === 'roll' && state.turn.phase === 'rolled')
        await pick({ type: 'keep', faces: [] });
      if (move === 'roll') await table.click('[part~=primary]');
      else if (move.type === 'score') await table.click('[part~=box]', `${move.box} would`);
      else if (move.type === 'bank') await table.click('.moves button', '', 1);
      else await table.press(LABELS[move.type]);
    }
  }
  assert.fail('the game did not end');
}
