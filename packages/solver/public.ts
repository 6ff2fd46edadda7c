import { copy, type Move, type Opaque } from '../engine/index.ts';
import { Position } from '../referee/index.ts';
import * as solver from './index.ts';

export {
  finish,
  fraction,
  type Advice,
  type Aim,
  type BotName,
  type ByDice,
  type Chance,
  type Goal,
  type Obstacle,
  type Odds,
  type RankedMove,
  type Refusal,
  type SimulateOptions,
  type Simulation,
  type Solution,
  type TurnProfile,
  type Work,
} from './index.ts';

// The same functions, typed for the opaque rules and states that `housedice` gives out.
type Rules = Opaque<'Rules'>;
type State = Opaque<'State'>;

export interface SolveOptions extends Omit<solver.SolveOptions, 'from'> {
  readonly from?: State;
}

export interface Adviser extends Pick<solver.Adviser, 'improve'> {
  advise(state: State): solver.Advice | undefined;
  move(state: State): Move | 'roll';
}

interface Entry {
  adviser(rules: Rules, players: number): solver.Adviser;
  odds(rules: Rules): ReturnType<typeof solver.odds>;
  simulate(rules: Rules, options: solver.SimulateOptions): ReturnType<typeof solver.simulate>;
  solve(rules: Rules, options: SolveOptions): ReturnType<typeof solver.solve>;
  turnProfile(rules: Rules): ReturnType<typeof solver.turnProfile>;
}

const entry = solver as unknown as Entry;
const at = Position.of as unknown as (state: State) => Position;

// Answers share arrays with what the solver remembers, so callers are handed copies.
const copying = <Given extends unknown[], Answer>(ask: (...given: Given) => solver.Work<Answer>) =>
  function* (...given: Given): solver.Work<Answer> {
    return copy(yield* ask(...given));
  };

export const odds: Entry['odds'] = copying(entry.odds);
export const simulate: Entry['simulate'] = entry.simulate;
export const solve: Entry['solve'] = copying(entry.solve);
export const turnProfile: Entry['turnProfile'] = copying(entry.turnProfile);
export const quickMove = (state: State): Move | 'roll' => copy(solver.quickMove(at(state)));

export function adviser(rules: Rules, players: number): Adviser {
  const { advise, move, improve } = entry.adviser(rules, players);
  return {
    advise: (state) => copy(advise(at(state))),
    move: (state) => copy(move(at(state))),
    improve,
  };
}
