// What must hold of any game, whatever moves are tried in it.
import assert from 'node:assert/strict';
import { parseRecord, printRecord, type Rules } from '../../language/index.ts';
import { replay } from '../../referee/index.ts';
import {
  boxWays,
  play,
  prompt,
  seededDice,
  standing,
  start,
  turnCanScore,
  view,
} from '../index.ts';
import type { Move, Random, State } from '../index.ts';
import { anyLegalMove } from './games.ts';

/** Some moves that a score pad might be told, legal or not. */
function toldMove(state: State, random: Random): Move {
  const pick = <T>(items: readonly T[]) => items[random(items.length)]!;
  const name = pick(state.players).name;
  const { scoring } = state.program;
  const box = pick([
    ...(scoring.kind === 'sheet' ? scoring.boxes : []).map(({ name }) => name),
    'Nowhere',
  ]);
  const counters = state.program.counters.flatMap(({ label }) => label ?? []);
  return pick<Move>([
    { type: 'write', points: 50 * random(12) },
    { type: 'write', points: pick(boxWays(state, box)[0]?.values ?? []) ?? 1, box },
    { type: 'farkle' },
    { type: 'farkle', dice: 6 },
    { type: 'farkle', insured: 600 },
    { type: 'adjust', name, points: 100 * (random(5) - 2) || 50 },
    { type: 'adjust', name, counter: pick([...counters, 'tokens']), points: random(5) - 2 },
    { type: 'adjust', name: pick([...counters, name]), points: random(5) - 2 },
    { type: 'say', value: pick([0, 1, 7, 'red']) },
    { type: 'shut', tiles: [1 + random(9)] },
    { type: 'choose', button: 'tip' },
    { type: 'pick', name },
    { type: 'join', name: pick(['Eve', 'Zoë, Jr.', 'roll']) },
    { type: 'leave', name },
    { type: 'rejoin', name: state.away[0]?.player.name ?? name },
    { type: 'keep', faces: [pick(state.program.sides)] },
    { type: 'take from', name },
    { type: pick(['bank', 'stay', 'insure', 'piggyback', 'knock', 'split', 'end'] as const) },
  ]);
}

const tokensIn = (state: State) =>
  state.players.reduce((all, { tokens }) => all + tokens, state.kitty);
const snapshot = ({ program, ...rest }: State) => program && JSON.stringify(rest);

/** What a view shows has to agree with what may be done. */
function assertShown(state: State) {
  const { dice, offers, roll, players, current, over } = view(state);
  assert.equal(new Set(dice.map(({ id }) => id)).size, dice.length, 'each die has its own id');
  assert.equal(roll.dice, prompt(state).roll);
  for (const { move, refusal } of offers) assert.equal(play(state, move).ok, !refusal);
  assert.ok(over || !players.find(({ name }) => name === current)!.out, 'who is out has no move');
}

export function playOut(rules: Rules, seed: number, seats: number, mostMoves = 150) {
  const random = seededDice(seed);
  const players = Array.from(
    { length: Math.min(Math.max(seats, rules.players.min), rules.players.max ?? 50) },
    (_, seat) => ['Ann', 'Bob', 'Cy', 'Di'][seat] ?? `Player ${seat}`,
  );
  const moves: Move[] = [];
  let state = start(rules, players);
  while (!prompt(state).over && moves.length < mostMoves) {
    const legal = anyLegalMove(state, random);
    const move = random(5) ? legal : toldMove(state, random);
    const before = snapshot(state);
    const result = play(state, move);
    assert.equal(snapshot(state), before, 'a move, made or refused, leaves the old state alone');
    if (!result.ok) {
      if (result.reason.code === 'too-large') break;
      assert.notEqual(move, legal, `an offered move is refused: ${result.reason.code}`);
      continue;
    }
    const leaver = state.players.find(({ name }) => move.type === 'leave' && name === move.name);
    const back = move.type === 'rejoin' ? state.away[0]!.player.tokens : 0;
    const brought = move.type === 'join' ? rules.tokens : back - (leaver?.tokens ?? 0);
    const adjusted = result.events.find((event) => event.type === 'tokens adjusted')?.change ?? 0;
    assert.equal(
      tokensIn(result.state),
      tokensIn(state) + brought + adjusted,
      'tokens are conserved',
    );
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
    if (moves.push(move) % 8 === 0) assertShown(state);
  }
  assert.equal(
    view(state).winners.length > 0,
    prompt(state).over,
    'a game that is over has a winner',
  );
  const printed = printRecord({ players, entries: moves.map((move) => ({ move })) });
  assert.deepEqual(replay(rules, parseRecord(printed).record!).state, state, 'the record replays');
}
