import { fold } from './dice.ts';
import type { Move } from './move.ts';
import type { Reason } from './reason.ts';
import { closeSeat, passTurn } from './rounds.ts';
import type { Rules } from './rules.ts';
import { newTurn, seatOf, tell, update, type Game, type Player, type State } from './state.ts';
import { addToTotal } from './totals.ts';

export const MOST_PLAYERS = 50;

export function whyNotPlayers(rules: Rules, names: readonly string[]): Reason | undefined {
  const { min, max = MOST_PLAYERS } = rules.players;
  const limit = Math.min(max, MOST_PLAYERS);
  if (names.length > limit) return { code: 'too-many-players', limit };
  // A record has one line for the names, so none may hold a line end.
  if (names.some((name) => !/^.*\S.*$/.test(name))) return { code: 'no-name' };
  const folded = names.map(fold);
  const name = names.find((_, seat) => folded.indexOf(folded[seat]!) < seat);
  if (name) return { code: 'same-name', name };
  return names.length < min ? { code: 'too-few-players', limit: min } : undefined;
}

const newPlayer = (rules: Rules, name: string, since: number): Player => ({
  name,
  total: 0,
  tokens: rules.tokens,
  roundsWon: 0,
  melded: false,
  boxes: [],
  bonuses: [],
  jokerBonus: 0,
  played: false,
  roundScore: undefined,
  chasing: true,
  since,
  earlier: undefined,
  times: rules.triggers.map(() => 0),
  streaks: [],
});

/** Throws a RangeError, with the Reason as its `cause`, where `whyNotPlayers` has one. */
export function start(rules: Rules, names: readonly string[]): State {
  const cause = whyNotPlayers(rules, names);
  if (cause) throw new RangeError(cause.code, { cause });
  const game: Game = {
    rules,
    players: names.map((name) => newPlayer(rules, name, 0)),
    current: 0,
    turn: newTurn(rules.dice),
    kitty: 0,
    round: 1,
    starter: 0,
    roundBegun: false,
    knocker: undefined,
    offer: undefined,
    clock: 0,
    steps: [],
    winners: undefined,
    events: [],
  };
  passTurn(game, 0);
  return game;
}

export function join(game: Game, name: string): void {
  game.players = [...game.players, newPlayer(game.rules, name, ++game.clock)];
  tell(game, { type: 'join' }, game.players.length - 1);
}

export function leave(game: Game, name: string): void {
  const seat = seatOf(game, name);
  const { current } = game;
  tell(game, { type: 'leave' }, seat);
  game.players = game.players.filter((_, other) => other !== seat);
  game.current = (seat < current ? current - 1 : current) % game.players.length;
  closeSeat(game, seat);
  if (seat === current) passTurn(game, seat);
}

export function adjust(game: Game, { name, points, melded }: Move & { type: 'adjust' }): void {
  const seat = seatOf(game, name);
  if (melded) {
    update(game, { melded }, seat);
    tell(game, { type: 'meld' }, seat);
  }
  if (points === undefined) return;
  const change = addToTotal(game, points, seat);
  tell(game, { type: 'change', points: change, total: game.players[seat]!.total }, seat);
}
