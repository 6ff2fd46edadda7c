import type { Kind } from './meaning.ts';

const POINTS = 'a number, such as 500 or 10,000';
const SWITCH = 'on or off';

/** What each kind of statement takes after its sign, in the order of the canonical text. */
export const TAKES: Record<Kind, string> = {
  'based on': 'the name of a built-in game',
  game: 'a name',
  note: 'a sentence',
  'call a farkle': 'a word',
  players: 'how many may play: 3 or more, 2 to 6, or 4',
  dice: 'a number from 1 to 10',
  faces:
    '2 to 20 numbers or words that mean nothing else here, such as 1 to 8, or L C R dot dot dot',
  rolls: 'a number from 1 up, or any',
  tokens: 'a number',
  'dice to roll': 'all or one per token',
  keep: 'scoring dice, all scoring dice, at least one die, exactly one die, any dice or nothing',
  line: 'an amount, such as 500 or 100 x face',
  qualify: 'dice, such as 1 and 4, or 6 then 5 then 4',
  score: 'an amount, such as sum of all dice',
  box: 'an amount, such as sum of 1s, or full house = 25',
  section: 'its first and last box, such as Ones to Sixes',
  bonus: 'terms such as 35 when Upper reaches 63',
  'joker box': 'the name of a box',
  joker: 'forced, free or off',
  'joker bonus': POINTS,
  meld: POINTS,
  minimum: POINTS,
  'stop only if': 'a condition, such as turn points are at least 300',
  'hot dice': 'optional, forced or off',
  insurance: SWITCH,
  piggyback: 'on, once melded or off',
  when: 'an effect, such as lose 500, farkle, win the game or pass a token left',
  greedy: SWITCH,
  'buck up': SWITCH,
  'negative totals': SWITCH,
  ante: 'a number',
  'round starter': 'first seat, next player or last winner',
  'round winner': 'highest score or lowest score',
  'tied round': 'nobody wins, shared, or split or ride',
  winner:
    'highest total, lowest total, most rounds won, most tokens, first to win 3 rounds, last player with tokens or holder of the last token',
  rounds: 'a number from 1 up, or until called',
  target: POINTS,
  knock: 'automatic or optional',
  'last round':
    'one turn each, roll until ahead, one roll each, finish the round, until the lead holds or none',
  tie: 'first to get there or shared',
  example: 'dice and what they pay, such as 1 1 5 = 250',
};

export const TOGGLES = ['greedy', 'insurance', 'buck up'] as const;
export type Toggle = (typeof TOGGLES)[number];

/** The kinds at which the canonical text starts a new paragraph. */
export const PARAGRAPHS: readonly Kind[] = [
  'line',
  'qualify',
  'section',
  'meld',
  'when',
  'ante',
  'example',
];
