import { mover, type State } from './state.ts';

/** The small public picture of a game. */
export interface View {
  readonly over: boolean;
  readonly winners: readonly string[];
  /** Whose move it is; null once the game is over. */
  readonly current: string | null;
  readonly turnPoints: number;
  readonly kitty: number;
  readonly players: readonly {
    readonly name: string;
    readonly total: number;
    readonly tokens: number;
    readonly roundsWon: number;
  }[];
}

export const view = (state: State): View => ({
  over: !!state.winners,
  winners: [...(state.winners ?? [])],
  current: state.winners ? null : mover(state).name,
  turnPoints: state.turn.points,
  kitty: state.kitty,
  players: state.players.map(({ name, total, tokens, roundsWon }) => ({
    name,
    total,
    tokens,
    roundsWon,
  })),
});
