import { mover, prompt, type Dice, type Move, type State } from '../../engine/index.ts';
import { pointsSign } from '../aims.ts';
import type { Advice, RankedMove } from '../results.ts';
import { knocking, racing, type Form, type Outlook } from './outlook.ts';

/** One way of playing, ready to use. */
export interface Policy {
  advise(state: State): Advice | undefined;
  /** By how much this roll beats its mean, for the player; 0 if that cannot be told in this unit. */
  readonly luck?: (state: State, faces: Dice, unit: Advice['unit']) => number;
}

const ORDER: Partial<Record<Move['type'], number>> = { keep: 1, insure: 3, piggyback: 3 };
const orderOf = (move: Move | 'roll'): number => (move === 'roll' ? 2 : (ORDER[move.type] ?? 0));

/** The moves that a player weighs up, in the order preferred among equals: stopping first. */
export function optionsOf(state: State): (Move | 'roll')[] {
  const { roll, moves } = prompt(state);
  const options: (Move | 'roll')[] = moves.filter(({ type }) => type !== 'end');
  if (roll) options.push('roll');
  return options.sort((a, b) => orderOf(a) - orderOf(b));
}

/** Where nothing else tells two endings apart, as in a lost cause, the points still do. */
export const withTieBreak =
  (state: State, { unit, worth }: Outlook): Outlook['worth'] =>
  (points) =>
    worth(points) + (unit === 'turn' ? 0 : 1e-17 * pointsSign(state.rules) * (points ?? 0));

/** Sorts worths, of which more is better, and turns them into the values that people read. */
export function adviceOf(
  state: State,
  unit: Advice['unit'],
  exact: boolean,
  worths: readonly RankedMove[],
): Advice {
  const [sign, most] =
    unit === 'turn' || unit === 'total' ? [pointsSign(state.rules), Infinity] : [1, 1];
  const moves = worths
    .toSorted((a, b) =>
      Math.abs(b.value - a.value) > 1e-13 * Math.abs(a.value) ? b.value - a.value : 0,
    )
    .map(({ move, value }) => ({
      move,
      value: Math.abs(value) < 1e-12 ? 0 : Math.min(most, sign * value),
    }));
  return { unit, exact, moves };
}

export function adviseKnock(state: State, form: Form): Advice | undefined {
  const { total, melded } = mover(state);
  if (state.players.length < 2 || pointsSign(state.rules) < 0 || form.mean <= 0) return undefined;
  return adviceOf(state, 'win', false, [
    { move: { type: 'knock' }, value: knocking(state, form, total) },
    { move: { type: 'play on' }, value: racing(state, form, total, melded) },
  ]);
}

/** Remembers the results for the last few keys. */
export function recent<T>(): (key: string, make: () => T) => T {
  const known = new Map<string, T>();
  return (key, make) => {
    if (!known.has(key)) {
      if (known.size >= 100) known.delete(known.keys().next().value!);
      known.set(key, make());
    }
    return known.get(key)!;
  };
}

export function spreadOfPoints(
  spread: readonly { points: number; chance: number }[],
): Pick<Form, 'mean' | 'variance'> {
  const mean = spread.reduce((all, { points, chance }) => all + points * chance, 0);
  const variance = spread.reduce(
    (all, { points, chance }) => all + (points - mean) ** 2 * chance,
    0,
  );
  return { mean, variance };
}
