import assert from 'node:assert/strict';
import { test } from 'node:test';
import { play, seededDice, start, throwDice } from '../../engine/index.ts';
import { after, rulesOf } from '../../engine/testing/games.ts';
import { finish, simulate, type BotName } from '../index.ts';
import { quickMove } from './index.ts';

const choice = (rules: string, moves = '', players?: string) =>
  quickMove(after(rules, moves, players).state);

function said(rules: string): number | string {
  const move = choice(rules);
  assert.ok(typeof move === 'object' && move.type === 'say');
  return move.value;
}

const BANK = { type: 'bank' };
const asks = (range: string, hand: string): string =>
  `dice: 2; keep: nothing; rounds: 5; counter call: 0
  when your turn starts: ask for call from ${range}
  hand Hit: ${hand}`;

test('it calls the likeliest sum, and avoids one that puts it out', () => {
  assert.equal(said(asks('2 to 12', '10 if sum of all dice is call')), 7);
  assert.equal(said('house/knock-out.dice'), 9);
});

test('it closes in on the best of a wide range', () => {
  const call = +said(asks('1 to 100', 'call if call is at most 55'));
  assert.ok(call > 50 && call <= 55, `${call}`);
});

test('it picks the word that pays best', () => {
  assert.equal(said(asks('timid, bold', '5 if call is timid, else sum of all dice')), 'bold');
});

test('it stakes something, but not much, on an even bet', () => {
  const stake = +said('craps');
  assert.ok(stake > 0 && stake <= 25, `${stake}`);
});

test('it rolls a middling number of dice, and few to finish', () => {
  const dice = choice('hog');
  assert.ok(typeof dice === 'number' && dice >= 4 && dice <= 7, `${JSON.stringify(dice)}`);
  assert.equal(choice('hog', 'adjust Ann +98'), 1);
});

test('it hurts the leader', () => {
  const rules = 'based on: pig; when you roll a 6: make a rival lose 10';
  const move = choice(rules, 'adjust Bob +20; adjust Cy +70; roll 6', 'Ann Bob Cy');
  assert.deepEqual(move, { type: 'pick', name: 'Cy' });
});

test('it saves a button for a big turn, and never presses a bad one', () => {
  const rules = `based on: plain-farkle; counter charms: 1; you may resign: go out
    you may double, if charms are 1: add turn points to turn points and set charms to 0`;
  assert.equal(choice(rules, 'roll 5 2 2 3 3 4; keep 5'), 'roll');
  const big = choice(rules, 'roll 1 1 1 5 5 5; keep 1 1 1 5 5 5; roll 1 1 1 5 3 4; keep 1 1 1 5');
  assert.deepEqual(big, { type: 'choose', button: 'double' });
});

test('it pays for a further die only while there is time to use it', () => {
  const rules = (rounds: number): string =>
    `dice: 5; keep: nothing; counter level: 1; dice to roll: level; score: sum of all dice
    you may upgrade, if total is at least 8: lose 8 and add 1 to level; rounds: ${rounds}`;
  assert.deepEqual(choice(rules(15), 'adjust Ann +8'), { type: 'choose', button: 'upgrade' });
  assert.equal(choice(rules(1), 'adjust Ann +8'), 'roll');
});

test('it minds a counter that makes a farkle likelier', () => {
  const rules = 'house/pig-two-sixes-running.dice';
  assert.equal(choice(rules, 'adjust Ann +60; adjust Bob +60; roll 5; keep 5'), 'roll');
  assert.deepEqual(choice(rules, 'adjust Ann +60; adjust Bob +60; roll 6; keep 6'), BANK);
});

test('it banks before a bank would cost it points', () => {
  const rules =
    'based on: pig; when you bank, if turn points are more than 10: lose 2 x turn points';
  assert.equal(choice(rules, 'roll 3; keep 3'), 'roll');
  assert.deepEqual(choice(rules, 'roll 3; keep 3; roll 6; keep 6'), BANK);
});

test('in a shared turn it stays with little at stake, and banks much', () => {
  assert.deepEqual(choice('skunk', 'roll 2 2'), { type: 'stay' });
  assert.deepEqual(choice('skunk', 'roll 6 6; stay; stay; roll 6 6; stay; stay; roll 6 6'), BANK);
});

test('it stands on a hand that cannot lose the round, and rolls one that has lost', () => {
  assert.deepEqual(choice('mexico', 'roll 3 1; roll 3 2; bank; roll 4 1'), BANK);
  assert.equal(choice('mexico', 'roll 3 1; roll 6 5; bank; roll 6 4'), 'roll');
});

test('it holds low dice where points become a counter of which the fewest wins', () => {
  const rules = `dice: 3; rolls: 2; box One: sum of all dice; box Two: sum of all dice
    counter strokes: 0; when you score: add turn points to strokes; winner: fewest strokes`;
  assert.deepEqual(choice(rules, 'roll 1 6 6'), { type: 'keep', faces: [1] });
});

test('its move does not depend on the positions that it has seen before', () => {
  for (const source of ['house/brains.dice', 'house/sun-dice.dice', 'house/bank.dice']) {
    const random = seededDice(source);
    const states = [start(rulesOf(source), ['Ann', 'Bob'])];
    const moves = [];
    for (let state = states[0]!; states.length < 60 && !state.winners;) {
      const move = quickMove(state);
      const result = play(state, typeof move === 'object' ? move : throwDice(state, random));
      assert.ok(result.ok);
      moves.push(move);
      states.push((state = result.state));
    }
    const program = rulesOf(source);
    const backwards = states.slice(0, -1).reverse();
    assert.deepEqual(
      backwards.map((state) => quickMove({ ...state, program })).reverse(),
      moves,
      source,
    );
  }
});

const MATCHES = {
  'a cup': 'house/brains.dice',
  'loaded and wild dice': 'house/loaded-tavern.dice',
  'lives and a rival to pick': `players: 2 or more; dice: 3; rolls: 2; score: number of 6s
    counter health: 4; winner: last player in
    when you score, if turn points are more than 0: make a rival take turn points from health
    when your turn starts, if health is at most 0: go out`,
  'a shared turn, and the fewest of a counter': `players: 2 or more; dice: 2; turns: together
    counter guess: 0; counter misses: 0; rounds: 5; winner: fewest misses
    when your turn starts: ask for guess from 2 to 12
    when you roll: add (guess - sum of all dice) x (guess - sum of all dice) to misses`,
  'dice set aside, and a penalty for too many points': `dice: 4; keep: at least one die; rounds: 6
    score: sum of all dice; when you score, if turn points are more than 14: lose 2 x turn points`,
  columns: `dice: 3; rolls: 2; column Down: top to bottom; column Triple: x 3
    box Ones: sum of 1s; box Sixes: sum of 6s; box Pair: pair = sum`,
};

for (const [kind, source] of Object.entries(MATCHES))
  test(`it beats the random bot from either seat, with ${kind}`, () => {
    const rules = rulesOf(source);
    const games = 15;
    for (const bots of [
      ['quick', 'random'],
      ['random', 'quick'],
    ] satisfies BotName[][]) {
      const result = finish(simulate(rules, { games, bots }));
      assert.ok('wins' in result && !result.unfinished);
      assert.ok(result.wins[bots.indexOf('quick')]! >= 0.65 * games, result.wins.join());
    }
  });
