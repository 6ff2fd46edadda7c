import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { parseLayers, parseRecord, printRecord } from '../language/index.ts';
import { replay } from '../referee/index.ts';
import { boxWays, play, prompt, seededDice, standing, start, turnCanScore, view } from './index.ts';
import type { Move, Program, Random, State } from './index.ts';
import { anyLegalMove, rulesOf } from './testing/games.ts';
import { ruleFiles } from '../language/testing/samples.ts';

const HOUSE_RULES = {
  'farkle; target: 2000': [
    'meld: off',
    'minimum: 350',
    'greedy: on',
    'insurance: on',
    'buck up: on',
    'piggyback: on',
    'piggyback: once melded',
    'hot dice: forced',
    'hot dice: off',
    'rolls: 2',
    'dice: 5',
    'keep: all scoring dice',
    'no score in 6 dice = 500',
    'pair in 2 dice = 0',
    'negative totals: on',
    'knock: automatic',
    'last round: roll until ahead',
    'last round: one roll each',
    'last round: finish the round',
    'last round: until the lead holds',
    'last round: none',
    'stop only if turn points are a multiple of 100 or dice left are 0',
    'rounds: 3',
    'round starter: last winner',
    'round starter: next player',
    'when you farkle: lose 100',
    'when you roll four 2s: farkle',
    'when you get hot dice: gain 100 x times',
    'winner: lowest total',
    "when you land on a rival's total: they go back to their previous total",
    'tokens: 2; when you get hot dice: take a token from a rival',
    'tokens: 2; ante: 1',
  ],
  'plain-farkle; target: exactly 1000': [
    'meld: 300',
    'hot dice: forced',
    'piggyback: on',
    'keep: all scoring dice',
    'rolls: 3',
    'when you roll three 1s: gain 400',
    'last round: one turn each',
    'knock: optional',
  ],
  'midnight-pot': [
    'tied round: shared',
    'tied round: nobody wins',
    'rounds: 4',
    'ante: 4',
    'rolls: 2',
    'winner: last player with tokens',
    'keep: exactly one die',
    'keep: nothing',
    'keep: any dice; rolls: 3',
    'round winner: lowest score',
    'round starter: last winner',
    'when you fail to qualify: put a token in the kitty',
    'dice to roll: one per token',
    'when you finish with three of a kind: take a token from a rival and pass a token left',
  ],
  'left-right-kitty': [
    'for each 1: take a token from a rival',
    'winner: last player with tokens',
    'tokens: 1',
    'when you roll triple: take the kitty',
    'dice to roll: all',
    'dice: 5',
    'rounds: 6',
    'when you roll 1 2 3: win the game',
  ],
  'yacht-sea': [
    'joker: forced',
    'joker: off',
    'rolls: 1',
    'faces: 1 2 3 4 5 6 6 6 6 6 6 6',
    'target: 120',
    'round starter: next player',
    'when you finish with four of a kind: gain 5',
    'winner: lowest total',
  ],
};

/** Some moves that a score pad might be told, legal or not. */
function toldMove(state: State, random: Random): Move {
  const pick = <T>(items: readonly T[]) => items[random(items.length)];
  const name = pick(state.players).name;
  const box = pick(['Ones', 'Chance', 'Full House', 'Nowhere']);
  return pick<Move>([
    { type: 'write', points: 50 * random(12) },
    { type: 'write', points: pick(boxWays(state, box)[0]?.values ?? []) ?? 1, box },
    { type: 'farkle' },
    { type: 'farkle', dice: 6 },
    { type: 'farkle', insured: 600 },
    { type: 'adjust', name, points: 100 * (random(5) - 2) || 50 },
    { type: 'join', name: pick(['Eve', 'Zoë, Jr.', 'roll']) },
    { type: 'leave', name },
    { type: 'rejoin', name: state.away[0]?.player.name ?? name },
    { type: 'keep', faces: [pick(state.program.sides)] },
    { type: 'take from', name },
    { type: pick(['bank', 'insure', 'piggyback', 'knock', 'split', 'end'] as const) },
  ]);
}

const tokensIn = (state: State) =>
  state.players.reduce((all, { tokens }) => all + tokens, state.kitty);
const snapshot = ({ program, ...rest }: State) => program && JSON.stringify(rest);

function playOut(rules: Program, seed: number, seats: number) {
  const random = seededDice(seed);
  const players = ['Ann', 'Bob', 'Cy', 'Di'].slice(0, Math.max(seats, rules.players.min));
  const moves: Move[] = [];
  let state = start(rules, players);
  while (!prompt(state).over && moves.length < 150) {
    const legal = anyLegalMove(state, random);
    const move = random(5) ? legal : toldMove(state, random);
    const before = snapshot(state);
    const result = play(state, move);
    assert.equal(snapshot(state), before, 'a move, made or refused, leaves the old state alone');
    if (!result.ok) {
      assert.notEqual(move, legal, `an offered move is refused: ${result.reason.code}`);
      continue;
    }
    const leaver = state.players.find(({ name }) => move.type === 'leave' && name === move.name);
    const back = move.type === 'rejoin' ? state.away[0].player.tokens : 0;
    const brought = move.type === 'join' ? rules.tokens : back - (leaver?.tokens ?? 0);
    assert.equal(tokensIn(result.state), tokensIn(state) + brought, 'tokens are conserved');
    // Working out what a turn can score takes longer than a game, so only some games ask.
    if (seed % 4 === 0 && move === legal && !moves.some(({ type }) => type === 'piggyback'))
      for (const event of result.events)
        if (event.type === 'bank')
          assert.ok(turnCanScore(rules, event.points), 'a score is doubted');
    state = result.state;
    assert.ok(
      state.players.every(
        ({ tokens, total }) => tokens >= 0 && (total >= 0 || rules.negativeTotals),
      ),
    );
    assert.ok(rules.scoring.kind === 'lines' || !standing(state).turnPoints);
    moves.push(move);
  }
  assert.equal(view(state).winners.length > 0, prompt(state).over);
  const printed = printRecord({ players, entries: moves.map((move) => ({ move })) });
  assert.deepEqual(replay(rules, parseRecord(printed).record!).state, state, 'the record replays');
}

for (const [base, lines] of Object.entries(HOUSE_RULES)) {
  test(`pairs of house rules over ${base} play soundly`, () => {
    const text = (...some: string[]) => [`based on: ${base}`, ...some].join('\n');
    for (const line of lines) rulesOf(text(line));
    const line = fc.constantFrom(...lines);
    fc.assert(
      fc.property(line, line, fc.nat(), fc.integer({ min: 1, max: 4 }), (a, b, seed, seats) => {
        const { rules } = parseLayers([text(a, b)]);
        fc.pre(!!rules);
        playOut(rules!, seed, seats);
      }),
      { seed: 1, numRuns: lines.length * 10 },
    );
  });
}

test('every built-in game and sample rule file plays soundly', () => {
  for (const name of Object.keys(ruleFiles)) playOut(rulesOf(name), 7, 3);
});
