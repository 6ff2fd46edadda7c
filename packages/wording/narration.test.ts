import assert from 'node:assert/strict';
import { test } from 'node:test';
import { after } from '../engine/testing/games.ts';
import { parseRecord } from '../language/index.ts';
import { rulesOf } from '../engine/testing/games.ts';
import { Referee } from '../referee/index.ts';
import { describeParts, isCry, narrate, say, sayAll, sumUp, whoseTurn, whoWon } from './index.ts';

function told(game: string, players: string, moves: string, tell = narrate) {
  const { record } = parseRecord(`players: ${players}\n${moves}`);
  const match = new Referee(rulesOf(game), record!.players, record!.entries);
  assert.equal(match.snag, undefined);
  return sayAll(
    tell(
      match.steps.slice().flatMap(({ events }) => events),
      match.rules,
    ),
  );
}

test('a turn is told with the lines that paid', () => {
  assert.equal(
    told('farkle', 'You, Bob', 'roll 2 2 4 4 4 5; keep 2 2 4 4 4 5; bank'),
    'You rolled 2, 2, 4, 4, 4, 5. You kept full house 650 + a 5, 50, making 700 this turn. Hot dice! ' +
      'You banked 700. You got on the board. Bob’s turn.',
  );
});

test('a farkle is called by the family’s word', () => {
  assert.match(
    told('pig', 'Ann, You', 'roll 4; keep 4; roll 1'),
    /Pig out! Ann lost 4\b.* Your turn\.$/,
  );
});

test('tokens are followed from hand to hand', () => {
  assert.equal(
    told('left-right-kitty', 'Ann, You, Cy', 'roll 4 5 6'),
    'Ann rolled 4, 5, 6. Ann passed 1 token to you. Ann passed 1 token to Cy. ' +
      'Ann put 1 token in the kitty. Your turn.',
  );
});

test('a hand, a round and its pot', () => {
  const text = told(
    'midnight-pot',
    'Ann, Bob',
    'roll 1 4 6 6 6 6; keep 1 4 6 6 6 6; roll 2 2 2 2 2 2; keep 2 2 2 2 2 2',
  );
  assert.match(text, /Ann scored 24\. Bob’s turn\./);
  assert.match(
    text,
    /Bob did not qualify, and scored nothing\. Ann won round 1\. Ann took 2 tokens from the kitty\./,
  );
});

test('a change of total names its rule', () => {
  assert.match(
    told('based on: farkle\nwhen you farkle: gain 5', 'Ann, Bob', 'roll 2 2 3 3 4 6'),
    /Ann gained 5 \(when you farkle: gain 5\), for a total of 5\./,
  );
});

test('a turn is summed up without its rolls and keeps', () => {
  assert.equal(
    told('pig', 'Pip, You', 'roll 4; keep 4; roll 6; keep 6; bank', sumUp),
    'Pip rolled 2 times. Pip banked 10. Your turn.',
  );
});

test('single dice take the right article, and a number never runs into the points', () => {
  const part = (name: string, dice: (string | number)[]) => ({
    name,
    dice,
    points: 1000,
    line: '',
  });
  assert.equal(
    say(
      describeParts([
        part('8s', [8]),
        part('Ls', ['L']),
        part('Ws', ['W']),
        part('run of 2', [1, 2]),
      ]),
    ),
    'an 8, 1,000 + an L 1,000 + a W 1,000 + run of 2, 1,000',
  );
});

test('turns and wins read well for anybody', () => {
  assert.deepEqual(
    [whoseTurn('you'), whoseTurn('李'), whoWon(['You']), whoWon(['Ann', 'Bob'])].map(say),
    ['Your turn', '李’s turn', 'You won!', 'Ann and Bob shared the win!'],
  );
});

test('tokens that go the same way are told once', () => {
  assert.match(
    told('left-right-kitty', 'Ann, Bob, Cy', 'roll 6 6 6'),
    /6\. Ann put 3 tokens in the kitty\. Bob’s/,
  );
  assert.match(
    told('midnight-pot', 'Ann, Bob, Cy', 'roll 1 2 3 4 5 6'),
    /^Ann, Bob,? and Cy each put 1 token in the kitty\. Ann rolled/,
  );
});

test('hot dice are told only where a die could have failed to score', () => {
  const told = (game: string, moves: string) => {
    const { events, state } = after(game, moves);
    return sayAll(narrate(events, state.program)).includes('Hot dice');
  };
  assert.ok(told('farkle', 'roll 1 2 3 4 5 6; keep 1 2 3 4 5 6'));
  assert.ok(!told('pig', 'roll 4; keep 4'));
  assert.ok(!told('house/two-dice-pig.dice', 'roll 4 5; keep 4 5'));
});

test('a cry is a message of its own, known by its id and not by its words', () => {
  const cries = (game: string, moves: string) => {
    const { events, state } = after(game, moves);
    return narrate(events, state.program).filter(isCry).map(say);
  };
  assert.deepEqual(cries('pig', 'roll 1'), ['Pig out!']);
  assert.deepEqual(cries('farkle', 'roll 1 2 3 4 5 6; keep 1 2 3 4 5 6'), ['Hot dice!']);
  assert.ok(!isCry(whoWon(['Hot dice'])));
});
