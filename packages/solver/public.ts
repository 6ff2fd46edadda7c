import type { Move, Opaque } from '../engine/index.ts';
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
  adviser(rules: Rules, players: number): Adviser;
  odds(rules: Rules): ReturnType<typeof solver.odds>;
  quickMove(state: State): Move | 'roll';
  simulate(rules: Rules, options: solver.SimulateOptions): ReturnType<typeof solver.simulate>;
  solve(rules: Rules, options: SolveOptions): ReturnType<typeof solver.solve>;
  turnProfile(rules: Rules): ReturnType<typeof solver.turnProfile>;
}

export const { adviser, odds, quickMove, simulate, solve, turnProfile } =
  solver as unknown as Entry;
