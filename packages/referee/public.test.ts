import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import * as solver from '../solver/public.ts';
import * as library from './public.ts';

const read = (path: string) => readFileSync(new URL(path, import.meta.url), 'utf8');
const manual = read('../../docs/library.md');

test('the manual’s examples give what their comments say', () => {
  const examples = [...manual.matchAll(/```js\n(.*?)```/gs)].map(([, code]) => code);
  assert.ok(examples.length);
  for (const code of examples) {
    const checked = code
      .replace(/import (\{.*\}) from 'housedice'/, 'const $1 = library')
      .replace(/^(.*); \/\/ (.*)$/gm, 'assert.deepEqual($1, $2);');
    assert.match(checked, /assert/);
    new Function('library', 'assert', checked)(library, assert);
  }
});

test('the exports are those in the manual', () => {
  const listed = [...manual.matchAll(/^\| `(\w+)\(/gm)].map(([, name]) => name);
  assert.deepEqual(Object.keys(library).sort(), listed.sort());
});

test('the manual names every event, move, refusal and field of the view', () => {
  const promised = read('../tooling/testing/promises/promises.txt').matchAll(
    /^housedice (?:(?:Event|Move)\.type|Reason\.code): "(.*)"$|^housedice View\.(\w+)/gm,
  );
  const names = [...promised].map(([, tag, field]) => tag ?? field);
  assert.ok(names.length > 100);
  for (const name of names) assert.ok(manual.includes(`\`${name}\``), name);
});

test('players whom the rules do not allow are refused in words', () => {
  const { rules } = library.parseRules('based on: left-right-kitty');
  assert.throws(() => library.start(rules!, ['Ann', 'Bob']), {
    name: 'RangeError',
    message: 'Left, Right, Kitty needs at least 3 players.',
  });
});

const begin = (text: string) => library.start(library.parseRules(text).rules!, ['Ann', 'Bob']);

test('what is not a move is refused', () => {
  const state = begin('based on: farkle');
  for (const move of [
    ...[null, undefined, 'bank', {}, { type: 'constructor' }, { type: 'join' }, { type: 'score' }],
    { type: 'roll', faces: Array(6) },
    { type: 'roll', faces: [[1], 2, 3, 4, 5, 6] },
    { type: 'adjust', name: 'Ann', pts: 50 },
    { type: 'write', points: 500, joker: 'false' },
  ])
    assert.equal(library.play(state, move).reason?.code, 'bad-move', JSON.stringify(move));
});

test('rules may be a file’s bytes, and nothing else throws', () => {
  const printed = (given) => library.printRules(library.parseRules(given).rules!);
  assert.equal(printed(Buffer.from('\ufeffbased on: pig', 'utf16le')), printed('based on: pig'));
  for (const given of [null, undefined, 7, {}, Buffer.from('%PDF-1')])
    assert.equal(library.parseRules(given).problems[0].code, 'not-plain-text');
  assert.throws(() => begin('dice: many'), /There are no rules/);
  const { rules } = library.parseRules('based on: pig');
  for (const players of ['Ann', ['Ann', undefined], undefined])
    assert.throws(() => library.start(rules!, players), /needs a name/);
});

test('each refusal in the view has its parameters and its message', () => {
  const { rules } = library.parseRules('based on: farkle');
  const { record } = library.parseRecord('players: Ann, Bob\nroll 1 2 3 4 6 6; keep 1');
  const { state } = library.replay(rules, record);
  const { roll, keep, offers } = library.view(state);
  assert.deepEqual(roll, { dice: 5, refusal: null });
  assert.ok(keep.refusal.message);
  assert.deepEqual(offers[0].refusal, library.play(state, { type: 'bank' }).reason);
  assert.deepEqual([offers[0].refusal.needed, offers[0].refusal.points], [500, 100]);
});

test('a save holds its rules, names who moved, and has the totals that the moves now give', () => {
  const { rules } = library.parseRules('dice: 1; any die = face; target: 50');
  const { record } = library.parseRecord(Buffer.from('players: Ann\nwrite 6\ntotals: 1'));
  assert.equal(library.printRecord(record), 'players: Ann\nwrite 6\ntotals: 1\n');
  assert.equal(library.replay(rules, record).problem.code, 'totals-differ');
  assert.match(
    library.printSave(rules, record),
    /^format: 1\nrule: [^]*\nAnn: write 6\ntotals: 6\n$/,
  );
});

test('a record that a program has made badly is refused, and never saved', () => {
  const { rules } = library.parseRules('based on: pig');
  for (const [code, players, move] of [
    ['bad-move', ['Ann', 'Bob'], { type: 'roll' }],
    ['no-name', ['Ann', null], { type: 'farkle' }],
  ]) {
    const record = { players, entries: [{ move }] };
    assert.equal(library.replay(rules, record).problem.reason.code, code);
    assert.throws(
      () => library.printSave(rules, record),
      ({ cause }) => cause.code === code,
    );
  }
  assert.equal(library.parseRecord(null).problems[0].code, 'not-plain-text');
});

test('no two entries of a record share a move', () => {
  const [first, second] = library.parseRecord('players: A\nroll 2\nroll 2').record.entries;
  assert.notEqual(first.move.faces, second.move.faces);
});

test('a null seed is no seed', () => {
  const state = begin('dice: 10; faces: 1 to 20; score: sum; rolls: 1; rounds: 1');
  assert.notDeepEqual(library.roller(null)(state), library.roller(null)(state));
});

/** Empties every array within a value. */
function wreck(value: unknown) {
  if (typeof value !== 'object' || !value) return;
  Object.values(value).forEach(wreck);
  if (Array.isArray(value)) value.length = 0;
}

/** All that is seen in a seeded game, whose states go through `pass` and whose outputs meet `use`. */
function story(state, pass = (state) => state, use = (output: unknown): unknown => output) {
  const roll = library.roller(1);
  const seen: string[] = [];
  for (let step = 0; step < 250 && !library.view(state).over; step++) {
    const prompt = library.prompt(state);
    const hint = solver.quickMove(state);
    const { state: next, events } = library.play(state, hint === 'roll' ? roll(state) : hint);
    const outputs = [prompt, hint, events, library.view(next)];
    seen.push(JSON.stringify(outputs));
    use(outputs);
    state = pass(next);
  }
  return seen;
}

/** The rules never change, so they are made JSON only once, which lets the bot remember them. */
function throughJson() {
  const copy = (value) => JSON.parse(JSON.stringify(value));
  let copied;
  return ({ program, ...rest }) => ({ ...copy(rest), program: (copied ??= copy(program)) });
}

for (const game of [
  'farkle; target: 2000',
  'yacht-sea',
  'midnight; winner: first to win 2 rounds',
  'ship-captain-crew',
])
  test(`${game}: changing what is handed out changes no game, nor does making a state JSON`, () => {
    const first = begin(`based on: ${game}`);
    const told = story(first);
    assert.deepEqual(story(first, undefined, wreck), told);
    assert.deepEqual(story(first, throughJson()), told);
  });

test('the solver refuses an option that it does not know, and its answers are the caller’s own', () => {
  const { rules } = library.parseRules('based on: pig');
  for (const work of [
    solver.solve(rules!, { goal: 'points' }),
    solver.simulate(rules!, { games: 5, bots: ['quick', 'clever'] }),
    solver.simulate(rules!, { games: NaN, bots: ['quick', 'quick'] }),
  ])
    assert.deepEqual(solver.finish(work), { ok: false, code: 'bad-option' });
  const from = library.play(begin('based on: midnight'), {
    type: 'roll',
    faces: [1, 4, 6, 6, 2, 3],
  });
  const solve = () => solver.finish(solver.solve(rules!, { goal: 'turn', from: from.state }));
  const before = structuredClone(solve());
  wreck(solve());
  assert.deepEqual(solve(), before);
});
