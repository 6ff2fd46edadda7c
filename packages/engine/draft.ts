import type { Game, State } from './state.ts';

/** A copy for one move to work on. It is written out because a spread makes `play` twice as slow. */
export function draft(state: State): Game {
  const { turn } = state;
  return {
    rules: state.rules,
    players: state.players,
    away: state.away,
    current: state.current,
    turn: {
      phase: turn.phase,
      dice: turn.dice,
      rolls: turn.rolls,
      rolled: turn.rolled,
      held: turn.held,
      loose: turn.loose,
      left: turn.left,
      keeps: turn.keeps,
      blank: turn.blank,
      points: turn.points,
      banked: turn.banked,
      insured: turn.insured,
      farkleLine: turn.farkleLine,
      streaks: turn.streaks,
    },
    thrown: state.thrown,
    kitty: state.kitty,
    round: state.round,
    starter: state.starter,
    roundBegun: state.roundBegun,
    knocker: state.knocker,
    offer: state.offer,
    clock: state.clock,
    steps: state.steps,
    winners: state.winners,
    events: [],
  };
}
