import { sum } from '../../engine/index.ts';
import { mayGamble } from '../lines/gamble.ts';
import type { Work } from '../work.ts';
import type { Farkle, Histories, History, Place } from './histories.ts';

/** The levels that are tabled. */
export interface Bounds {
  /** The least that reaches the target. */
  readonly goal: number;
  /** Whether a player who has reached it may play on. If not, `top` is just below it. */
  readonly optional: boolean;
  readonly top: number;
  /** Below 0 only with negative totals. */
  readonly bottom: number;
  /** Whether chances change for lack of room beyond these levels, or for higher counts. */
  readonly cutsOff: boolean;
}

/** One player between turns. A position is two sides. */
export interface Side extends Place {
  readonly id: number;
  readonly farkles: readonly Farkle[];
  /** The history after a bank. */
  readonly banked: History;
  /** The history after a turn that ends with nothing, but is no farkle. */
  readonly idle: History;
  /** The history with which an insured farkle is met, once its points are paid. */
  readonly insured: History;
  /** At one level, farkles mostly lead to a higher rank, so that is solved first. */
  readonly rank: number;
  /** How much nearer it is than a new game to where the chart is cut off. At 0 a side is `near`. */
  readonly remote: number;
  /** Whether a turn can end here again. */
  readonly loops: boolean;
  /** Whether a turn can end here from a side that is solved earlier. */
  setback: boolean;
  /** The highest level from which a turn can end here. */
  fellFrom: number;
}

export interface Sides extends Bounds {
  readonly histories: Histories;
  /** By history, then by level. */
  readonly all: readonly Side[];
  readonly find: (history: History, level: number) => Side | undefined;
  /** That side, or else the nearest that is on the board. */
  readonly at: (history: History, level: number) => Side;
}

export const MOST_SIDES = 5500;
const MOST_HISTORIES = 100;

const rankOf = ({ counters }: History): number => sum(Object.values(counters));

/** Every side that a game can come to; undefined if they are too many. */
export function* sidesOf(
  histories: Histories,
  bounds: Bounds,
  mayIdle: boolean,
): Work<Sides | undefined> {
  const { goal, top, bottom, optional, cutsOff } = bounds;
  const within = (level: number): number => Math.max(bottom, Math.min(top, level));
  const insures = mayGamble(histories.plan);
  const endsOf = ({ history, level }: Place): Place[] => [
    ...histories.farkles(history, level),
    ...(mayIdle ? [{ history: histories.stopped(history, 0), level }] : []),
  ];

  const found = new Map<number, Place>();
  const add = (history: History, level: number): unknown =>
    found.set(history.id * (top - bottom + 1) + level - bottom, { history, level });
  /** For each history, the level from which on it has them all. */
  const wholeFrom = new Map<History, number>();
  const addFrom = (history: History, least: number): void => {
    const had = wholeFrom.get(history) ?? top + 1;
    for (let level = least; level < had; level++) add(history, level);
    wholeFrom.set(history, Math.min(had, least));
  };
  for (let seat = 0; seat < histories.seats; seat++) add(histories.first(seat), 0);
  let done = 0;
  for (const place of found.values()) {
    if (found.size > MOST_SIDES || histories.all.length > MOST_HISTORIES) return undefined;
    // Totals past the top are moved back together, which can lead anywhere in the upper half.
    const least = optional ? Math.min(place.level, top >> 1) : place.level;
    addFrom(histories.stopped(place.history, 1), least);
    add(histories.stopped(place.history, 0), place.level);
    if (insures || optional) addFrom(histories.onBoard(place.history), least);
    for (const { history, level } of endsOf(place)) add(history, within(level));
    if (++done % 32 === 0) yield 0;
  }

  const all = [...found.keys()]
    .sort((a, b) => a - b)
    .map((key, id): Side => {
      const place = found.get(key)!;
      const { history, level } = place;
      return {
        id,
        history,
        level,
        farkles: histories.farkles(history, level),
        banked: histories.stopped(history, 1),
        idle: histories.stopped(history, 0),
        insured: histories.onBoard(history),
        rank: rankOf(history),
        remote: histories.counted(history) + +(cutsOff && (level < 0 || level >= goal)),
        loops: endsOf(place).some((end) => end.history === history && within(end.level) === level),
        setback: false,
        fellFrom: level,
      };
    });
  const byHistory = histories.all.map(() =>
    Array<Side | undefined>(top - bottom + 1).fill(undefined),
  );
  for (const side of all) byHistory[side.history.id]![side.level - bottom] = side;
  const find: Sides['find'] = (history, level) => byHistory[history.id]?.[level - bottom];
  const at: Sides['at'] = (history, level) => {
    const nth = within(level) - bottom;
    const exact = byHistory[history.id]![nth] ?? byHistory[histories.onBoard(history).id]?.[nth];
    const banked = histories.stopped(history, 1);
    return exact ?? byHistory[banked.id]![Math.max(nth, wholeFrom.get(banked)! - bottom)]!;
  };
  for (const side of all)
    for (const { history, level } of endsOf(side)) {
      const end = at(history, level);
      end.fellFrom = Math.max(end.fellFrom, side.level);
      end.setback ||= end !== side && (end.level - side.level || end.rank - side.rank) <= 0;
    }
  return { ...bounds, histories, all, find, at };
}
