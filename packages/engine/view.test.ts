import assert from 'node:assert/strict';
import { test } from 'node:test';
import { writing } from './index.ts';
import { after } from './testing/games.ts';

const HOT = 'roll 1 2 3 4 5 6; keep 1 2 3 4 5 6';
const shown = ({ dice }) =>
  dice
    .map(({ id, face, held, aside }) => `${id}:${face}${aside ? '!' : held ? '+' : ''}`)
    .join(' ');
const offered = ({ offers }) =>
  offers.map(({ move, points, refusal }) => [move.type, points, refusal?.code]);

test('a die keeps its id from roll to roll, and those kept come first', () => {
  const moves = 'roll 2 5 3 1 4 4; keep 1 5';
  assert.equal(shown(after('farkle', moves)), '0:2 1:5+ 2:3 3:1+ 4:4 5:4');
  assert.equal(shown(after('farkle', `${moves}; roll 6 6 1 2`)), '3:1! 1:5! 0:6 2:6 4:1 5:2');
  const free = 'roll 6 2 6 3 4; keep 6 6; roll 1 1 2; keep 1 1; roll 5 5 5';
  assert.equal(shown(after('yacht-sea', free)), '1:1+ 3:1+ 0:5 2:5 4:5');
});

test('dice lie on the table after the turn, but not before the first or after a written one', () => {
  assert.equal(shown(after('pig', '')), '0:null');
  assert.equal(shown(after('pig', 'roll 1')), '0:1');
  assert.equal(shown(after('pig', 'roll 1; write 5')), '0:null');
});

test('each die says what paid for it, or that nothing can', () => {
  const roll = 'roll 2 2 5 2 3 6';
  assert.deepEqual(
    after('farkle', roll).dice.map(({ idle }) => idle),
    [false, false, false, false, true, true],
  );
  assert.deepEqual(
    after('farkle', `${roll}; keep 2 2 2 5; roll 1 3`).dice.map(({ paidBy }) => paidBy?.points),
    [200, 200, 200, 50, undefined, undefined],
  );
});

test('every move of the game is offered with its worth, or with the reason against it', () => {
  const rules = 'based on: farkle; insurance: on; piggyback: on';
  assert.deepEqual(offered(after(rules, 'roll 1 2 3 4 6 6; keep 1')), [
    ['bank', 100, 'meld'],
    ['insure', 0, 'not-hot'],
    ['piggyback', 0, 'no-piggyback'],
  ]);
  assert.deepEqual(offered(after(rules, HOT)).slice(0, 2), [
    ['bank', 1500, undefined],
    ['insure', 750, undefined],
  ]);
  const { offers } = after(rules, `${HOT}; bank`);
  assert.deepEqual([offers[2]!.points, offers[2]!.thenRoll], [1500, true]);
  assert.deepEqual(offered(after('left-right-kitty', '', 'A B C')), []);
});

test('answers are on offer only while their question is open', () => {
  const asked = after('farkle', 'write 10000');
  assert.deepEqual([asked.question, asked.roll.dice], ['knock', 0]);
  assert.deepEqual(offered(asked).slice(1), [
    ['knock', 0, undefined],
    ['play on', 0, undefined],
  ]);
  assert.equal(after('farkle', 'write 10000; knock').offers.length, 1);
});

test('badges follow the rules, and go when the game is over', () => {
  const badges = (moves: string) => {
    const seen = after('farkle', moves, 'Ann Bob Cy');
    return [seen, ...seen.players].map((each) => each.badges.join());
  };
  assert.deepEqual(badges('write 500'), ['', '', 'not melded', 'not melded']);
  assert.deepEqual(badges('write 10000; knock; write 500'), [
    'last round',
    'knocked',
    '',
    'not melded,chasing',
  ]);
  assert.deepEqual(badges('write 10000; knock; farkle; farkle'), ['', '', '', '']);
});

test('a game shows the figures that can change in it', () => {
  const shows = (game: string) => after(game, '', 'A B C').shows.join();
  assert.equal(shows('farkle'), 'total,turnPoints');
  assert.equal(shows('left-right-kitty'), 'tokens,kitty');
  assert.equal(shows('midnight-pot'), 'total,tokens,roundsWon,kitty,round');
});

test('a pad is told of the farkles that some rule cares about, and of what a turn must reach', () => {
  const { amount, outcomes } = writing(
    after('based on: farkle; buck up: on; insurance: on', '').state,
  )!;
  assert.deepEqual([amount!.least!.needed, amount!.steps], [500, [50, 100, 500, 1000]]);
  assert.deepEqual(outcomes[0]!.move, { type: 'farkle', dice: 6 });
  assert.deepEqual(outcomes[1]!.withPoints(750), { type: 'farkle', insured: 750 });
  assert.equal(writing(after('left-right-kitty', '', 'A B C').state), undefined);
});
