import { askedOf, type Asked } from './asking.ts';
import type { Dice } from './dice.ts';
import { targetOf, valueOf } from './evaluate.ts';
import { cupOf } from './kinds.ts';
import { due, isBetweenTurns } from './legality.ts';
import { keepOffer, offers, rollOffer } from './offers.ts';
import type { KeepOffer, Offer, RollOffer } from './offers.ts';
import type { DieKind } from './program.ts';
import type { Badge, Question } from './projection.ts';
import type { Due } from './reason.ts';
import { qualifiersOf, type Column } from './scoring.ts';
import { sheetRows, type SheetRow } from './sheet-view.ts';
import { scoreOf, standing, type Score, type Standing } from './standing.ts';
import { goOf, type Player, type State } from './state.ts';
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
  /** Whether they went out safe, and so are among the winners. */
  readonly safe: boolean;
  /** How many turns they have yet to miss. */
  readonly misses: number;
  /** Whether others are playing a tie off without them. */
  readonly sitsOut: boolean;
  /** Their latest hand of this round, where hands have names. */
  readonly hand: { readonly name: string; readonly dice: Dice } | null;
  /** Null unless they are still standing in a shared roll. */
  readonly standing: { readonly turnPoints: number; readonly hasStayed: boolean } | null;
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
  /** What a tie is being played off to find: who wins the round, loses it, or wins the game. */
  readonly playOff: 'winner' | 'loser' | 'game' | null;
  /** Whether every roll counts for all who are still standing. */
  readonly together: boolean;
  /** Made in this go. */
  readonly rolls: number;
  readonly mostRolls: number | null;
  /** Whether the turn has yet to begin. */
  readonly betweenTurns: boolean;
  /** Whether a go has yet to begin, be it the turn's first or a further one. */
  readonly beforeGo: boolean;
  readonly due: Due;
  /** What the player is being asked. The offers that are not refused answer it. */
  readonly question: Question | null;
  /** What has to be said. Only words are among the offers: a number is any `from` one `to` the other. */
  readonly asked: Asked | null;
  /** The line behind a `rival` or `say` question. */
  readonly askedBy: string | null;
  /** As the last roll left them. They stay there after the turn has passed. */
  readonly dice: readonly Die[];
  /** Empty unless the dice differ. */
  readonly kinds: readonly DieKind[];
  /** How many of each kind are in the cup; empty in a game without one. */
  readonly cup: readonly { readonly kind: string; readonly count: number }[];
  /** Empty in a game without them. */
  readonly tiles: readonly { readonly tile: number; readonly open: boolean }[];
  /** The dice without which a hand scores nothing. */
  readonly qualifiers: Dice;
  readonly roll: RollOffer;
  /** Null in a game where nobody chooses dice. */
  readonly keep: KeepOffer | null;
  /** Every other move that these rules give a player, each with the reason against it, if any. */
  readonly offers: readonly Offer[];
  /** Empty in a game without one. */
  readonly sheet: readonly SheetRow[];
  readonly columns: readonly Column[];
}

/** A player's or, with no seat, the table's. */
export const badgesOf = (state: State, seat?: number): Badge[] =>
  state.program.board.badges.flatMap((badge) =>
    !badge.shared === (seat !== undefined) && valueOf(state, badge.if, seat) ? badge.name : [],
  );

function standingIn(state: State, seat: number): Seat['standing'] {
  const { done, scored, phase, points } = goOf(state, seat);
  const stands = state.program.together && !state.winners && !done && scored === undefined;
  return stands ? { turnPoints: points, hasStayed: phase === 'bound' } : null;
}

export function view(state: State): View {
  const { program, turn, winners, asking } = state;
  const { scoring, target, tiles = [] } = program;
  const points = targetOf(state);
  const { measure, goal, mostRounds = null } = program.board;
  const badges = (at?: number): Badge[] => (winners ? [] : badgesOf(state, at));
  const seat = (player: Player, at: number): Seat =>
    Object.assign(scoreOf(program, player), {
      badges: badges(at),
      played: player.played,
      roundScore: player.roundScore ?? null,
      progress: goal ? player[measure] / goal : null,
      safe: player.out === 'safe',
      misses: player.misses,
      sitsOut: !!player.inRound.sitsOut,
      hand: player.inRound.hand ?? null,
      standing: standingIn(state, at),
    });
  // A spread before so many fields would take longer than all the rest.
  return Object.assign(standing(state), scoreboard(program), {
    players: state.players.map(seat),
    away: state.away.map(({ player }) => scoreOf(program, player)),
    badges: badges(),
    target: target && points < Infinity ? { points, exact: target.exact } : null,
    round: state.round,
    mostRounds,
    playOff: state.playOff ?? (state.overtime ? ('game' as const) : null),
    together: !!program.together,
    rolls: turn.rolls,
    mostRolls: turn.mostRolls || null,
    betweenTurns: isBetweenTurns(state) && !winners,
    beforeGo: turn.phase === 'start' && !winners,
    due: due(state),
    question: (!winners && asking?.question) || null,
    asked: askedOf(state) ?? null,
    askedBy: asking?.deed?.line ?? null,
    dice: diceOnTable(state),
    kinds: program.kinds ?? [],
    cup: cupOf(state),
    tiles: tiles.map((tile) => ({ tile, open: turn.tiles.includes(tile) })),
    qualifiers: qualifiersOf(scoring),
    roll: rollOffer(state),
    keep: keepOffer(state),
    offers: offers(state),
    sheet: sheetRows(state),
    columns: (scoring.kind === 'sheet' && scoring.columns) || [],
  });
}
