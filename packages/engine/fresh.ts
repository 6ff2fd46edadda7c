// Players and games as they are before anything has happened.
import type { Program } from './program.ts';
import type { Counters, Game, Player, State } from './state.ts';
import { newGo } from './turn-state.ts';

const newCounters = ({ counters }: Program, shared: boolean): Counters =>
  Object.fromEntries(
    counters.filter((each) => !!each.shared === shared).map(({ name, start = 0 }) => [name, start]),
  );

export const newPlayer = (
  program: Program,
  name: string,
  chair: number,
  since: number,
): Player => ({
  name,
  chair,
  total: 0,
  tokens: program.tokens,
  roundsWon: 0,
  counters: newCounters(program, false),
  boxes: [],
  bonuses: [],
  played: false,
  roundScore: undefined,
  inRound: {},
  since,
  earlier: undefined,
  out: undefined,
  beaten: false,
  misses: 0,
  go: undefined,
});

/** Nobody has been given the turn yet. */
export const newGame = (program: Program, names: readonly string[]): Game => ({
  program,
  players: names.map((name, seat) => newPlayer(program, name, seat, 0)),
  away: [],
  current: 0,
  turn: newGo(undefined),
  thrown: undefined,
  kitty: program.kitty ?? 0,
  round: 1,
  starter: 0,
  roundBegun: false,
  playOff: undefined,
  overtime: false,
  counters: newCounters(program, true),
  clock: 0,
  asking: undefined,
  steps: [],
  winners: undefined,
  events: [],
  turnsSinceMove: 0,
  overflow: false,
});

/** Where dice that nobody has rolled are worked out: at the first roll of a game just begun. */
export function justBegun(program: Program, rolled = program.dice): State {
  const game = newGame(program, Array<string>(program.players.min).fill(''));
  const { dice, tiles = [] } = program;
  Object.assign(game.turn, { rolls: 1, dice, rolled, left: rolled, tiles });
  return game;
}
