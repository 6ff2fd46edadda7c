import type { Game, State } from './state.ts';

/** A copy for one move to work on. It is written out because a spread makes `play` twice as slow. */
export function draft(state: State): Game {
  const { turn } = state;
  return {
    program: state.program,
    players: state.players,
    away: state.away,
    current: state.current,
    turn: {
      phase: turn.phase,
      dice: turn.dice,
      rolls: turn.rolls,
      mostRolls: turn.mostRolls,
      rolled: turn.rolled,
      held: turn.held,
      loose: turn.loose,
      left: turn.left,
      keeps: turn.keeps,
      blank: turn.blank,
      points: turn.points,
      banked: turn.banked,
      rescued: turn.rescued,
      farkleLine: turn.farkleLine,
    },
    thrown: state.thrown,
    kitty: state.kitty,
    round: state.round,
    starter: state.starter,
    roundBegun: state.roundBegun,
    counters: state.counters,
    clock: state.clock,
    asking: state.asking,
    steps: state.steps,
    winners: state.winners,
    events: [],
  };
}
