import type { Program } from './program.ts';
import { mover, type Counters, type Player, type State } from './state.ts';
import { playersGoOut } from './traits.ts';

export interface Score {
  readonly name: string;
  readonly total: number;
  readonly tokens: number;
  readonly roundsWon: number;
  /** Their own counters by name, hidden ones too, in a game that has any. */
  readonly counters?: Counters;
  /** In a game where players go out. It is true of one who went out safe. */
  readonly out?: boolean;
}

/** How a game stands, in short: the start of every view, and all that `replay --json` prints. */
export interface Standing {
  readonly over: boolean;
  readonly winners: readonly string[];
  /** Whose move it is; null once the game is over. */
  readonly current: string | null;
  readonly turnPoints: number;
  readonly kitty: number;
  /** The shared ones, in a game that has any. */
  readonly counters?: Counters;
  readonly players: readonly Score[];
}

function declared(program: Program, values: Counters): { counters: Counters } | undefined {
  const entries = program.counters.flatMap(({ name, label }) =>
    label && name in values ? [[label, values[name]!] as const] : [],
  );
  return entries[0] && { counters: Object.fromEntries(entries) };
}

export const scoreOf = (program: Program, player: Player): Score => ({
  name: player.name,
  total: player.total,
  tokens: player.tokens,
  roundsWon: player.roundsWon,
  ...declared(program, player.counters),
  ...(playersGoOut(program) && { out: !!player.out }),
});

export const standing = (state: State): Standing => ({
  over: !!state.winners,
  winners: [...(state.winners ?? [])],
  current: state.winners ? null : mover(state).name,
  turnPoints: state.turn.points,
  kitty: state.kitty,
  ...declared(state.program, state.counters),
  players: state.players.map((player) => scoreOf(state.program, player)),
});
