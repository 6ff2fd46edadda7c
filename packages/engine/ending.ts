import type { Rules } from './rules.ts';
import { mover, namesOf, seatsWhere, tell, type Game, type Player, type State } from './state.ts';
import { KITTY, moveTokens } from './tokens.ts';

/** Infinity where there is no exact target, so that nothing passes it. */
export const exactTarget = ({ ending: { target } }: Rules): number =>
  target?.exact ? target.points : Infinity;

export const passesTarget = (rules: Rules, total: number): boolean => total > exactTarget(rules);

/** The most rolls that the player whose turn it is may make. */
export const rollLimit = ({ rules, knocker }: State): number =>
  knocker !== undefined && rules.ending.target?.lastRound === 'one roll each'
    ? 1
    : (rules.rolls ?? Infinity);

/** What players are ranked by. */
export function measure({ ending: { winner } }: Rules): 'total' | 'roundsWon' | 'tokens' {
  if (winner === 'highest total' || winner === 'lowest total') return 'total';
  return winner === 'most rounds won' ? 'roundsWon' : 'tokens';
}

export const lowestWins = ({ ending }: Rules): boolean => ending.winner === 'lowest total';

/** Those of the seats with the highest value. */
export function topSeats(
  state: State,
  seats: number[],
  value: (player: Player) => number,
): number[] {
  const top = Math.max(...seats.map((seat) => value(state.players[seat]!)));
  return seats.filter((seat) => value(state.players[seat]!) === top);
}

/** Who would win if the game ended now. */
export function leaders(state: State): number[] {
  const { rules } = state;
  const sign = lowestWins(rules) ? -1 : 1;
  const tied = topSeats(
    state,
    [...state.players.keys()],
    (player) => sign * player[measure(rules)],
  );
  return rules.ending.tie === 'shared' ? tied : topSeats(state, tied, ({ since }) => -since);
}

export function finish(game: Game, seats = leaders(game), line?: string): void {
  const { winner } = game.rules.ending;
  const forTheKitty = winner === 'last player with tokens' || winner === 'holder of the last token';
  if (forTheKitty && seats.length === 1) moveTokens(game, KITTY, seats[0]!, game.kitty);
  const winners = (game.winners = namesOf(game, seats));
  game.steps = [];
  game.turn.points = 0;
  tell(game, { type: 'over', winners, ...(line && { line }) });
}

export const downToLastToken = ({ rules, players }: State): boolean =>
  rules.ending.winner === 'holder of the last token' &&
  players.reduce((all, { tokens }) => all + tokens, 0) <= 1;

const holders = (state: State): number => seatsWhere(state, ({ tokens }) => tokens).length;

export const endsAfterTurn = (state: State): boolean =>
  state.rules.ending.winner === 'last player with tokens' &&
  !state.rules.rounds.ante &&
  holders(state) <= 1;

export function endsAfterRound(state: State): boolean {
  const { winner, rounds, roundsToWin = Infinity } = state.rules.ending;
  return (
    state.round === rounds ||
    state.players.some(({ roundsWon }) => roundsWon >= roundsToWin) ||
    (winner === 'last player with tokens' && holders(state) === 1)
  );
}

export const mayBeCalled = ({ ending }: Rules): boolean => ending.rounds === 'until called';

/** Whether the turn just ended brings a knock: `ask` where the player chooses. */
export function knockDue(state: State): boolean | 'ask' {
  const { target } = state.rules.ending;
  const { total } = mover(state);
  if (!target) return false;
  if (state.knocker !== undefined)
    return (
      target.lastRound === 'until the lead holds' &&
      state.players.every((rival, seat) => seat === state.current || rival.total < total)
    );
  const reached = target.exact ? total === target.points : total >= target.points;
  return reached && (target.knock === 'automatic' || 'ask');
}

/** Whether a knock by somebody else leaves this player a turn. */
export function chases({ ending: { target } }: Rules, { played }: Player): boolean {
  return target?.lastRound === 'finish the round' ? !played : target?.lastRound !== 'none';
}

/** Starts the last round. With none, nobody has a turn coming, but a full round is still settled. */
export function knock(game: Game): void {
  const { lastRound, knock: how } = game.rules.ending.target!;
  game.knocker = mover(game).name;
  game.players = game.players.map((player, seat) => ({
    ...player,
    chasing: seat !== game.current && chases(game.rules, player),
  }));
  if (lastRound !== 'none' || how === 'optional') tell(game, { type: 'knock' });
}
