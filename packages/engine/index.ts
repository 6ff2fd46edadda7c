export type * from './rules.ts';
export type { Event, Part } from './event.ts';
export { questionOf, roleOf, type Move, type Prompt, type Role } from './move.ts';
export type { Opaque } from './opaque.ts';
export type { Due, Question, Reason } from './reason.ts';

// Playing.
export { copy, copyEvent } from './copy.ts';
export { isMove } from './is-move.ts';
export { due, whyNot } from './legality.ts';
export { faceNamed, play, type Result } from './play.ts';
export { prompt } from './prompt.ts';
export { fairDice, hash, rollDice, seededDice, type Random } from './random.ts';
export { MOST_PLAYERS, start, whyNotNewPlayers, whyNotPlayers } from './seats.ts';
export {
  handOf,
  leaverNamed,
  mover,
  seatOf,
  type Phase,
  type Player,
  type State,
  type Turn,
} from './state.ts';

// Showing a game.
export type { KeepOffer, Offer, RollOffer } from './offers.ts';
export { scoreboard, type Figure, type Measure, type Scoreboard } from './scoreboard.ts';
export { standing, type Score, type Standing } from './standing.ts';
export { hold, type Die } from './table-dice.ts';
export { view, type Badge, type Seat, type View } from './view.ts';
export { workings, type Working } from './working.ts';
export { boxWays, corrections, writing } from './writing.ts';
export type { BoxWay, Outcome, Writing } from './writing.ts';
export { appraise, type Appraisal } from './appraise.ts';
export { leaders, rollLimit } from './ending.ts';
export { turnCanScore } from './reachable.ts';
export { keepable } from './keeping.ts';
export { sheetRows, writableValues, type SheetRow } from './sheet-view.ts';
export { hotDiceAreNews, traits, type Traits } from './traits.ts';

// The kernel, shared with the solver and the checker.
export { evaluate, ownLine, type Amount, type Terms } from './amount.ts';
export { bankStake, insuredPoints, whyNotBank, type Stake } from './banking.ts';
export { boxValues } from './box-values.ts';
export { holds, type Condition, type Quantity, type Test } from './condition.ts';
export * from './dice.ts';
export { handPoints, mayHold } from './hand.ts';
export { scoringKeeps, type Keep } from './lines.ts';
export {
  loneGroup,
  matches,
  type Alternative,
  type Group,
  type Match,
  type Pattern,
  type Shape,
  type Throw,
} from './pattern.ts';
export { readRoll, type Reading } from './reading.ts';
export {
  allowedBoxes,
  boxNamed,
  boxOffer,
  boxOffers,
  boxPoints,
  isOpen,
  jokerBonus,
  ownBox,
  subtotal,
  type BoxOffer,
  type Filled,
} from './sheet.ts';
export { firings, type Firing, type Scene } from './triggers.ts';
