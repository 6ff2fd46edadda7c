// What the solver must know of a State beyond its dice and totals, and the states that it makes
// without playing up to them. With scoring.ts, this is all that hangs on how the engine keeps a game.
import { bankStake, insuredPoints, mover, rollLimit, whyNotBank } from '../../engine/index.ts';
import type { Dice, Player, Program, Question, State } from '../../engine/index.ts';
import type { Rules } from '../../language/index.ts';

export const programOf = (state: State): Program => state.rules;

/** The rules that a game was started with. */
export const rulesOf = (state: State): Rules => state.rules as Rules;

export const questionIn = ({ turn: { phase } }: State): Question | undefined =>
  phase === 'rival' || phase === 'knock' || phase === 'tie' ? phase : undefined;

export const betweenTurns = ({ turn }: State): boolean => turn.phase === 'start';

export const inLastRound = ({ knocker }: State): boolean => knocker !== undefined;

/** The most rolls of this turn; Infinity for any number. */
export const mostRolls = (state: State): number => rollLimit(state);

/** Whether a farkle on the next roll would pay the turn's points. */
export const isCovered = ({ turn }: State): boolean => turn.insured;

/** What the turn is worth once its points are covered. */
export const coveredPoints = (points: number): number => insuredPoints(points);

/** The turn's points, or else those that it may begin with. */
export const pointsAtStake = ({ rules, turn, offer }: State): number =>
  Math.max(0, turn.points || (offer && rules.banking.piggyback !== 'off' ? offer.points : 0));

/** The same for any two states in which the mover's past has the same bearing on what lines do. */
export function pastOf(state: State): string {
  const { times, streaks } = mover(state);
  return `${times} ${streaks}`;
}

export interface Seat extends Pick<Player, 'total' | 'since' | 'played' | 'roundScore'> {
  readonly seat: number;
  readonly onBoard: boolean;
  /** Whether they began the last round. */
  readonly chased: boolean;
  /** Whether they have a turn coming in it. */
  readonly chasing: boolean;
}

export const seatsOf = ({ players, knocker }: State): Seat[] =>
  players.map(({ name, total, since, played, roundScore, melded, chasing }, seat) => ({
    seat,
    total,
    since,
    played,
    roundScore,
    onBoard: melded,
    chased: name === knocker,
    chasing: knocker !== undefined && chasing,
  }));

/** What the rules against banking need to know of a player. */
export interface Standing {
  readonly total: number;
  readonly onBoard: boolean;
  /** In the last round, the highest total of any rival. */
  readonly lead?: number;
}

export function standingOf(state: State): Standing {
  const { total, melded, lead } = bankStake(state, true);
  return { total, onBoard: melded, lead };
}

/** Which points may be banked with so many dice left, 0 being hot dice. It is asked thousands of times. */
export function bankTest(
  program: Program,
  { total, onBoard, lead }: Standing,
  left: number,
  mayRoll: boolean,
): (points: number) => boolean {
  const dice = { kept: program.dice - left, left };
  const stake = { total, melded: onBoard, lead, points: 0, dice, mayRoll };
  return (points) => {
    stake.points = points;
    return !whyNotBank(program, stake);
  };
}

/** The same moment under a variant of its rules. Without a target, there is no last round. */
export const underRules = (state: State, rules: Rules): State => ({
  ...state,
  rules,
  knocker: rules.ending.target && state.knocker,
});

/** With only this seat at the table. */
export const alone = (state: State, seat: number): State => ({
  ...state,
  players: [state.players[seat]!],
  current: 0,
  starter: 0,
});

/** With the turn not yet begun. */
export const turnUndone = (state: State): State => ({
  ...state,
  steps: [],
  offer: undefined,
  turn: { ...state.turn, phase: 'start', rolls: 0, held: [] },
});

/** Bound to roll so many dice, with nothing covered. */
export const aboutToRoll = (state: State, dice: number, first: boolean): State => ({
  ...state,
  steps: [],
  turn: { ...state.turn, phase: 'bound', left: dice, rolls: first ? 0 : 1, insured: false },
});

/** With a roll laid on the table, so that no line fires and no game ends. */
export function laidOut(state: State, faces: Dice): State {
  const { turn } = state;
  const held = faces.length < turn.dice ? turn.held : [];
  const rolled = { rolls: turn.rolls + 1, rolled: faces.length, left: faces.length };
  return { ...state, turn: { ...turn, ...rolled, phase: 'rolled', held, loose: faces } };
}
