import type { Kind } from './meaning.ts';

const POINTS = 'a number, such as 500 or 10,000';
const WEIGHTS = 'a number from 1 to 1,000,000 for each side, such as 6 1 6 1 6 1';
const SWITCH = 'on or off';

/** What each kind of statement takes after its sign, in the order of the canonical text. */
export const TAKES: Record<Kind, string> = {
  'based on': 'the name of a built-in game',
  game: 'a name',
  note: 'a sentence',
  'call a farkle': 'a word',
  players: 'how many may play: 3 or more, 2 to 6, or 4',
  turns: 'one at a time, or together',
  die: '2 to 20 numbers or words that mean nothing else here, such as 1 2 3 4 5 star',
  dice: 'a number from 1 to 10, or kinds of die, such as 4 white, 1 black',
  'dice set': '1 to 10 dice in all, each kind once, such as 4 white, 1 black',
  cup: 'up to 100 dice, each kind once, such as 6 green, 4 yellow, 3 red',
  faces:
    '2 to 20 numbers or words that mean nothing else here, such as 1 to 8, or L C R dot dot dot',
  weights: WEIGHTS,
  'weights of': WEIGHTS,
  'value of': 'a number',
  wild: 'a face',
  rolls: 'a number from 1 up, an amount, or any',
  tokens: 'a number',
  kitty: 'a number',
  tiles: 'up to 12 different numbers from 1 up, such as 1 to 9',
  'dice to roll': 'all, one per token, an amount from 1 up, or a range such as 1 to 10',
  keep: 'scoring dice, all scoring dice, at least one die, exactly one die, any dice, all or none, or nothing',
  farkles: SWITCH,
  counter: 'the number that it starts at, such as 3, or 0 each turn, or 0 each round',
  line: 'an amount, such as 500 or 100 x face',
  qualify: 'dice, such as 1 and 4, or 6 then 5 then 4',
  score: 'an amount, such as sum of all dice',
  hand: 'an amount, such as sum of all dice, or pair = 100 x face',
  box: 'an amount, such as sum of 1s, or full house = 25',
  section: 'its first and last box, such as Ones to Sixes',
  bonus: 'terms such as 35 when Upper reaches 63',
  column: 'plain, x 2, first roll only, or either top to bottom or bottom to top',
  'joker box': 'the name of a box',
  joker: 'forced, free or off',
  'joker bonus': POINTS,
  meld: POINTS,
  minimum: POINTS,
  'stop only if': 'a condition, such as turn points are at least 300',
  'roll only if': 'a condition, such as turn points are less than 150',
  'keep only if': 'a condition, such as dice kept are at least 2',
  'hot dice': 'optional, forced or off',
  insurance: SWITCH,
  piggyback: 'on, once melded or off',
  when: 'an effect, such as lose 500, farkle, win the game or pass a token left',
  greedy: SWITCH,
  'buck up': SWITCH,
  'negative totals': SWITCH,
  ante: 'a number',
  'round length': 'one turn each, or until won',
  'round starter': 'first seat, next player, last winner or last loser',
  'round winner': 'highest score or lowest score',
  'tied round': 'nobody wins, shared, split or ride, or the tied play again',
  'tied losers': 'all lose, or play again',
  winner:
    'highest total, lowest total, most rounds won, most tokens, first to win 3 rounds, last player with tokens, holder of the last token, last player in, or most or fewest of a counter',
  rounds: 'a number from 1 up, or until called',
  target: POINTS,
  knock: 'automatic or optional',
  'last round':
    'one turn each, roll until ahead, one roll each, finish the round, until the lead holds or none',
  tie: 'shared, or else first to get there, last to get there, highest total, most or fewest of a counter and, last of all, the tied play on, joined by “, then”',
  example: 'dice and what they pay, such as 1 1 5 = 250',
};

export const TOGGLES = ['greedy', 'insurance', 'buck up'] as const;
export type Toggle = (typeof TOGGLES)[number];

/** The kinds at which the canonical text starts a new paragraph. */
export const PARAGRAPHS: readonly Kind[] = [
  'counter',
  'line',
  'qualify',
  'section',
  'meld',
  'when',
  'ante',
  'example',
];
