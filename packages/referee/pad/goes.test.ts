import assert from 'node:assert/strict';
import { test } from 'node:test';
import { builtIn, examples } from '../../games/index.ts';
import { printMove } from '../../language/index.ts';
import { say, sayAll } from '../../wording/index.ts';
import { adjustables, adjustment, decisions, join, kindQuestion, leave } from '../index.ts';
import { pencilled, rename, roundRowsOf, tellRoll, withKind } from '../index.ts';
import { Pad } from '../testing/pad.ts';
import { writingAt } from './writing.ts';

const open = (game: string, players = 'Ann, Bob') =>
  new Pad(builtIn[game] ?? examples[game], players);

const record = ({ keeper }: Pad) =>
  keeper.referee.entries
    .map((entry) => ('move' in entry ? `${entry.player ?? ''} ${printMove(entry.move)}` : ''))
    .join('; ');

const rows = (pad: Pad) =>
  roundRowsOf(pad.view, pad.marks, 1, 0).map(({ round, lap, marks, missed }) =>
    [
      round,
      lap,
      ...marks.map((mark) => mark.player[0] + say(pencilled(mark, pad.rules))),
      ...missed,
    ].join(' '),
  );

/** A shared roll, after which these players bank. */
function roll(pad: Pad, faces: string, ...banking: string[]): Pad {
  const { keeper } = pad.enter(`roll ${faces}`);
  const moves = decisions(keeper.position, banking).map(({ move }) => move);
  if (moves[0]) keeper.act(moves);
  return pad;
}

test('the dice are asked for where a written go would lose something, and offered first where it might', () => {
  const way = (lines: string) => {
    const { position, byHand } = new Pad(`based on: pig; ${lines}`).keeper;
    return byHand ? 'written' : writingAt(position) ? 'dice first' : 'dice only';
  };
  for (const [lines, expected] of Object.entries({
    'when you roll a 2: lose 2': 'written',
    'counter stops: 0; when you bank: add 1 to stops and gain stops': 'written',
    'when you roll a 2, if total is 5: farkle': 'written',
    'when you roll a 2: add 5 to turn points': 'dice first',
    'stop only if rolls made is at least 2': 'dice first',
    'minimum: 5 x rolls made': 'dice first',
    'meld: 20 - dice kept': 'dice first',
    'target: 100 + rolls made': 'dice only',
    'when you roll a 2, if total is 5: lose 2': 'dice only',
    'when you roll a 2: miss a turn': 'dice only',
    'when you farkle: make the next player gain turn points': 'dice only',
    'counter deuce: 0; for each 2: add 1 to deuce': 'dice only',
    'counter deuce: 0 each turn; for each 2: add 1 to deuce; when you bank: gain deuce':
      'dice only',
    'you may pay, if turn points are more than 5: lose 1': 'dice only',
  }))
    assert.equal(way(lines), expected, lines);
});

test('each go is a mark, and each lap of a round a row', () => {
  const pad = open('bunco').enter(1, 2, 0, 0, 5, 0, 21, 1);
  assert.deepEqual(rows(pad), ['1 first A1 A2 A0 B0', '1 further A5 A0 B21', '2 first B1']);
  pad.keeper.mend(pad.marks[1]!);
  assert.deepEqual([pad.enter(5).totals, pad.keeper.snagged], [[11, 22], undefined]);
});

test('a go that now ends its turn leaves the next waiting, and one that no longer does asks for more', () => {
  const pad = open('bunco').enter(1, 2, 0, 1, 0).change('Ann', 1).enter(0);
  assert.match(pad.speech, /“Ann: 2” no longer fits\. Bob’s turn/);
  assert.deepEqual(rows(pad), ['1 first A0 A2 A0 B1 B0']);
  pad.keeper.step('undo');
  pad.keeper.mend(pad.marks[2]!);
  assert.match(pad.enter(1).speech, /“Bob: 1” no longer fits\. Ann’s turn/);
  assert.deepEqual([pad.enter(0).totals, pad.keeper.snagged], [[4, 1], undefined]);
});

test('a play-off has a row of its own, and a missed turn is in the row that it was missed in', () => {
  const pad = open('cee-lo', 'Ann, Bob, Cy');
  pad.enter('roll 2 2 5', 'roll 1 3 6', 'roll 3 3 5', 'roll 1 2 3', 'roll 4 4 2', 'roll 4 4 3');
  assert.deepEqual(rows(pad), ['1 first A6 B6 C1', '1 play-off A3 B4', '2 first']);
  const missing = new Pad('based on: pig; when you bank, if turn points are 9: miss a turn');
  assert.deepEqual(rows(missing.enter(9, 2, 3)), ['1 first A9 B2', '2 first B3 Ann', '3 first']);
});

test('a tab that is changing the second go of a turn goes on with that one after another tab’s move', () => {
  const pad = open('bunco').enter(1, 2, 0);
  const other = pad.reopened();
  pad.keeper.mend(pad.marks[1]!);
  other.enter(1);
  pad.saves.catchUp();
  assert.deepEqual(rows(pad.enter(5)), ['1 first A1 A5 A0 B1']);
});

test('a bank that is moved to another shared roll leaves the later rolls as they were', () => {
  const pad = open('skunk', 'Ann, Bob, Cy');
  roll(roll(roll(roll(pad, '2 3'), '4 4', 'Ann'), '5 5', 'Bob'), '1 2');
  roll(pad, '6 6', 'Ann', 'Bob', 'Cy');
  assert.deepEqual(pad.totals, [25, 35, 12]);
  const change = (at: number, faces: string, ...banking: string[]) => {
    pad.keeper.mend(pad.marks[at]!);
    return [...roll(pad, faces, ...banking).totals, pad.keeper.snagged];
  };
  assert.deepEqual(change(0, '2 3', 'Bob'), [25, 17, 12, undefined]);
  assert.deepEqual(change(1, '4 4'), [12, 17, 12, undefined]);
  assert.deepEqual(change(2, '5 6', 'Ann'), [36, 17, 12, undefined]);
  pad.keeper.mend(pad.marks[1]!);
  pad.keeper.strike();
  assert.deepEqual([pad.totals, pad.keeper.snagged], [[28, 17, 12], undefined]);
});

test('the rolls of a shared turn that now ends sooner wait, and are not taken for the next round’s', () => {
  for (const mend of [
    (pad: Pad) => roll(pad, '1 3'),
    (pad: Pad) => roll(pad, '2 3', 'Ann', 'Bob'),
  ]) {
    const pad = roll(roll(roll(open('skunk'), '2 3'), '4 4', 'Ann'), '5 5', 'Bob');
    const before = record(roll(pad, '6 6', 'Ann', 'Bob'));
    const [ann] = mend(pad.change('Ann', 1)).totals;
    assert.match(record(pad), /roll 4 4.*roll 5 5.*roll 6 6/);
    assert.deepEqual([pad.view.round, pad.marks.filter(({ after }) => !after).length], [2, 2]);
    pad.keeper.strike();
    assert.deepEqual([pad.totals, pad.keeper.snagged], [[ann + 12, ann + 12], undefined]);
    for (const way of ['undo', 'undo'] as const) pad.keeper.step(way);
    assert.equal(record(pad), before);
  }
});

test('players join, leave and are renamed between shared turns', () => {
  const pad = roll(open('skunk'), '2 3', 'Ann', 'Bob');
  assert.ok(join(pad.keeper, 'Cy') && leave(pad.keeper, 'Ann') && rename(pad.keeper, 'Bob', 'Rob'));
  roll(roll(pad, '3 3', 'Rob'), '2 2', 'Cy');
  assert.deepEqual(pad.reopened().totals, [11, 10]);
});

test('a stake that a correction puts out of reach is asked for again', () => {
  const bets = (stake: number) => [`say ${stake}`, 'say right', 'say 5', 'say wrong'];
  const pad = open('craps').enter(...bets(50), 'roll 3 4', ...bets(150), 'roll 5 6');
  pad.keeper.mend(pad.marks[4]!);
  assert.match(pad.enter('roll 1 1').speech, /“Ann: 150” no longer fits.* 0 to 50/);
  const purses = pad.enter('say 20').view.players.map(({ counters }) => counters!.purse);
  assert.deepEqual([purses, pad.keeper.snagged], [[70, 100], undefined]);
});

test('counters, shared ones and tokens are adjusted, and such an entry is changed like any other', () => {
  const rules = `based on: pig; tokens: 3; counter lives: 3; shared counter pool: 0; hidden counter secret: 0
    when you bank: add lives to pool and add 1 to secret and pass a token left
    when you farkle: take 1 from lives and gain pool + secret`;
  const pad = new Pad(rules).enter(5);
  const all = adjustables(pad.view);
  assert.deepEqual(
    all.map(({ name }) => name),
    ['total', 'tokens', 'lives', 'pool'],
  );
  for (const what of all) pad.keeper.adjust(adjustment(what, 'Ann', 2));
  pad.keeper.mend(pad.marks.at(-1)!);
  assert.equal(pad.keeper.draft.quantity, 'pool');
  pad.keeper.adjust(adjustment(all[3]!, 'Ann', 10));
  const { players, counters } = pad.reopened().view;
  assert.deepEqual(
    [players[0]!.total, players[0]!.tokens, players[0]!.counters!.lives, counters],
    [7, 4, 5, { pool: 13 }],
  );
  assert.deepEqual(new Set(pad.marks.map(({ player }) => player)), new Set(['Ann', 'Bob']));
  // The record could not tell that player from the counter.
  assert.equal(rename(pad.keeper, 'Bob', 'Pool'), false);
  assert.equal(adjustables(new Pad(rules, 'Ann, Pool').view).length, 3);
});

test('a kind is asked for only where the faces leave it in doubt', () => {
  const ask = (game: string, ...faces: (number | string)[]) => {
    const pad = open(game);
    const { keeper } = pad;
    const asked: string[] = [];
    tellRoll(keeper, faces);
    for (let told; (told = keeper.draft.kinds);) {
      const { question, answers } = kindQuestion(keeper.position, faces, told);
      asked.push(`${sayAll([question])} ${answers.length}`);
      tellRoll(keeper, faces, withKind(faces, told, answers[0]!.at, answers[0]!.kind));
    }
    return [...asked, record(pad).split(';')[0]];
  };
  assert.deepEqual(ask('sun-dice', 2, 3, 'sun', 4, 4), [
    'Ann roll white 2, white 3, black sun, white 4, white 4',
  ]);
  assert.deepEqual(ask('sun-dice', 3, 3, 5, 4, 4), [
    'Which die is black? 2',
    'Ann roll white 3, white 3, black 5, white 4, white 4',
  ]);
  assert.deepEqual(ask('sun-dice', 3, 3, 3, 3, 3), ['']);
  assert.deepEqual(ask('brains', 'brain', 'foot', 'shot').slice(2), [
    'Which kind is die 3, the shot? 3',
    'Ann roll green brain, green foot, green shot',
  ]);
});
