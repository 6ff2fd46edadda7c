import assert from 'node:assert/strict';
import { test } from 'node:test';
import { boxWays, standing, view, whyNotPlayers } from './index.ts';
import { after, rulesOf } from './testing/games.ts';

const THREE = 'Ann Bob Cy';

test('players need names of their own, and there are at most 50', () => {
  const why = (...names: string[]) => whyNotPlayers(rulesOf('farkle'), names)?.code;
  assert.equal(why('Zoë', 'ZOE\u0308 '), 'same-name');
  assert.equal(why('Ann', ' '), 'no-name');
  assert.equal(why('Ann', 'Bob\nroll 1'), 'no-name');
  assert.equal(why(...Array.from({ length: 50 }, (_, n) => `P${n}`)), undefined);
  assert.equal(why(...Array.from({ length: 51 }, (_, n) => `P${n}`)), 'too-many-players');
});

test('when the player whose turn it is leaves, the next one has it', () => {
  assert.equal(after('farkle', 'farkle; leave Bob', THREE).current, 'Cy');
  assert.equal(after('farkle', 'farkle; farkle; leave Cy', THREE).current, 'Ann');
  assert.equal(after('farkle', '').refusal('leave Bob')?.code, 'too-few-players');
  assert.equal(after('farkle', 'roll 1 2 3 4 6 6').refusal('join Cy')?.code, 'mid-turn');
});

test('a round closes when the last to play in it leaves', () => {
  assert.deepEqual(after('midnight', 'write 20; write 10; leave Cy', THREE).roundsWon, [1, 0]);
});

test('starters keep their order when one leaves', () => {
  const rules = 'based on: midnight-weekend; round starter: next player';
  const round = 'write 9; write 9; write 9';
  assert.equal(after(rules, `${round}; write 9; leave Bob; write 9; write 9`, THREE).current, 'Cy');
  assert.equal(after(rules, `${round}; leave Bob; write 9; write 9`, THREE).current, 'Ann');
});

test('a newcomer gets a last turn, and the game ends when the last chaser leaves', () => {
  assert.equal(after('ten-thousand', 'write 10000; join Cy; farkle').current, 'Cy');
  assert.deepEqual(after('ten-thousand', 'write 10000; farkle; leave Cy', THREE).winners, ['Ann']);
});

test('a newcomer fills their sheet after the others are done', () => {
  const rules = 'dice: 1; rolls: 1; box A: sum of all dice; box B: sum of all dice';
  const moves = 'write 1 in A; join Bob; write 1 in B; write 6 in A';
  assert.equal(after(rules, moves, 'Ann').current, 'Bob');
  assert.deepEqual(after(rules, `${moves}; write 2 in B`, 'Ann').winners, ['Bob']);
});

test('the last token wins as soon as a leaver takes the others away', () => {
  const game = after(
    'left-right-kitty',
    'roll 6 6 6; roll 6 6 6; roll 6 6 1; leave Di',
    'Ann Bob Cy Di',
  );
  assert.deepEqual([game.winners, game.tokens], [['Cy'], [0, 0, 9]]);
});

test('a pad is offered only what a box can hold', () => {
  const { state, refusal } = after('yacht-sea', 'write 50 in Yacht•Sea; write 4 in Twos', 'Ann');
  const values = (from, box: string) => boxWays(from, box).map((way) => way.values);
  assert.deepEqual(values(state, 'Threes'), [
    [0, 3, 6, 9, 12, 15],
    [0, 15],
  ]);
  assert.deepEqual(values(state, 'Large Straight')[1], [0, 40]);
  assert.equal(refusal('write 0 in Chance')?.code, 'box-value');
  const forced = after('house/forced-joker.dice', 'write 50 in Yacht•Sea', 'Ann');
  assert.deepEqual(values(forced.state, 'Chance').length, 1);
});

test('the sheet shows subtotals, and a bonus once it is earned', () => {
  const { state } = after(
    'yacht-sea',
    'write 30 in Sixes; write 25 in Fives; write 8 in Fours',
    'Ann',
  );
  const rows = view(state)
    .sheet.slice(5, 9)
    .map(({ kind, values }) => [kind, values[0]]);
  assert.deepEqual(rows, [
    ['box', 30],
    ['section', 63],
    ['bonus', 35],
    ['box', null],
  ]);
});

test('one who rejoins has all that they had, and one who joins anew has nothing', () => {
  const before = 'write 24; write 20; write 10; leave Ann; write 12; write 9';
  const back = after('midnight-pot', `${before}; rejoin Ann`, THREE);
  assert.deepEqual(standing(back.state).players[0], {
    name: 'Ann',
    total: 24,
    tokens: 12,
    roundsWon: 1,
  });
  assert.equal(back.current, 'Ann');
  const anew = after('midnight-pot', `${before}; join Ann`, THREE);
  assert.deepEqual(standing(anew.state).players[2], {
    name: 'Ann',
    total: 0,
    tokens: 10,
    roundsWon: 0,
  });
  assert.equal(anew.refusal('rejoin Ann')?.code, 'not-away');
  const sheet = after('yacht-sea', 'write 3 in Ones; leave Ann; write 2 in Ones; rejoin Ann');
  assert.equal(sheet.refusal('write 1 in Ones')?.code, 'box-filled');
});

test('those who rejoin sit where they sat, and have one turn a round', () => {
  const turns = (moves: string) =>
    after('farkle', moves, 'Ann Bob Cy Di')
      .events.flatMap((event) => (event.type === 'turn end' ? event.player[0] : []))
      .join('');
  const farkles = (count: number) => 'farkle; '.repeat(count);
  assert.equal(turns(`leave Ann; leave Bob; rejoin Bob; rejoin Ann; ${farkles(5)}`), 'ABCDA');
  assert.equal(turns(`farkle; leave Ann; farkle; rejoin Ann; ${farkles(4)}`), 'ABCDAB');
  assert.equal(turns(`leave Bob; farkle; farkle; rejoin Bob; ${farkles(4)}`), 'ACDBAB');
});

test('leaving and rejoining brings no second last turn', () => {
  const chased =
    'write 10000; farkle; leave Bob; leave Ann; rejoin Ann; rejoin Bob; farkle; farkle';
  assert.deepEqual(after('ten-thousand', chased, 'Ann Bob Cy Di').winners, ['Ann']);
  const missed = 'leave Cy; write 10000; rejoin Cy; farkle';
  assert.equal(after('ten-thousand', missed, THREE).current, 'Cy');
});

test('a round whose last turn reaches the target is settled', () => {
  const rules = 'based on: pig; target: 10; tokens: 2; ante: 1';
  const whole = after(rules, 'write 3; write 12');
  assert.deepEqual([whole.winners, whole.tokens, whole.kitty], [['Bob'], [1, 3], 0]);
  const cutShort = after(rules, 'write 12');
  assert.deepEqual([cutShort.winners, cutShort.tokens, cutShort.kitty], [['Ann'], [1, 1], 2]);
  const tied = after(
    `${rules}; tied round: split or ride`,
    'write 2; write 6; write 5; write 5; split',
  );
  assert.deepEqual([tied.winners, tied.roundsWon], [['Bob'], [1, 2]]);
});
