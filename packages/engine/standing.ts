import { mover, type Player, type State } from './state.ts';

export interface Score {
  readonly name: string;
  readonly total: number;
  readonly tokens: number;
  readonly roundsWon: number;
}

/** How a game stands, in short: the start of every view, and all that `replay --json` prints. */
export interface Standing {
  readonly over: boolean;
  readonly winners: readonly string[];
  /** Whose move it is; null once the game is over. */
  readonly current: string | null;
  readonly turnPoints: number;
  readonly kitty: number;
  readonly players: readonly Score[];
}

export const scoreOf = ({ name, total, tokens, roundsWon }: Player): Score => ({
  name,
  total,
  tokens,
  roundsWon,
});

export const standing = (state: State): Standing => ({
  over: !!state.winners,
  winners: [...(state.winners ?? [])],
  current: state.winners ? null : mover(state).name,
  turnPoints: state.turn.points,
  kitty: state.kitty,
  players: state.players.map(scoreOf),
});
