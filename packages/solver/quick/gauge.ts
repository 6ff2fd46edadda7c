// Learns the scale of a game by playing it hastily: whether 50 points are a lot, and what ends it.
import { evaluate, scopeOf, seededDice, start, throwDice } from '../../engine/index.ts';
import type { Program, Random, State } from '../../engine/index.ts';
import { seatNames } from '../staging.ts';
import { usualPlayers } from '../traits.ts';
import { after, hurry } from './hasty.ts';
import { memo } from './memo.ts';
import { mean } from './trials.ts';

/** What a turn does to a figure: its mean, and its usual size either way, which is never 0. */
interface Change {
  readonly mean: number;
  readonly size: number;
}

export interface Gauge {
  /** The points of each turn that was played. */
  readonly scores: readonly number[];
  readonly total: Change;
  readonly measure: Change;
  /** About what share of games are decided by ranking the players, and not by a line. */
  readonly ranked: number;
  /** -1 where the turns with more points did worse by the measure, and else 1. */
  readonly sign: number;
}

/** Counters, with the values at which they start. */
export type Stock = readonly (readonly [name: string, value: number])[];

/** What players are ranked by. More is better. */
export const measureOf = (state: State, seat: number): number =>
  state.program.board.lastIn ? 0 : evaluate(state.program.ranking[0]!, scopeOf(state, seat));

const changeOf = (changes: number[]): Change => ({
  mean: mean(changes) || 0,
  size: Math.sqrt(mean(changes.map((by) => by * by))) || 1,
});

/** Moves with tiles are slow to list. */
const movesToPlay = ({ tiles }: Program): number => (tiles ? 40 : 300);

/** Where points pile up, it rolls on three times in four: to stop at once would make them look small. */
function pressOn(state: State, random: Random): State | undefined {
  const { program, turn } = state;
  if (program.scoring.kind !== 'lines' || turn.phase !== 'kept' || !random(4)) return undefined;
  return after(state, program.together ? { type: 'stay' } : throwDice(state, random));
}

function stocked(state: State, stock: Stock): State {
  const given = Object.fromEntries(stock);
  const players = state.players.map((it) => ({ ...it, counters: { ...it.counters, ...given } }));
  return { ...state, players };
}

export const gauge = memo((rules, stock: Stock): Gauge => {
  const random = seededDice('gauge');
  const names = seatNames(usualPlayers(rules));
  const opening = stocked(start(rules, names), stock);
  const [scores, totals, measures]: [number[], number[], number[]] = [[], [], []];
  let [state, before] = [opening, opening];
  let [games, byLine] = [0, 0];
  for (let moves = movesToPlay(rules); moves--;) {
    state = pressOn(state, random) ?? hurry(state, random) ?? opening;
    for (const event of state.events) {
      if (event.type !== 'turn end') continue;
      const seat = names.indexOf(event.player);
      scores.push(event.points);
      totals.push(event.total - before.players[seat]!.total);
      measures.push(measureOf(state, seat) - measureOf(before, seat));
    }
    if (state.winners) {
      games++;
      byLine += +(endsOutright(state) || state.players.some(({ out }) => out));
      state = before = opening;
    } else if (state.events.some(({ type }) => type === 'turn')) before = state;
  }
  const ranked = 1 - byLine / (games + 1);
  const [total, measure] = [changeOf(totals), changeOf(measures)];
  const sign = mean(totals.map((by, at) => (by - total.mean) * measures[at]!)) < 0 ? -1 : 1;
  return { scores, total, measure, ranked, sign };
});

/** Whether a line has just said who wins the game. */
export const endsOutright = ({ events }: State): boolean =>
  events.some((event) => event.type === 'over' && event.line);
