// The states that the solvers make without playing up to them.
import { mover, start, whyNotBank } from '../engine/index.ts';
import type { Dice, Program, State } from '../engine/index.ts';
import { KNOCKS, LEFT, MELDED } from '../language/index.ts';
import { countersBefore, type Standing } from './standing.ts';

export const seatNames = (players: number): string[] =>
  Array.from({ length: players }, (_, seat) => `Seat ${seat + 1}`);

/** A new game for so many, whatever number the rules are for. */
export const openingFor = (program: Program, players: number): State => ({
  ...start({ ...program, players: { min: 1 } }, seatNames(players)),
  // The very same, since what is worked out is remembered by it.
  program,
});

/** A new game in which the first player has a head start. */
export function withHeadStart(opening: State, { total, onBoard }: Standing): State {
  const player = mover(opening);
  const counters = { ...player.counters, ...(onBoard && { [MELDED.name]: 1 }) };
  // Not by an `adjust`, which is refused while a question is due.
  return {
    ...opening,
    players: opening.players.with(opening.current, { ...player, total, counters }),
  };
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
export const underRules = (state: State, program: Program): State => ({
  ...state,
  program,
  ...(!program.target && {
    counters: { ...state.counters, [KNOCKS.name]: 0 },
  }),
  ...(!program.target &&
    typeof program.rolls !== 'object' && {
      turn: { ...state.turn, mostRolls: program.rolls ?? 0 },
    }),
});

/** With only this seat at the table. */
export const alone = (state: State, seat: number): State => ({
  ...state,
  players: [state.players[seat]!],
  current: 0,
  starter: 0,
});

/** A go that has not ended, and in which nothing is due but a move. */
const WAITING = { next: undefined, done: false, scored: undefined, repeat: false } as const;

/** With the turn not yet begun. */
export const turnUndone = (state: State): State => ({
  ...state,
  steps: [],
  asking: undefined,
  counters: { ...state.counters, [LEFT.name]: 0 },
  turn: { ...state.turn, ...WAITING, phase: 'start', rolls: 0, held: [] },
});

/** Bound to roll so many dice, with nothing covered. */
export const aboutToRoll = (state: State, dice: number, first: boolean): State => ({
  ...state,
  steps: [],
  asking: undefined,
  players: state.players.with(state.current, { ...mover(state), counters: countersBefore(state) }),
  turn: { ...state.turn, ...WAITING, phase: 'bound', left: dice, rolls: first ? 0 : 1 },
});

/** With a roll laid on the table, so that no line fires and no game ends. */
export function laidOut(state: State, faces: Dice): State {
  const { turn } = state;
  const held = faces.length < turn.dice ? turn.held : [];
  const rolled = { rolls: turn.rolls + 1, rolled: faces.length, left: faces.length };
  return { ...state, turn: { ...turn, ...rolled, phase: 'rolled', held, loose: faces } };
}
