import { traits } from '../../engine/index.ts';
import type { Rules } from '../../language/index.ts';

/** A valid line, what it does, and the games in which it can take effect. */
export interface Phrase {
  readonly line: string;
  readonly meaning: string;
  readonly topic: string;
  readonly fits: Fits;
}

type Fits = (rules: Rules) => boolean;

const always: Fits = () => true;
const ordinary: Fits = ({ sides }) => sides.join() === '1,2,3,4,5,6';
const lines: Fits = ({ scoring }) => scoring.kind === 'lines';
const hand: Fits = ({ scoring }) => scoring.kind === 'hand';
const sheet: Fits = ({ scoring }) => scoring.kind === 'sheet';
const tokens: Fits = (rules) => rules.tokens > 0;
const passing: Fits = (rules) => tokens(rules) && !rules.rounds.ante;
const target: Fits = ({ ending }) => !!ending.target;
const qualifies: Fits = ({ scoring }) => scoring.kind === 'hand' && scoring.qualify.length > 0;
const jokers: Fits = ({ scoring }) => scoring.kind === 'sheet' && !!scoring.joker;
const roundWinners: Fits = (rules) => traits(rules).roundsWon;
const byTotal: Fits = (rules) => traits(rules).measure === 'total';
const dice =
  (least: number): Fits =>
  (rules) =>
    rules.dice >= least && ordinary(rules);
const all =
  (...tests: Fits[]): Fits =>
  (rules) =>
    tests.every((test) => test(rules));

const topic = (name: string, ...groups: [Fits, Record<string, string>][]): Phrase[] =>
  groups.flatMap(([fits, meanings]) =>
    Object.entries(meanings).map(([line, meaning]) => ({ line, meaning, topic: name, fits })),
  );

const scoring = topic(
  'What scores',
  [
    all(lines, dice(3)),
    {
      '1s = 100': 'each single 1',
      '5s = 50': 'each single 5',
      'three of a kind = 100 x face': 'three 4s make 400',
      'three 1s = 1,000': 'in place of three of a kind',
      'pair in 2 dice = 100': 'doubles on the last two dice',
    },
  ],
  [
    all(lines, dice(5)),
    {
      'four of a kind = 2,000': 'any four alike',
      'five of a kind = 4,000': 'any five alike',
      'full house = 1,500': 'three alike and a pair',
      'straight = 2,000': 'all the dice in a row',
      'run of 5 = 750': 'a short straight: any five in a row',
    },
  ],
  [
    all(lines, dice(6)),
    {
      'six of a kind = 8,000': 'all six alike',
      'three pairs = 1,500': 'such as 2 2 3 3 6 6',
      'two triples = 2,500': 'such as 2 2 2 4 4 4',
      'four of a kind and a pair = 2,500': 'such as 3 3 3 3 6 6',
      'no score in 6 dice = 500': 'a roll of nothing scores after all',
    },
  ],
  [hand, { 'score: sum of all dice': 'every die counts' }],
  [
    all(hand, dice(3)),
    {
      'score: sum of all dice - sum of 3s': '3s count nothing',
      'when you finish with three of a kind: gain 10': 'a bonus on the total',
    },
  ],
  [
    all(qualifies, dice(3)),
    {
      'qualify: 2 and 4': 'no score without these dice',
      'score: sum of the other dice': 'the qualifying dice do not count',
    },
  ],
  [
    all(sheet, dice(5)),
    {
      'box Two Pairs: two pairs = sum': 'a box that pays the dice matched',
      'box Full House: full house = 30': 'a box with a fixed score',
      'box Second Chance: sum of all dice': 'a box for any dice',
      'box Chance: off': 'takes a box off the sheet',
      'section Low: Ones to Threes': 'a subtotal of some boxes',
      'bonus Upper Bonus: 50 when Upper reaches 63': 'paid once, on a subtotal',
    },
  ],
  [
    jokers,
    {
      'joker: forced': 'a joker must take its own number’s box',
      'joker: free': 'a joker goes in any open box',
      'joker: off': 'no jokers',
      'joker bonus: 50': 'for each further five alike',
      'joker box: Yacht•Sea': 'the box whose pattern makes a joker',
    },
  ],
);

const turn = topic(
  'A turn',
  [
    lines,
    {
      'meld: 500': 'needed to open, or get on the board',
      'meld: off': 'no opening score is needed',
      'minimum: 300': 'needed every time that you bank',
      'stop only if turn points are a multiple of 100': 'a condition for banking',
      'keep: all scoring dice': 'every die that scores must be kept',
      'keep: scoring dice': 'keep as few scoring dice as you like',
      'hot dice: optional': 'all dice scored: you may roll on',
      'hot dice: off': 'all dice scored: the turn is over',
      'piggyback: on': 'build on the last player’s turn',
      'piggyback: once melded': 'the same, once on the board',
      'insurance: on': 'halve the turn to roll hot dice safely',
    },
  ],
  [
    all(lines, dice(3)),
    {
      'hot dice: forced': 'all dice scored: you must roll on',
      'stop only if dice left are at most 2': 'no banking with many dice in hand',
      'when you get hot dice: gain 100': 'a bonus for using every die',
    },
  ],
  [(rules) => lines(rules) || sheet(rules), { 'rolls: 4': 'the most rolls in a turn' }],
  [
    (rules) => hand(rules) && rules.keeping !== 'any dice',
    {
      'keep: at least one die': 'set some aside after each roll',
      'keep: exactly one die': 'set one aside after each roll',
    },
  ],
  [(rules) => hand(rules) && !!rules.rolls, { 'keep: any dice': 'hold dice, and let them go' }],
);

const luck = topic(
  'Good and bad luck',
  [
    lines,
    {
      'when you farkle: lose 100': 'a penalty for every farkle',
      'when you farkle 3 times in a row: lose 500': 'a penalty for a bad run',
      'greedy: on': 'three farkles running lose everything',
      'buck up: on': 'a consolation for farkling with all the dice',
      'negative totals: on': 'penalties can take you below 0',
      "when you land on a rival's total: they go back to their previous total": 'bumping',
      'call a farkle: zilch': 'your word for it',
    },
  ],
  [all(lines, dice(4)), { 'when you roll four 2s: farkle': 'an unlucky roll' }],
  [dice(5), { 'when you roll five of a kind on the first roll: win the game': 'an instant win' }],
  [all(qualifies, tokens), { 'when you fail to qualify: put a token in the kitty': 'a fine' }],
);

const passes = topic(
  'Tokens',
  [tokens, { 'tokens: 5': 'how many chips each player starts with' }],
  [all(tokens, hand), { 'ante: 2': 'paid into the pot each round' }],
  [
    all(passing, dice(3)),
    {
      'for each 1: take a token from a rival': 'a wild face',
      'for each 2: pass a token left': 'to the next player',
      'for each 3: pass a token right': 'to the player before',
      'for each 6: put a token in the kitty': 'into the center',
      'when you roll three 1s: take the kitty': 'a jackpot',
      'dice to roll: one per token': 'fewer tokens, fewer dice',
      'dice to roll: all': 'however few tokens you hold',
      'winner: last player with tokens': 'play until the others have none',
      'winner: holder of the last token': 'play until one token is left',
    },
  ],
);

const winning = topic(
  'Winning',
  [
    target,
    {
      'target: 5,000': 'the score to play to',
      'knock: automatic': 'reaching the target starts the last round',
      'knock: optional': 'at the target you may play on',
      'last round: one turn each': 'everyone else gets a last turn',
      'last round: none': 'the first to the target wins at once',
      'last round: finish the round': 'all get the same number of turns',
      'last round: until the lead holds': 'whoever goes ahead must be chased too',
      'tie: shared': 'equal totals both win',
      'tie: first to get there': 'the earlier of equal totals wins',
    },
  ],
  [
    all(target, lines),
    {
      'last round: roll until ahead': 'chasers may not bank while behind',
      'last round: one roll each': 'chasers get a single roll',
    },
  ],
  [
    (rules) => target(rules) && !/ahead|holds/.test(rules.ending.target!.lastRound),
    { 'target: exactly 5,000': 'going over scores nothing' },
  ],
  [
    (rules) => lines(rules) || hand(rules),
    {
      'rounds: 10': 'stop after this many turns each',
      'rounds: until called': 'stop whenever you like',
    },
  ],
  [(rules) => hand(rules) && !tokens(rules), { 'winner: first to win 5 rounds': 'a longer match' }],
  [
    (rules) => hand(rules) && !!rules.ending.rounds,
    { 'winner: most rounds won': 'rounds count, not points' },
  ],
  [
    (rules) => tokens(rules) && !!rules.ending.rounds,
    { 'winner: most tokens': 'the richest wins' },
  ],
  [
    all(sheet, byTotal),
    { 'winner: lowest total': 'the fewest points win', 'winner: highest total': 'the most win' },
  ],
  [
    roundWinners,
    {
      'round winner: lowest score': 'the low hand takes the round',
      'round starter: last winner': 'the winner goes first next',
      'tied round: shared': 'all who tie win the round',
      'tied round: nobody wins': 'a tie counts for nobody',
    },
  ],
  [all(roundWinners, tokens), { 'tied round: split or ride': 'those who tie decide' }],
  [(rules) => !passing(rules), { 'round starter: next player': 'take turns going first' }],
);

const game = topic(
  'The game',
  [
    always,
    {
      'game: Our house rules': 'its name',
      'note: A die off the table is rolled again.': 'a sentence for the rule card',
      'players: 3 to 6': 'how many may play',
    },
  ],
  [(rules) => rules.dice <= 6 && !rules.examples.length, { 'dice: 6': 'how many dice' }],
  [ordinary, { 'faces: 1 to 8': 'the sides of each die: numbers or words' }],
  [all(lines, dice(3)), { 'example: 1 5 = 150': 'checks your rules, and goes on the card' }],
);

export const PHRASES: readonly Phrase[] = [
  ...winning,
  ...scoring,
  ...turn,
  ...luck,
  ...passes,
  ...game,
];

/** Without rules to go by, all of them. */
export const phrasesFor = (rules: Rules | undefined): Phrase[] =>
  PHRASES.filter(({ fits }) => !rules || fits(rules));

/** For each way of scoring, a line in a family's own words that the checker can mend. */
export const LOOSE = {
  lines: 'play to 5000',
  hand: 'first to win 5 rounds',
  sheet: '4 rolls per turn',
  none: 'everyone starts with 5 chips',
};
