// What a game is made of.
export * from './dice.ts';
export type { Event, Part } from './event.ts';
export { isDiceTerm, reads, readsGame, within } from './expression.ts';
export type { Arithmetic, Expression, Operator } from './expression.ts';
export { isMove, questionOf, roleOf, type Move, type Prompt } from './move.ts';
export type { Opaque } from './opaque.ts';
export { loneGroup, matches, patternSize } from './pattern.ts';
export type { Alternative, Group, Pattern, Throw } from './pattern.ts';
export type * from './program.ts';
export { BEFORE_FARKLE, type Badge, type Question } from './projection.ts';
export type { Reason } from './reason.ts';
export * from './scoring.ts';

// Playing.
export { copy, copyEvent } from './copy.ts';
export { due, whyNot } from './legality.ts';
export { play, start, type Result } from './play.ts';
export { diceDue, prompt } from './prompt.ts';
export { fairDice, hash, seededDice, type Random } from './random.ts';
export { MOST_PLAYERS, whyNotNewPlayers, whyNotPlayers } from './seats.ts';
export { faceNamed } from './spelling.ts';
export { counted, goOf, handOf, isOpen, leaverNamed, mover, seatOf } from './state.ts';
export type { Filled, Player, State } from './state.ts';
export { rollDice, throwDice } from './throwing.ts';

// Showing a game.
export type { Asked } from './asking.ts';
export { appraise, type Appraisal } from './appraise.ts';
export { finalPlaces, type FinalPlaces } from './final-places.ts';
export type { KeepOffer, Offer, RollOffer } from './offers.ts';
export { turnCanScore } from './reachable.ts';
export type { SheetRow } from './sheet-view.ts';
export { standing, type Score, type Standing } from './standing.ts';
export { diceOnTable, hold, type Die } from './table-dice.ts';
export { effectsOf, hasEffect, hasFarkles, hasSheet, hasTokens, hotDiceAreNews } from './traits.ts';
export { losingMatters, playersGoOut, scoreboard, type Figure } from './traits.ts';
export { badgesOf, view, type Seat, type View } from './view.ts';
export { workings, type Working } from './working.ts';
export { boxWays, corrections, writing } from './writing.ts';
export type { BoxWay, Outcome, Writing } from './writing.ts';

// For the checker and the solver, which reckon with dice that nobody has rolled.
export { askedOf } from './asking.ts';
export { boxValues, readsMore } from './box-values.ts';
export { leaders } from './ending.ts';
export { evaluate, ownLine, scopeOf, targetOf, valueOf, type Scope } from './evaluate.ts';
export { fire, fireAt, fireOutside, firings, type Firing } from './firing.ts';
export { justBegun } from './fresh.ts';
export { rollsSpent, whyNotBank } from './guards.ts';
export { handPoints, handScore, handSoFar, mayHold, optionPoints } from './hand.ts';
export { holdsFreely, keepable, keepsScoringDice, keepsNow, offeredKeeps } from './keeping.ts';
export { drawOf } from './kinds.ts';
export { scoringKeeps, type Keep } from './lines.ts';
export { expressionsOf, needsDice } from './needs-dice.ts';
export { playAllowed } from './play.ts';
export { candidates } from './prompt.ts';
export { keepsVary, readRoll, type Reading } from './reading.ts';
export { allowedBoxes, boxNamed, boxOffer, boxOffers, boxPoints, subtotal } from './sheet.ts';
export { supposeRoll } from './supposing.ts';
export { MOST_EXTRAS } from './turn-state.ts';
