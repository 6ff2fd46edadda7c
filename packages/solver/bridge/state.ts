// What the solver must know of a State beyond its dice and totals, and the states that it makes
// without playing up to them. With scoring.ts, this is all that hangs on how the engine keeps a game.
import {
  badgesOf,
  counted,
  evaluate,
  fireAt,
  mover,
  play,
  whyNotBank,
} from '../../engine/index.ts';
import type { Dice, Player, Program, Question, State } from '../../engine/index.ts';
import { KNOCKS, LEFT, MELDED, type Rules } from '../../language/index.ts';

export const programOf = (state: State): Program => state.program;

/** The rules that a game was started with. */
export const rulesOf = (state: State): Rules => state.program as Rules;

export const questionIn = ({ asking }: State): Question | undefined => asking?.question;

export const betweenTurns = ({ turn }: State): boolean => turn.phase === 'start';

export const inLastRound = (state: State): boolean => !!counted(state, KNOCKS.name);

/** The most rolls of this turn; Infinity for any number. */
export const mostRolls = ({ turn }: State): number => turn.mostRolls || Infinity;

/** Whether a farkle on the next roll would pay the turn's points. */
export const isCovered = (state: State): boolean =>
  fireAt(state, 'spoil').some(({ effect }) => effect.kind === 'rescue');

/** What the turn is worth after the action that may be taken between rolls. */
export function coveredPoints({ actions }: Program): (points: number) => number {
  const { effects } = actions.find(({ offered }) => offered === 'between rolls')!;
  const [amount] = effects.flatMap((each) => (each.kind === 'set turn points' ? each.amount : []));
  return (points) => evaluate(amount!, { all: [], matched: [], stake: { points } });
}

/** The turn's points, or else those that it may begin with. */
export function pointsAtStake(state: State): number {
  const opening = state.program.actions.find(({ offered }) => offered === 'before rolling');
  const begun = opening && play(state, { type: opening.name });
  return Math.max(0, (begun?.ok ? begun.state : state).turn.points);
}

/** The mover's counters, as their turn began. */
function countersBefore(state: State): Player['counters'] {
  const reset = state.program.counters.filter(({ eachTurn }) => eachTurn);
  return { ...mover(state).counters, ...Object.fromEntries(reset.map(({ name }) => [name, 0])) };
}

/** The same for any two states in which the mover's past has the same bearing on what lines do. */
export const pastOf = (state: State): string => Object.values(countersBefore(state)).join();

export interface Seat extends Pick<Player, 'total' | 'since' | 'played' | 'roundScore'> {
  readonly seat: number;
  readonly onBoard: boolean;
  /** Whether they began the last round. */
  readonly chased: boolean;
  /** Whether they have a turn coming in it. */
  readonly chasing: boolean;
}

export const seatsOf = (state: State): Seat[] =>
  state.players.map(({ total, since, played, roundScore }, seat) => {
    const badges = badgesOf(state, seat);
    const onBoard = !!counted(state, MELDED.name, seat);
    const [chased, chasing] = [badges.includes('knocked'), badges.includes('chasing')];
    return { seat, total, since, played, roundScore, onBoard, chased, chasing };
  });

/** What the rules against banking need to know of a player. */
export interface Standing {
  readonly total: number;
  readonly onBoard: boolean;
  /** In the last round, the highest total of any rival. */
  readonly lead?: number;
}

export function standingOf(state: State): Standing {
  const rivals = state.players.filter((_, seat) => seat !== state.current);
  const lead = inLastRound(state) ? Math.max(...rivals.map(({ total }) => total)) : undefined;
  return { total: mover(state).total, onBoard: !!counted(state, MELDED.name), lead };
}

/** Which points may be banked with so many dice left, 0 being hot dice. It is asked thousands of times. */
export function bankTest(
  program: Program,
  { total, onBoard, lead }: Standing,
  left: number,
  mayRoll: boolean,
): (points: number) => boolean {
  const counters = { [MELDED.name]: +onBoard, [KNOCKS.name]: +(lead !== undefined) };
  const players = [total, lead].map((each) => ({ total: each, counters }));
  // It holds just what a guard on banking can read.
  const state = { program, players, counters, current: 0 } as unknown as State;
  const dice = { kept: program.dice - left, left, mayRoll };
  return (points) => !whyNotBank(state, { points, dice });
}

/** The same moment under a variant of its rules. Without a target, there is no last round. */
export const underRules = (state: State, rules: Rules): State => ({
  ...state,
  program: rules,
  ...(!rules.target && {
    counters: { ...state.counters, [KNOCKS.name]: 0 },
    turn: { ...state.turn, mostRolls: rules.rolls ?? 0 },
  }),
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
  asking: undefined,
  counters: { ...state.counters, [LEFT.name]: 0 },
  turn: { ...state.turn, phase: 'start', rolls: 0, held: [] },
});

/** Bound to roll so many dice, with nothing covered. */
export const aboutToRoll = (state: State, dice: number, first: boolean): State => ({
  ...state,
  steps: [],
  asking: undefined,
  players: state.players.with(state.current, { ...mover(state), counters: countersBefore(state) }),
  turn: { ...state.turn, phase: 'bound', left: dice, rolls: first ? 0 : 1 },
});

/** With a roll laid on the table, so that no line fires and no game ends. */
export function laidOut(state: State, faces: Dice): State {
  const { turn } = state;
  const held = faces.length < turn.dice ? turn.held : [];
  const rolled = { rolls: turn.rolls + 1, rolled: faces.length, left: faces.length };
  return { ...state, turn: { ...turn, ...rolled, phase: 'rolled', held, loose: faces } };
}
