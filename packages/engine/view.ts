import type { Dice } from './dice.ts';
import { valueOf } from './evaluate.ts';
import { due } from './legality.ts';
import { keepOffer, offers, rollOffer } from './offers.ts';
import type { KeepOffer, Offer, RollOffer } from './offers.ts';
import type { Badge, Question } from './projection.ts';
import type { Due } from './reason.ts';
import { qualifiersOf } from './scoring.ts';
import { sheetRows, type SheetRow } from './sheet-view.ts';
import { scoreOf, standing, type Score, type Standing } from './standing.ts';
import type { Player, State } from './state.ts';
import { diceOnTable, type Die } from './table-dice.ts';
import { scoreboard, type Scoreboard } from './traits.ts';

export interface Seat extends Score {
  readonly badges: readonly Badge[];
  /** Whether they have had their turn of this round. */
  readonly played: boolean;
  /** Null until they have a score that could win this round. */
  readonly roundScore: number | null;
  /** How near they are to ending the game, where 1 is there; null where it is no race. */
  readonly progress: number | null;
}

/** Everything that a screen shows, as plain data. */
export interface View extends Standing, Scoreboard {
  readonly players: readonly Seat[];
  /** Those who have left and may come back, the latest first. */
  readonly away: readonly Score[];
  readonly badges: readonly Badge[];
  readonly target: { readonly points: number; readonly exact: boolean } | null;
  readonly round: number;
  readonly mostRounds: number | null;
  /** Made in this turn. */
  readonly rolls: number;
  readonly mostRolls: number | null;
  /** Whether the turn has yet to begin. */
  readonly betweenTurns: boolean;
  readonly due: Due;
  /** What the player is being asked. The offers that are not refused answer it. */
  readonly question: Question | null;
  /** As the last roll left them. They stay there after the turn has passed. */
  readonly dice: readonly Die[];
  /** The dice without which a hand scores nothing. */
  readonly qualifiers: Dice;
  readonly roll: RollOffer;
  /** Null in a game where nobody chooses dice. */
  readonly keep: KeepOffer | null;
  /** Every other move that these rules give a player, each with the reason against it, if any. */
  readonly offers: readonly Offer[];
  /** Empty in a game without one. */
  readonly sheet: readonly SheetRow[];
}

/** A player's or, with no seat, the table's. */
export const badgesOf = (state: State, seat?: number): Badge[] =>
  state.program.board.badges.flatMap((badge) =>
    !badge.shared === (seat !== undefined) && valueOf(state, badge.if, seat) ? badge.name : [],
  );

export function view(state: State): View {
  const { program, turn, winners } = state;
  const { measure, goal, mostRounds = null } = program.board;
  const badges = (at?: number): Badge[] => (winners ? [] : badgesOf(state, at));
  const seat = (player: Player, at: number): Seat =>
    Object.assign(scoreOf(player), {
      badges: badges(at),
      played: player.played,
      roundScore: player.roundScore ?? null,
      progress: goal ? player[measure] / goal : null,
    });
  // A spread before so many fields would take longer than all the rest.
  return Object.assign(standing(state), scoreboard(program), {
    players: state.players.map(seat),
    away: state.away.map(({ player }) => scoreOf(player)),
    badges: badges(),
    target: program.target ?? null,
    round: state.round,
    mostRounds,
    rolls: turn.rolls,
    mostRolls: turn.mostRolls || null,
    betweenTurns: turn.phase === 'start' && !winners,
    due: due(state),
    question: (!winners && state.asking?.question) || null,
    dice: diceOnTable(state),
    qualifiers: qualifiersOf(program.scoring),
    roll: rollOffer(state),
    keep: keepOffer(state),
    offers: offers(state),
    sheet: sheetRows(state),
  });
}
