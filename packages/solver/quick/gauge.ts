import { evaluate, scopeOf, seededDice, start } from '../../engine/index.ts';
import type { Program, State } from '../../engine/index.ts';
import { remembered } from '../remembered.ts';
import { hurry } from './hasty.ts';
import { mean } from './trials.ts';

/** What a turn comes to under some rules, as found by playing them hastily. */
export interface Gauge {
  /** The points of each turn that was played. */
  readonly scores: readonly number[];
  /** How far a turn usually moves a total, and what players are ranked by. Neither is 0. */
  readonly points: number;
  readonly measure: number;
}

/** More is better. */
export const measureOf = (state: State, seat: number): number =>
  state.program.board.lastIn ? 0 : evaluate(state.program.ranking[0]!, scopeOf(state, seat));

const size = (changes: number[]): number => Math.sqrt(mean(changes.map((by) => by * by))) || 1;

export const gauge = remembered((rules: Program): Gauge => {
  const random = seededDice('gauge');
  const seats = Array(Math.max(2, rules.players.min)).keys();
  const names = [...seats].slice(0, rules.players.max).map(String);
  const opening = start(rules, names);
  const scores: number[] = [];
  const points: number[] = [];
  const measures: number[] = [];
  let [state, before] = [opening, opening];
  for (let moves = rules.tiles ? 40 : rules.rounds.ranking ? 300 : 120; moves--;) {
    state = hurry(state, random) ?? opening;
    for (const event of state.events) {
      if (event.type !== 'turn end') continue;
      const seat = +event.player;
      scores.push(event.points);
      points.push(event.total - before.players[seat]!.total);
      measures.push(measureOf(state, seat) - measureOf(before, seat));
    }
    if (state.winners) state = before = opening;
    else if (state.events.some(({ type }) => type === 'turn')) before = state;
  }
  return { scores, points: size(points), measure: Math.max(1, size(measures)) };
});
