import type { Dice, Face, Program } from '../engine/index.ts';
import { facesWords as words, termAFarkleWords } from './generated/en.ts';
import { chain, list, type Message, type Value } from './message.ts';

/** "2, 2, 5". A face is a name, so 1000 takes no comma. */
export const faceList = (dice: Dice): Value => list(dice.map(String), 'comma');

/** "6, then 5, then 4". */
export const facesInOrder = (dice: Dice): Value => chain(dice.map(String), words.inOrder);

const startsWithVowel = (text: string): boolean => /^([aeiou8]|(1[18]|[fhlmnrsx])$)/i.test(text);

/** "a 5", "an 8", "an L". */
export const withArticle = (face: Face): Message =>
  words.withArticle({ face: `${face}`, vowel: startsWithVowel(`${face}`) });

/** "5s", "W’s". */
export const facePlural = (face: Face): Message =>
  words.plural({ face: `${face}`, letter: /^\D$/.test(`${face}`) });

/** In the family's own word: "a zonk". */
export const aFarkle = ({ farkleWord: word }: Pick<Program, 'farkleWord'>): Message =>
  termAFarkleWords({ word, vowel: startsWithVowel(word) });
