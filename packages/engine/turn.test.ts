import assert from 'node:assert/strict';
import { test } from 'node:test';
import { isMove, play, prompt, readRoll, seededDice, start } from './index.ts';
import { after, anyLegalMove, rulesOf } from './testing/games.ts';

const farkle = (lines: string) => `based on: farkle; ${lines}`;
const STRAIGHT = 'roll 1 2 3 4 5 6; keep 1 2 3 4 5 6';

test('a keep says which lines paid', () => {
  const { events } = after('farkle', 'roll 2 2 4 4 4 5; keep 2 2 4 4 4 5');
  const { parts } = events.find((event) => event.type === 'keep')!;
  assert.deepEqual(
    parts.map(({ dice, points }) => [dice, points]),
    [
      [[2, 2, 4, 4, 4], 650],
      [[5], 50],
    ],
  );
  assert.equal(parts[0].name, 'full house');
});

test('refusals name their cause', () => {
  assert.deepEqual(after('farkle', 'roll 1 1 5 2 3 3; keep 1 1 5').refusal('bank'), {
    code: 'meld',
    needed: 500,
    points: 250,
  });
  assert.deepEqual(after('farkle', 'roll 1 1 5 2 3 3').refusal('keep 1 3 3'), {
    code: 'not-scoring',
    dice: [3, 3],
  });
  assert.deepEqual(after('house/greed-five-dice.dice', 'roll 1 5 2 3 3').refusal('keep 1'), {
    code: 'keep-more',
    dice: [5],
  });
  assert.deepEqual(after('farkle', '').refusal('roll 1 2 3 4 5 7'), {
    code: 'no-such-face',
    face: 7,
  });
});

test('where dice are kept for good, the turn ends when all are kept and never by a bank', () => {
  assert.equal(after('midnight', 'roll 1 2 3 4 5 6; keep 1').refusal('bank')?.code, 'dice-unkept');
  const boston = after('house/going-to-boston.dice', 'roll 6 6 6; keep 6');
  assert.equal(boston.refusal('bank')?.code, 'dice-unkept');
});

test('moves that are no moves are refused', () => {
  const state = start(rulesOf('farkle'), ['Ann', 'Bob']);
  for (const move of [
    { type: 'cheat' },
    { type: 'roll' },
    { type: 'write' },
    { type: 'write', points: 500.5 },
  ])
    assert.equal(isMove(move) && play(state, move).ok, false);
});

test('a player who may neither roll nor bank gets nothing, and has not farkled', () => {
  const game = after(farkle('rolls: 1; when you farkle: gain 7'), 'roll 1 2 2 3 3 4; keep 1');
  assert.deepEqual([game.totals, game.current], [[0, 0], 'Bob']);
});

test('dice kept count from the last time that all were picked up', () => {
  const rules = farkle('stop only if dice kept are at least 4');
  assert.equal(after(rules, STRAIGHT).refusal('bank'), undefined);
  assert.equal(
    after(rules, `${STRAIGHT}; roll 1 2 2 3 3 4; keep 1`).refusal('bank')?.code,
    'condition',
  );
  assert.equal(after(rules, '').refusal('write 500'), undefined);
});

test('a piggyback after hot dice rolls them all, and outlasts a knock', () => {
  const game = after(farkle('piggyback: on; target: 1000'), `${STRAIGHT}; bank; knock; piggyback`);
  assert.deepEqual(
    [game.turnPoints, prompt(game.state)],
    [1500, { over: false, roll: 6, moves: [] }],
  );
  assert.equal(
    after(farkle('piggyback: on'), 'write 500').refusal('piggyback')?.code,
    'no-piggyback',
  );
  assert.equal(
    after(farkle('piggyback: once melded'), `${STRAIGHT}; bank`).refusal('piggyback')?.code,
    'not-melded',
  );
});

test('an exact target: no gain passes it, no piggyback reaches it, and landing beats every guard', () => {
  const exact = (lines: string) => `based on: plain-farkle; target: exactly 1000; ${lines}`;
  assert.deepEqual(
    after(exact('when you farkle: gain 600'), 'farkle; farkle; farkle').totals,
    [600, 600],
  );
  assert.equal(
    after(exact('piggyback: on'), 'adjust Bob +900; roll 1 2 2 3 3 4; keep 1; bank').refusal(
      'piggyback',
    )?.code,
    'past-target',
  );
  assert.deepEqual(
    after(exact('minimum: 300'), 'write 950; farkle; roll 5 2 2 3 3 4; keep 5; bank').winners,
    ['Ann'],
  );
});

test('a streak of six-dice farkles is broken by any other turn', () => {
  const rules = farkle('when you farkle with 6 dice 2 times in a row: gain 100 x times');
  const turns = (...own: string[]) => after(rules, own.join('; write 0; ')).totals[0];
  const six = 'farkle with 6 dice';
  assert.deepEqual(
    [
      turns(six, six),
      turns(six, 'farkle', six),
      turns(six, 'write 0', six),
      turns(six, six, six, six),
    ],
    [200, 0, 0, 600],
  );
});

test('every line that a roll matches fires, also after a farkle effect, but not after a win', () => {
  const pig = (lines: string) => after(`based on: pig; ${lines}`, 'roll 1').totals[0];
  assert.equal(pig('when you roll any die: gain 5; when you farkle: lose 2'), 3);
  assert.equal(pig('when you roll any die: win the game and gain 5'), 0);
});

test('a pattern that is found in several ways gains, or loses, its greatest amount', () => {
  const total = (effect: string) =>
    after(
      `dice: 4; rounds: 1; negative totals: on; when you roll a pair: ${effect} sum`,
      'roll 2 2 5 5',
    ).totals[0];
  assert.deepEqual([total('gain'), total('lose')], [10, -10]);
});

test('going back undoes one change at a time', () => {
  const moves = 'write 500; write 0; write 500; write 1000; write 0; adjust Bob -550; write 50';
  assert.deepEqual(after('house/cutthroat.dice', moves).totals, [0, 500]);
});

test('a question in the middle of effects keeps the rest waiting', () => {
  const moves = 'roll W W L; take from Bob';
  assert.deepEqual(after('real/tokens-2.dice', moves, 'Ann Bob Cy').tokens, [3, 3, 3]);
  const game = after('real/tokens-2.dice', `${moves}; take from Cy`, 'Ann Bob Cy');
  assert.deepEqual([game.tokens, game.current], [[4, 3, 2], 'Bob']);
});

test('a total that cannot be counted exactly is refused', () => {
  const { state } = after('farkle', 'adjust Ann +500');
  const result = play(state, { type: 'adjust', name: 'Ann', points: Number.MAX_SAFE_INTEGER });
  assert.deepEqual(result, { ok: false, reason: { code: 'too-large' } });
});

test('two games with different rules share nothing', () => {
  const [plain, rich] = [rulesOf('plain-farkle'), rulesOf('based on: plain-farkle; 1s = 900')];
  const best = (rules) => readRoll(rules, [1, 2, 2, 3, 3, 4], true).keeps[0].points;
  assert.deepEqual([best(plain), best(rich), best(plain)], [100, 900, 100]);
});

test('ten dice of twenty faces play', () => {
  const random = seededDice(3);
  let state = start(
    rulesOf('dice: 10; faces: 1 to 20; any die = face; run of 3 = 99; rolls: 3; target: 300'),
    ['Ann'],
  );
  while (!state.winners) state = play(state, anyLegalMove(state, random)).state;
  assert.ok(state.players[0].total >= 300);
});
