// Times the built pad in a real browser, on games of 20 players that differ only in length.
import { cpus } from 'node:os';
import { parseRules } from '../../../authoring/index.ts';
import { Referee } from '../../../referee/index.ts';
import { hashOf, keyOf } from '../../../referee/saves/keys.ts';
import { writeSave } from '../../../referee/saves/saved-text.ts';
import { closeAll, open } from '../../../tooling/testing/pages.ts';
import type { ScorePad } from '../score-pad.ts';

const RULES = 'based on: farkle; target: 1,000,000,000';
const LENGTHS = [200, 2_000, 20_000];
const PASSES = 7;
const TURNS_A_PASS = 10;

const rules = parseRules(RULES).rules!;
const key = keyOf('pad', hashOf(rules), 1);
const players = Array.from({ length: 20 }, (_, seat) => `Player ${seat + 1}`);

function saveOf(turns: number): string {
  const referee = new Referee(rules, players);
  for (let turn = 0; turn < turns; turn++)
    referee.play(
      turn % 7 < 2 ? { type: 'farkle' } : { type: 'write', points: 500 + (turn % 13) * 50 },
    );
  return writeSave(referee);
}

type Times = Record<'open' | 'turn' | 'undo', number[]>;

/** Runs in the page. Each time includes saving, rendering and layout. */
async function pass(key: string, save: string, ruleText: string, turns: number): Promise<Times> {
  localStorage.clear();
  localStorage.setItem(key, save);
  const pad = document.createElement('score-pad') as ScorePad;
  pad.rules = ruleText;
  const press = (selector: string): void =>
    pad.shadowRoot!.querySelector<HTMLElement>(selector)!.click();
  const timed = async (act: () => void): Promise<number> => {
    await new Promise((painted) => requestAnimationFrame(() => setTimeout(painted)));
    const began = performance.now();
    act();
    await pad.updateComplete;
    void pad.offsetHeight;
    return performance.now() - began;
  };
  const times: Times = { open: [await timed(() => document.body.append(pad))], turn: [], undo: [] };
  const before = pad.match!.steps.length;
  for (let turn = 0; turn < turns; turn++) {
    await timed(() => press('.quick:nth-of-type(3)'));
    times.turn.push(await timed(() => press('.keypad .primary')));
  }
  const saved = localStorage.getItem(key)!.length > save.length;
  if (!saved || pad.match!.steps.length !== before + turns)
    throw new Error('The turns were not entered and saved.');
  times.undo.push(await timed(() => press('[aria-label=Undo]')));
  pad.remove();
  return times;
}

const median = (values: number[]): number => values.sort((a, b) => a - b)[values.length >> 1]!;

const page = await open('', { width: 360, height: 740 });
const games = LENGTHS.map((turns) => ({ turns, save: saveOf(turns), passes: [] as Times[] }));
// The lengths take turns, so that a busy moment of the machine falls on them all. One pass warms up.
for (let at = 0; at <= PASSES; at++)
  for (const { save, passes } of games) {
    const times = await page.evaluate(pass, key, save, RULES, TURNS_A_PASS);
    if (at) passes.push(times);
  }

const rows = games.map(({ turns, save, passes }) => ({
  turns,
  'record (kB)': save.length / 1000,
  'enter a turn (ms)': median(passes.flatMap(({ turn }) => turn)),
  'undo (ms)': median(passes.flatMap(({ undo }) => undo)),
  'open (ms)': median(passes.flatMap(({ open }) => open)),
}));
const rounded = (row: Record<string, number>, by: Record<string, number> = {}): object =>
  Object.fromEntries(Object.keys(row).map((at) => [at, +(row[at]! / (by[at] ?? 1)).toFixed(1)]));
console.log(`${await page.browser().version()}, ${cpus()[0]?.model}, ${cpus().length} cores`);
console.table({
  short: rounded(rows[0]!),
  long: rounded(rows[1]!),
  'ten times': rounded(rows[2]!),
  'ten times / long': rounded(rows[2]!, rows[1]),
});
await closeAll();
