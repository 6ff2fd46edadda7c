import type { Dice, Face } from '../engine/index.ts';
import { facesWords as words } from './generated/en.ts';
import { chain, list, type Message, type Value } from './message.ts';

/** "2, 2, 5". A face is a name, so 1000 takes no comma. */
export const faceList = (dice: Dice): Value => list(dice.map(String), 'comma');

/** "6, then 5, then 4". */
export const facesInOrder = (dice: Dice): Value => chain(dice.map(String), words.inOrder);

/** "a 5", "an 8", "an L"; and of the family's word, "a zonk". */
export const withArticle = (face: Face): Message =>
  words.one({ face: `${face}`, vowel: /^([aeiou8]|(1[18]|[fhlmnrsx])$)/i.test(`${face}`) });
