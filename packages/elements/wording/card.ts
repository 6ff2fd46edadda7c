import type { Bonus, Example, Face, Rules } from '../../engine/index.ts';
import { amountWords, capital, diceCount, patternWords } from './card-terms.ts';
import { effectsWords, houseSentences, howOften, turnSentences } from './card-turn.ts';
import { winningSentences } from './card-winning.ts';
import { number, plural } from './format.ts';

export type { Sentences } from './card-turn.ts';

export const card = {
  scoring: 'What scores',

  says: 'What the dice say',
  turn: 'A turn',
  house: 'House rules',
  winning: 'Winning',
  notes: 'Notes',
  examples: 'Examples',
  dice: 'Dice',
  points: 'Points',
  effect: 'What you do',
  sides: 'The sides of each die:',
  anyHand: 'Any hand',
  qualified: 'With',
  unqualified: 'Without them',
  stillScores: 'but they count as scoring dice',
  bestSplit: 'Each die counts once, in the way that pays most.',
  bestOption: 'Where a box can be scored in several ways, the best counts.',
  facts: ({ players: { min, max }, dice, tokens }: Rules): string =>
    `${min === max ? plural(min, 'player') : `${min} ${max ? `to ${max}` : 'or more'} players`} · ${diceCount(dice)}${
      tokens ? ` · ${plural(tokens, 'token')} each` : ''
    }`,
  /** A pattern at the head of a row, where "one 5" stands for every 5. */
  row: (pattern: string): string => capital(pattern.replace(/^one /, 'each ').replace(/^a /, '')),
  /** A pattern that fires once, however often it is in the roll. */
  rolled: (pattern: string): string => capital(pattern.replace(/^one /, 'any ')),
  each: (face: Face): string => `Each ${face}`,

  pictured: (points: number): string => `these dice: ${number(points)}`,
  bonus: ({ reaches }: Bonus, first: string, last: string): string =>
    `when ${first} to ${last} add up to ${number(reaches)} or more`,
  example: ({ points, box }: Example, { farkleWord }: Rules): string =>
    points === 'farkle' ? capital(farkleWord) : number(points) + (box ? ` in ${box}` : ''),
  capital,
  amount: amountWords,
  pattern: patternWords,
  effects: effectsWords,
  howOften,
  turnSentences,
  houseSentences,
  winningSentences,
};
