import type { Dice } from './dice.ts';
import { rollLimit } from './ending.ts';
import { due } from './legality.ts';
import { keepOffer, offers, rollOffer } from './offers.ts';
import type { KeepOffer, Offer, RollOffer } from './offers.ts';
import type { Due, Question } from './reason.ts';
import { scoreboard, type Scoreboard } from './scoreboard.ts';
import { sheetRows, type SheetRow } from './sheet-view.ts';
import { scoreOf, standing, type Score, type Standing } from './standing.ts';
import type { Player, State } from './state.ts';
import { diceOnTable, type Die } from './table-dice.ts';

/** Something that the rules say of a player or of the table. The union is open. */
export type Badge = 'not melded' | 'knocked' | 'chasing' | 'last round';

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

export function view(state: State): View {
  const { rules, turn, knocker, winners } = state;
  const { target, rounds, roundsToWin } = rules.ending;
  const meld = rules.banking.guards.some(({ kind }) => kind === 'meld');
  const seat = (player: Player): Seat => ({
    ...scoreOf(player),
    badges: [
      meld && !player.melded && 'not melded',
      knocker === player.name && 'knocked',
      knocker !== undefined && player.chasing && 'chasing',
    ].filter((badge) => badge && !winners) as Badge[],
    played: player.played,
    roundScore: player.roundScore ?? null,
    progress: target
      ? player.total / target.points
      : roundsToWin
        ? player.roundsWon / roundsToWin
        : null,
  });
  const waiting = due(state);
  const mostRolls = rollLimit(state);
  return {
    ...standing(state),
    ...scoreboard(rules),
    players: state.players.map(seat),
    away: state.away.map(({ player }) => scoreOf(player)),
    badges: knocker === undefined || winners ? [] : ['last round'],
    target: target ? { points: target.points, exact: target.exact } : null,
    round: state.round,
    mostRounds: typeof rounds === 'number' ? rounds : null,
    rolls: turn.rolls,
    mostRolls: mostRolls < Infinity ? mostRolls : null,
    betweenTurns: turn.phase === 'start' && !winners,
    due: waiting,
    question: !winners && /^(rival|knock|tie)$/.test(waiting) ? (waiting as Question) : null,
    dice: diceOnTable(state),
    qualifiers: rules.scoring.kind === 'hand' ? rules.scoring.qualify : [],
    roll: rollOffer(state),
    keep: keepOffer(state),
    offers: offers(state),
    sheet: sheetRows(state),
  };
}
