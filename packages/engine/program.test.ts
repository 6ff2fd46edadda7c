// Programs that no rule text compiles to: the engine runs what it is given, and knows no house rule.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import * as n from '../language/compile/notation.ts';
import { counted, play, prompt, start, type Program, type State } from './index.ts';
import { movesOf, rulesOf } from './testing/games.ts';

function played(parts: Partial<Program>, moves: string): State {
  const program = { ...rulesOf('dice: 2; any die = face; rounds: 9'), ...parts };
  return movesOf(moves).reduce(
    (state, move) => {
      const result = play(state, move);
      assert.ok(result.ok, JSON.stringify(result.reason));
      return result.state;
    },
    start(program, ['Ann', 'Bob']),
  );
}

const [A, B] = [n.counter('a'), n.counter('b')];

test('all that fires together is worked out before any of it happens', () => {
  const on = { kind: 'bank' } as const;
  const rules = [
    { on, effects: [n.set(A, n.plus(B, 1))] },
    { on, if: n.not(A), effects: [n.set(B, n.plus(A, 10))] },
  ];
  const state = played({ counters: [A, B], rules }, 'write 3');
  assert.deepEqual(state.players[0]!.counters, { a: 1, b: 10 });
});

test('a counter is a player’s own, shared, or theirs for one go', () => {
  const counters = [A, n.counter('pot', 'shared'), n.counter('now', 'go')];
  const rules = [{ on: { kind: 'bank' }, effects: counters.map((c) => n.set(c, n.plus(c, 1))) }];
  const state = played({ counters, rules }, 'write 3; write 3; write 3');
  const of = (seat: number) => counters.map(({ name }) => counted(state, name, seat));
  assert.deepEqual(
    [of(0), of(1)],
    [
      [2, 3, 1],
      [1, 3, 0],
    ],
  );
});

test('a guard gives its reason with its numbers, and one on the dice spares a written turn', () => {
  const numbers = { needed: n.plus(n.TOTAL, 7), points: n.TURN_POINTS };
  const parts = { bankGuards: [n.guard(n.not(n.DICE_LEFT), { code: 'minimum', numbers })] };
  const state = played(parts, 'write 3; write 1; roll 4 2; keep 4');
  assert.deepEqual(play(state, { type: 'bank' }).reason, {
    code: 'minimum',
    needed: 10,
    points: 4,
  });
});

test('what an action does is the Program’s to say, whatever its name', () => {
  const effects = [{ kind: 'set turn points', amount: n.plus(n.TURN_POINTS, n.TURN_POINTS) }];
  const actions = [{ name: 'insure', offered: 'between rolls', guards: [], effects }];
  const state = played({ actions }, 'roll 4 2; keep 4; insure');
  assert.equal(state.turn.points, 8);
  assert.deepEqual(prompt(state), { over: false, roll: 1, moves: [] });
});

test('each ranking breaks the ties of the one before', () => {
  const rules = [{ on: { kind: 'bank' }, effects: [n.set(A, n.plus(A, 1))] }];
  const ending = { afterRound: n.equal({ kind: 'round' }, 2) };
  const winners = (ranking) =>
    played({ counters: [A], rules, ending, ranking }, 'write 4; write 2; farkle; write 2').winners;
  assert.deepEqual(winners([n.TOTAL]), ['Ann', 'Bob']);
  assert.deepEqual(winners([n.TOTAL, A]), ['Bob']);
});
