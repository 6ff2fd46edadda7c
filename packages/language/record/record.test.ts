import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import fc from 'fast-check';
import type { Move } from '../../engine/index.ts';
import {
  parseLongRecord,
  parsePlayers,
  parseRecord,
  printMove,
  printRecord,
  type GameRecord,
} from '../index.ts';

function recordOf(text: string) {
  const { record, problems } = parseRecord(text);
  assert.ok(record, problems[0]?.message);
  return record;
}
const movesOf = (text: string) =>
  recordOf(`players: A\n${text}`).entries.map((entry) =>
    'move' in entry ? entry.move : entry.note,
  );
const problemsOf = (text: string) =>
  parseRecord(text).problems.map(({ line, column, code }) => `${line}:${column} ${code}`);

/** Without the places where things stood. */
const unplaced = (record: GameRecord): unknown =>
  JSON.parse(
    JSON.stringify(record, (key, value) => (/^line$|Line$/.test(key) ? undefined : value)),
  );

const NAMES = [
  ...['<b>Al</b>', 'Zoë, Jr.', 'O\'Neil; "Bud"', '李', 'roll', 'note', 'Rule', 'players', 'totals'],
  ...['format', '#1', 'A: bank', 'join x: join y', '“Curly”', '"', 'Ann +5', 'Ann melded', 'Al -'],
  ...[
    'X as joker',
    'as joker',
    'score keeper',
    'O’Neil',
    ' padded ',
    '5',
    'Yacht•Sea',
    'take from',
  ],
];

describe('moves', () => {
  const moves: Record<string, Move> = {
    'roll 1 4 L dot': { type: 'roll', faces: [1, 4, 'L', 'dot'] },
    'keep 3 1': { type: 'keep', faces: [3, 1] },
    keep: { type: 'keep', faces: [] },
    ...Object.fromEntries(
      (['bank', 'insure', 'piggyback', 'knock', 'play on', 'split', 'ride', 'end'] as const).map(
        (type) => [type, { type }],
      ),
    ),
    'score Full House': { type: 'score', box: 'Full House' },
    'take from Mary Ann': { type: 'take from', name: 'Mary Ann' },
    'write 350': { type: 'write', points: 350 },
    'write 25 in Full House': { type: 'write', points: 25, box: 'Full House' },
    'write 25 in Full House as joker': {
      type: 'write',
      points: 25,
      box: 'Full House',
      joker: true,
    },
    farkle: { type: 'farkle' },
    'farkle with 6 dice': { type: 'farkle', dice: 6 },
    'farkle insured 750': { type: 'farkle', insured: 750 },
    'adjust Ann +50': { type: 'adjust', name: 'Ann', points: 50 },
    'adjust Ann-Marie -50': { type: 'adjust', name: 'Ann-Marie', points: -50 },
    'adjust Ann melded': { type: 'adjust', name: 'Ann', melded: true },
    'join Cy': { type: 'join', name: 'Cy' },
    'leave "Zoë, Jr."': { type: 'leave', name: 'Zoë, Jr.' },
  };
  for (const [text, move] of Object.entries(moves))
    it(`read and print "${text}"`, () => {
      assert.deepEqual(movesOf(text), [move]);
      assert.equal(printMove(move), text);
    });

  it('may be typed as people and blogs type them', () =>
    assert.deepEqual(
      movesOf(
        'ROLL 1, 2,3–4.\r\n  Play  On ;; Zilch with six dice\rwrite 1,250 points; adjust “A, B” − 1\u00a0000',
      ),
      movesOf('roll 1 2 3 4; play on; farkle with 6 dice; write 1250; adjust "A, B" -1000'),
    ));

  it('stop at a comment, but a note runs to the end of its line', () =>
    assert.deepEqual(movesOf('bank # then; end\nbank; note: 200; "so" #1\n# end'), [
      { type: 'bank' },
      { type: 'bank' },
      '200; "so" #1',
    ]));

  it('that are not understood are all reported, each at its place', () =>
    assert.deepEqual(problemsOf('players: A\nbank; bonk\nadjust A 50\nwrite 10,00\nbanker'), [
      '2:7 not-understood',
      '3:1 not-understood',
      '4:1 not-understood',
      '5:1 not-understood',
    ]));
});

describe('a record', () => {
  it('names its players once, before the first move', () => {
    assert.deepEqual(problemsOf('bank'), ['1:1 no-players']);
    assert.deepEqual(problemsOf('players: A\nplayers: B'), ['2:1 duplicate']);
    assert.deepEqual(problemsOf('bank\nplayers: B'), ['2:1 misplaced']);
    assert.deepEqual(problemsOf('players: A\ntotals: 0\nbank'), ['3:1 misplaced']);
  });

  it('of a later format is known for that, whatever else is in it', () => {
    assert.deepEqual(problemsOf('\ufeff# saved\nformat: 2\nplayers {A}\nteleport'), [
      '2:1 later-format',
    ]);
    assert.deepEqual(problemsOf('format: 12\n#'.padEnd(10_000_001)), ['1:1 later-format']);
  });

  it('is saved standing alone', () => {
    const text = `format: 1
rule: dice: 1
rule: note: Be #1; be "kind"
players: Ann, "Zoë, Jr."
Ann: roll 5; keep 5
roll 2; keep 2; bank
note: Well done.
"Zoë, Jr.": write 3
totals: 7, -3
`;
    const record = recordOf(text);
    assert.deepEqual(record.ruleLines, ['dice: 1', 'note: Be #1; be "kind"']);
    assert.deepEqual([record.format, record.totals], [1, [7, -3]]);
    assert.equal(printRecord(record), text);
    const long = parseLongRecord(text).record!;
    assert.deepEqual({ ...long, entries: [...long.entries] }, { ...record, moves: 6 });
  });

  it('survives print and parse, whatever the names', () => {
    const oneLine = fc
      .string({
        unit: fc.oneof(
          fc.constantFrom(...'"“”;#:, -.'),
          fc.string({ unit: 'binary', maxLength: 1 }),
        ),
        minLength: 1,
      })
      .filter((text) => /^[^\n\v\f\r\x85\u2028\u2029]+$/.test(text));
    const name = fc.oneof(fc.constantFrom(...NAMES), oneLine);
    const points = fc.integer();
    const move = fc.oneof(
      fc.record({
        type: fc.constantFrom('roll', 'keep'),
        faces: fc.array(fc.oneof(fc.nat(), fc.constantFrom('W', '李', 'bank'))),
      }),
      fc.record({ type: fc.constantFrom('bank', 'play on', 'end', 'farkle') }),
      fc.record({ type: fc.constant('score'), box: name }),
      fc.record({ type: fc.constantFrom('take from', 'join', 'leave'), name }),
      fc.record(
        { type: fc.constant('write'), points, box: name, joker: fc.constant(true) },
        { requiredKeys: ['type', 'points'] },
      ),
      fc.record({ type: fc.constant('adjust'), name, points }),
      fc.record({ type: fc.constant('adjust'), name, melded: fc.constant(true) }),
    );
    const entry = fc.oneof(
      fc.record({ move, player: name }, { requiredKeys: ['move'] }),
      fc.record({ note: oneLine.map((note) => note.trim()) }),
    );
    const records = fc.record({
      players: fc.array(name, { minLength: 1 }),
      entries: fc.array(entry),
      totals: fc.array(points, { minLength: 1 }),
    }) as fc.Arbitrary<GameRecord>;
    fc.assert(
      fc.property(records, (record) =>
        assert.deepEqual(unplaced(recordOf(printRecord(record))), unplaced(record)),
      ),
      { seed: 1, numRuns: 1000 },
    );
  });
});

it('reads a list of players', () => {
  assert.deepEqual(parsePlayers(' Ann,Mary Ann ,\n "Zoë, Jr." (bot), “A, B”, '), [
    'Ann',
    'Mary Ann',
    'Zoë, Jr. (bot)',
    'A, B',
  ]);
  assert.deepEqual(parsePlayers(''), []);
});
