import { byBeginning, savedGame } from './saved-game.ts';
import { labelIn, writeSave } from './saved-text.ts';
import { Shelf } from './shelf.ts';

export default { byBeginning, labelIn, savedGame, Shelf, writeSave };
