import { prompt, type State } from '../../engine/index.ts';
import type { Tuned } from '../gate.ts';
import { adviceOf, type Policy } from '../advice/ranking.ts';
import { lineThatDoes } from '../reactions.ts';
import { betweenTurns, sharesOf } from '../standing.ts';
import { during, type Work } from '../work.ts';
import { chainOf, playOut, type Position } from './chain.ts';

export interface TokenChances {
  /** Each seat's chance of winning from a position between turns; undefined if it was never reached. */
  seats(state: State): number[] | undefined;
  /** The chance of the games that were not followed to their end. */
  readonly error: number;
}

const MOST_SUMS = 3e9;
export const MOST_TOKEN_PLAYERS = 5;

/** Whether tokens decide the game, and a turn is one roll: the choices, if any, are questions. */
export const isTokenGame = ({ board, keeping, scoring }: Tuned): boolean =>
  board.measure === 'tokens' && keeping === 'nothing' && scoring.kind !== 'sheet';

/** Works a position's chances out anew from those that follow it. Gives how much they grew. */
function update(chances: Float64Array, at: number, { ends, ways }: Position): number {
  const seats = ends.length;
  let grown = 0;
  for (let seat = 0; seat < seats; seat++) {
    let chance = ends[seat]!;
    for (let way = 0; way < ways.length; way += 3) {
      const there = seat - ways[way + 1]!;
      chance += ways[way + 2]! * chances[ways[way]! * seats + (there < 0 ? there + seats : there)]!;
    }
    grown += chance - chances[at * seats + seat]!;
    chances[at * seats + seat] = chance;
  }
  return grown;
}

/**
 * Chances start at 0 and only grow, so what they lack of 1 bounds their error. Any question, such
 * as whom to take from, is answered by the quick bot. Undefined if the game is too large.
 */
export function* tokenChances(rules: Tuned, opening: State): Work<TokenChances | undefined> {
  const chain = yield* during(0, 0.7, chainOf(opening));
  if (!chain) return undefined;
  const { positions } = chain;
  const seats = opening.players.length;
  // A kitty that only grows lets the positions be solved a layer at a time, the fullest first.
  const layered = !rules.settings.ante && !lineThatDoes(rules, 'empty kitty');
  const layers: number[][] = [];
  for (let at = positions.length - 1; at >= 0; at--)
    (layers[layered ? positions[at]!.kitty : 0] ??= []).push(at);

  const chances = new Float64Array(positions.length * seats);
  let [sums, done] = [0, 0];
  for (const layer of layers.filter(Boolean).reverse()) {
    for (let grown = 1; grown > 1e-14;) {
      grown = 0;
      for (const [turn, at] of layer.entries()) {
        grown = Math.max(grown, update(chances, at, positions[at]!));
        sums += (positions[at]!.ways.length * seats) / 3 + 20;
        if (turn % 1000 === 0) yield 0.7 + (0.3 * done) / positions.length;
      }
      if (sums > MOST_SUMS) return undefined;
    }
    done += layer.length;
  }
  const lacking = chances.subarray(0, seats).reduce((rest, chance) => rest - chance, 1);
  return {
    error: Math.max(0, lacking),
    seats(state) {
      const { winners, current, players } = state;
      if (winners) return sharesOf(state);
      const at = players.length === seats ? chain.find(state) : undefined;
      if (at === undefined) return undefined;
      return players.map((_, seat) => chances[at * seats + ((seat - current + seats) % seats)]!);
    },
  };
}

/** Answers each question for the best chance, supposing that everyone plays like the quick bot after it. */
export const tokenPolicy = (rules: Tuned, chances: TokenChances): Policy => ({
  advise(state) {
    if (betweenTurns(state)) return undefined;
    const worths = prompt(state).moves.map((move) => ({
      move,
      value: chances.seats(playOut(state, move))?.[state.current] ?? NaN,
    }));
    return worths.some(({ value }) => Number.isNaN(value))
      ? undefined
      : adviceOf(rules, 'win', false, worths);
  },
});
