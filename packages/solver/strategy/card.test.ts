import assert from 'node:assert/strict';
import { test } from 'node:test';
import { play, start, whyNot, type Move, type State } from '../../engine/index.ts';
import type { Rules } from '../../language/index.ts';
import { say, strategyText } from '../../wording/index.ts';
import { optionsOf } from '../advice/ranking.ts';
import { finish, strategyCard, type StrategyCard } from '../index.ts';
import { search } from '../testing/brute-force.ts';
import { annWins } from '../testing/race.ts';
import { assertNear, rulesOf } from '../testing/rules.ts';

const cardFor = (source: string) => finish(strategyCard(rulesOf(source)));

/** Plays as someone would who had only the card to go by. */
function byCard(card: StrategyCard, state: State): Move | 'roll' {
  const { players, current, program, counters } = state;
  const [own, rival] = [players[current]!, players[1 - current]!];
  const options = optionsOf(state);
  if (options.length === 1) return options[0]!;
  if (state.asking) return { type: own.total - rival.total >= card.knockAt! ? 'knock' : 'play on' };
  const rowOf = ({ turn }: State) =>
    card.rows.find(({ dice }) => dice === (turn.left || program.dice));
  const toWin = (program.target!.points as number) - own.total;
  const toLead = Math.max(1, rival.total + 1 - own.total);
  const enough = counters.knocks ? toLead : card.ending === 'outright' ? toWin : Infinity;
  const presses = rival.total >= (card.pressFrom ?? Infinity);
  const needed = counters.knocks
    ? toLead
    : !presses
      ? 0
      : card.ending === 'outright'
        ? toWin
        : toLead;
  const threatened = Object.keys(own.counters).some(
    (name) => /^streak/.test(name) && own.counters[name],
  );
  const column =
    own.counters.melded === 0 ? 'beforeMeld' : threatened && own.total ? 'atRisk' : 'bankAt';
  const mayBank = (at: State) => !whyNot(at, { type: 'bank' });
  const wins = (at: State) => mayBank(at) && at.turn.points >= enough;
  const stops = (at: State) =>
    !optionsOf(at).includes('roll') ||
    wins(at) ||
    (mayBank(at) && at.turn.points >= Math.max(needed, rowOf(at)![column] ?? Infinity));
  if (state.turn.phase === 'kept') return stops(state) ? { type: 'bank' } : 'roll';

  const keeps = options.map((move) => {
    const result = play(state, move as Move);
    assert.ok(result.ok);
    const { points } = result.state.turn;
    return { move, after: result.state, points, worth: points + (rowOf(result.state)?.worth ?? 0) };
  });
  const richest = keeps.toSorted((a, b) => b.points - a.points || b.worth - a.worth)[0]!;
  const picked = keeps.toSorted((a, b) => b.worth - a.worth || b.points - a.points)[0]!;
  return (wins(richest.after) || (stops(picked.after) && mayBank(richest.after)) ? richest : picked)
    .move;
}

function winsByBruteForce(rules: Rules, card: StrategyCard): [least: number, most: number] {
  const found = [
    ['Ann', 'Bob'],
    ['Bob', 'Ann'],
  ].map((names) => {
    const isAnn = ({ players, current }: State) => players[current]!.name === 'Ann';
    const heldTo = (state: State) => (isAnn(state) ? byCard(card, state) : undefined);
    return search(start(rules, names), { ...annWins(rules, 12), wantsMore: isAnn, heldTo });
  });
  const mean = (cutOff: number) =>
    (found[0]!.values(cutOff)(0)[0]!.value + found[1]!.values(cutOff)(0)[0]!.value) / 2;
  return [mean(0), mean(1)];
}

test('the card wins as often as it says, when it is followed against the best reply', () => {
  for (const lines of [
    'last round: none; meld: 3',
    'knock: optional',
    'last round: finish the round',
    'last round: none; when you farkle 2 times in a row: lose 3',
  ]) {
    const rules = rulesOf(
      `dice: 3; faces: 1 2 x y; 1s = 2; 2s = 1; hot dice: off; target: 9; ${lines}`,
    );
    const card = finish(strategyCard(rules))!;
    const [least, most] = winsByBruteForce(rules, card);
    assert.ok(most - least < 1e-3 && card.wins! < 0.5, lines);
    assertNear(
      card.wins!,
      (least + most) / 2,
      (most - least) / 2 + 2e-4,
      `${lines} ${JSON.stringify(card)}`,
    );
  }
});

test('on a grid, it wins about as often as with every position worked out', () => {
  for (const [source, wins] of [
    ['pig', 0.46989],
    ['based on: pig; greedy: on', 0.43055],
    ['ten-thousand', 0.47148],
  ] as const)
    assertNear(cardFor(source)!.wins!, wins, 4e-4, source);
});

test('it has the columns and tips that these rules call for', () => {
  const text = (source: string) => {
    const { heads, tips } = strategyText(cardFor(source)!, rulesOf(source));
    return [...heads, ...tips].map((each) => say(each)).join(' | ');
  };
  assert.match(
    text('pig'),
    /^Bank once your turn has 21 points\. \| Once your rival has 68, .* wins the game\.$/,
  );
  assert.match(
    text('based on: pig; target: 30; greedy: on'),
    /Bank at \| If a pig out cuts your total/,
  );
  assert.match(
    text('based on: farkle; target: 1000; insurance: on'),
    /meld.*Do not insure.*knock if.*last round/,
  );
});

test('where the race is not solved, it is judged by the points of a turn', () => {
  const { wins, mean, bestMean, rows } = cardFor(
    'based on: plain-farkle; target: off; rounds: 10',
  )!;
  assert.equal(wins, undefined);
  assertNear(bestMean, 446.57144034, 1e-6);
  assert.ok(mean < bestMean && mean > 0.99 * bestMean);
  assert.deepEqual(rows.find(({ dice }) => dice === 3)!.bankAt, 400);
});

test('there is none for a sheet, for the fewest points, or where insurance pays', () => {
  for (const source of [
    'yatzy',
    'dice: 2; 1s = 1; 2s = 2; rounds: 3; winner: lowest total',
    'dice: 2; faces: 1 x x x x; 1s = 9; hot dice: forced; rounds: 3; insurance: on',
  ])
    assert.equal(cardFor(source), undefined, source);
});
