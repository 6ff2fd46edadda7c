export { Referee, type Renaming } from './referee.ts';
export { Position } from './position.ts';
export { actions, justRolled, Picking, type Action } from './picking.ts';
export { Commentary } from './commentary.ts';
export { Quiz } from './quiz.ts';
export { seatedGame, seatsIn } from './seating.ts';
export type { SavedGame } from './saves/saved-game.ts';
export { readSave, writeSave } from './saves/saved-text.ts';
export { Saves, type Loaded } from './saves/saves.ts';
export { seatingOf } from './saves/keys.ts';
export type { Store } from './saves/shelf.ts';
export { winsIn } from './saves/tally.ts';
export { replay, type ReplayProblem } from './replay.ts';
export type { View as WordedView } from './worded.ts';
export { faultOf, scoresOf } from './saves/sentences.ts';
export { rollOff } from './roll-off.ts';
export { isOn, sameButForToggles, toggleLabel, togglesIn } from './toggles.ts';

// Keeping the score of a game played with real dice.
export { beginGame, fitsEdit, openFile, openSaved, rematch } from './pad/games.ts';
export { boxOf, type Mark } from './pad/ledger.ts';
export { takeUp } from './pad/other-tab.ts';
export { pageOf, scoresByRound, type Page } from './pad/page.ts';
export { isUsual, Scorekeeper } from './pad/scorekeeper.ts';
export { join, leave, rename } from './pad/seats.ts';
export { pencilled, whySnagged } from './pad/sentences.ts';
export { isStaleAnswer } from './pad/waiting.ts';
