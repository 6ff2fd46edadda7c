import { scoreboard } from '../../engine/index.ts';
import type { Kind, Rules, Values, Effect } from '../../language/index.ts';

/** A valid line, what it does, and the games in which it can take effect. */
export interface Phrase {
  readonly line: string;
  readonly meaning: string;
  /** Its heading in the list of rules to pick from. Without one it is only offered as one types. */
  readonly topic?: string;
  readonly fits: Fits;
}

type Fits = (rules: Rules) => boolean;

const all =
  (...tests: Fits[]): Fits =>
  (rules) =>
    tests.every((test) => test(rules));
const any =
  (...tests: Fits[]): Fits =>
  (rules) =>
    tests.some((test) => test(rules));
const not =
  (test: Fits): Fits =>
  (rules) =>
    !test(rules);
/** Whether a setting is in force; with a `value`, whether it is that. */
const has =
  <Name extends keyof Values>(name: Name, value?: Values[Name]): Fits =>
  ({ settings }) =>
    value ? (settings as Values)[name] === value : !!settings[name];
const dice =
  (least: number): Fits =>
  (rules) =>
    rules.dice >= least && ordinary(rules);

const always: Fits = () => true;
const ordinary: Fits = ({ sides }) => sides.join() === '1,2,3,4,5,6';
const fewDice: Fits = (rules) => rules.dice <= 6;
const lines: Fits = ({ scoring }) => scoring.kind === 'lines';
const hand: Fits = ({ scoring }) => scoring.kind === 'hand';
const sheet: Fits = ({ scoring }) => scoring.kind === 'sheet';
const byTotal: Fits = (rules) => scoreboard(rules).measure === 'total';
const tokens = has('tokens');
const target = has('target');
const qualifies = has('qualify');
const roundWinners = has('round winner');
const passing = all(tokens, not(has('ante')));
const jokers = all(has('joker box'), not(has('joker', 'off')));
const chased = any(
  has('last round', 'roll until ahead'),
  has('last round', 'until the lead holds'),
);

const under =
  (topic?: string) =>
  (fits: Fits, meanings: Record<string, string>): Phrase[] =>
    Object.entries(meanings).map(([line, meaning]) => ({ line, meaning, topic, fits }));

const TOPICS = [
  'Winning',
  'What scores',
  'A turn',
  'Good and bad luck',
  'Tokens',
  'The game',
] as const;
const winning = under(TOPICS[0]);
const scoring = under(TOPICS[1]);
const turn = under(TOPICS[2]);
const luck = under(TOPICS[3]);
const chips = under(TOPICS[4]);
const game = under(TOPICS[5]);

/** What is offered for each kind of statement. */
export const PHRASES: Record<Kind, readonly Phrase[]> = {
  target: [
    ...winning(target, { 'target: 5,000': 'the score to play to' }),
    ...winning(all(target, not(chased)), { 'target: exactly 5,000': 'going over scores nothing' }),
  ],
  knock: winning(target, {
    'knock: automatic': 'reaching the target starts the last round',
    'knock: optional': 'at the target you may play on',
  }),
  'last round': [
    ...winning(target, {
      'last round: one turn each': 'everyone else gets a last turn',
      'last round: none': 'the first to the target wins at once',
      'last round: finish the round': 'all get the same number of turns',
      'last round: until the lead holds': 'whoever goes ahead must be chased too',
    }),
    ...winning(all(target, lines), {
      'last round: roll until ahead': 'chasers may not bank while behind',
      'last round: one roll each': 'chasers get a single roll',
    }),
  ],
  tie: winning(target, {
    'tie: shared': 'equal totals both win',
    'tie: first to get there': 'the earlier of equal totals wins',
  }),
  rounds: winning(any(lines, hand), {
    'rounds: 10': 'stop after this many turns each',
    'rounds: until called': 'stop whenever you like',
  }),
  winner: [
    ...winning(all(hand, not(tokens)), { 'winner: first to win 5 rounds': 'a longer match' }),
    ...winning(all(hand, has('rounds')), { 'winner: most rounds won': 'rounds count, not points' }),
    ...winning(all(tokens, has('rounds')), { 'winner: most tokens': 'the richest wins' }),
    ...winning(all(sheet, byTotal), {
      'winner: lowest total': 'the fewest points win',
      'winner: highest total': 'the most win',
    }),
    ...chips(all(passing, dice(3)), {
      'winner: last player with tokens': 'play until the others have none',
      'winner: holder of the last token': 'play until one token is left',
    }),
  ],
  'round winner': winning(roundWinners, {
    'round winner: lowest score': 'the low hand takes the round',
  }),
  'round starter': [
    ...winning(roundWinners, { 'round starter: last winner': 'the winner goes first next' }),
    ...winning(not(passing), { 'round starter: next player': 'take turns going first' }),
  ],
  'tied round': [
    ...winning(roundWinners, {
      'tied round: shared': 'all who tie win the round',
      'tied round: nobody wins': 'a tie counts for nobody',
    }),
    ...winning(all(roundWinners, tokens), { 'tied round: split or ride': 'those who tie decide' }),
  ],
  line: [
    ...scoring(all(lines, dice(3)), {
      '1s = 100': 'each single 1',
      '5s = 50': 'each single 5',
      'three of a kind = 100 x face': 'three 4s make 400',
      'three 1s = 1,000': 'in place of three of a kind',
      'pair in 2 dice = 100': 'doubles on the last two dice',
    }),
    ...scoring(all(lines, dice(5)), {
      'four of a kind = 2,000': 'any four alike',
      'five of a kind = 4,000': 'any five alike',
      'full house = 1,500': 'three alike and a pair',
      'straight = 2,000': 'all the dice in a row',
      'run of 5 = 750': 'a short straight: any five in a row',
    }),
    ...scoring(all(lines, dice(6)), {
      'six of a kind = 8,000': 'all six alike',
      'three pairs = 1,500': 'such as 2 2 3 3 6 6',
      'two triples = 2,500': 'such as 2 2 2 4 4 4',
      'four of a kind and a pair = 2,500': 'such as 3 3 3 3 6 6',
      'no score in 6 dice = 500': 'a roll of nothing scores after all',
    }),
  ],
  score: [
    ...scoring(hand, { 'score: sum of all dice': 'every die counts' }),
    ...scoring(all(hand, dice(3)), { 'score: sum of all dice - sum of 3s': '3s count nothing' }),
    ...scoring(all(qualifies, dice(3)), {
      'score: sum of the other dice': 'the qualifying dice do not count',
    }),
  ],
  qualify: scoring(all(qualifies, dice(3)), { 'qualify: 2 and 4': 'no score without these dice' }),
  box: scoring(all(sheet, dice(5)), {
    'box Two Pairs: two pairs = sum': 'a box that pays the dice matched',
    'box Full House: full house = 30': 'a box with a fixed score',
    'box Second Chance: sum of all dice': 'a box for any dice',
    'box Chance: off': 'takes a box off the sheet',
  }),
  section: scoring(all(sheet, dice(5)), {
    'section Low: Ones to Threes': 'a subtotal of some boxes',
  }),
  bonus: scoring(all(sheet, dice(5)), {
    'bonus Upper Bonus: 50 when Upper reaches 63': 'paid once, on a subtotal',
  }),
  joker: scoring(jokers, {
    'joker: forced': 'a joker must take its own number’s box',
    'joker: free': 'a joker goes in any open box',
    'joker: off': 'no jokers',
  }),
  'joker bonus': scoring(jokers, { 'joker bonus: 50': 'for each further five alike' }),
  'joker box': scoring(jokers, { 'joker box: Yacht•Sea': 'the box whose pattern makes a joker' }),
  meld: turn(lines, {
    'meld: 500': 'needed to open, or get on the board',
    'meld: off': 'no opening score is needed',
  }),
  minimum: turn(lines, { 'minimum: 300': 'needed every time that you bank' }),
  'stop only if': [
    ...turn(lines, { 'stop only if turn points are a multiple of 100': 'a condition for banking' }),
    ...turn(all(lines, dice(3)), {
      'stop only if dice left are at most 2': 'no banking with many dice in hand',
    }),
  ],
  keep: [
    ...turn(lines, {
      'keep: all scoring dice': 'every die that scores must be kept',
      'keep: scoring dice': 'keep as few scoring dice as you like',
    }),
    ...turn(all(hand, not(has('keep', 'any dice'))), {
      'keep: at least one die': 'set some aside after each roll',
      'keep: exactly one die': 'set one aside after each roll',
    }),
    ...turn(all(hand, has('rolls')), { 'keep: any dice': 'hold dice, and let them go' }),
  ],
  'hot dice': [
    ...turn(lines, {
      'hot dice: optional': 'all dice scored: you may roll on',
      'hot dice: off': 'all dice scored: the turn is over',
    }),
    ...turn(all(lines, dice(3)), { 'hot dice: forced': 'all dice scored: you must roll on' }),
  ],
  piggyback: turn(lines, {
    'piggyback: on': 'build on the last player’s turn',
    'piggyback: once melded': 'the same, once on the board',
  }),
  insurance: turn(lines, { 'insurance: on': 'halve the turn to roll hot dice safely' }),
  rolls: turn(any(lines, sheet), { 'rolls: 4': 'the most rolls in a turn' }),
  when: [
    ...scoring(all(hand, dice(3)), {
      'when you finish with three of a kind: gain 10': 'a bonus on the total',
    }),
    ...turn(all(lines, dice(3)), {
      'when you get hot dice: gain 100': 'a bonus for using every die',
    }),
    ...luck(lines, {
      'when you farkle: lose 100': 'a penalty for every farkle',
      'when you farkle 3 times in a row: lose 500': 'a penalty for a bad run',
      "when you land on a rival's total: they go back to their previous total": 'bumping',
    }),
    ...luck(all(lines, dice(4)), { 'when you roll four 2s: farkle': 'an unlucky roll' }),
    ...luck(dice(5), {
      'when you roll five of a kind on the first roll: win the game': 'an instant win',
    }),
    ...luck(all(qualifies, tokens), {
      'when you fail to qualify: put a token in the kitty': 'a fine',
    }),
    ...chips(all(passing, dice(3)), {
      'for each 1: take a token from a rival': 'a wild face',
      'for each 2: pass a token left': 'to the next player',
      'for each 3: pass a token right': 'to the player before',
      'for each 6: put a token in the kitty': 'into the center',
      'when you roll three 1s: take the kitty': 'a jackpot',
    }),
  ],
  greedy: luck(lines, { 'greedy: on': 'three farkles running lose everything' }),
  'buck up': luck(lines, { 'buck up: on': 'a consolation for farkling with all the dice' }),
  'negative totals': luck(lines, { 'negative totals: on': 'penalties can take you below 0' }),
  'call a farkle': luck(lines, { 'call a farkle: zilch': 'your word for it' }),
  tokens: chips(tokens, { 'tokens: 5': 'how many chips each player starts with' }),
  ante: chips(all(tokens, hand), { 'ante: 2': 'paid into the pot each round' }),
  'dice to roll': chips(all(passing, dice(3)), {
    'dice to roll: one per token': 'fewer tokens, fewer dice',
    'dice to roll: all': 'however few tokens you hold',
  }),
  game: game(always, { 'game: Our house rules': 'its name' }),
  note: game(always, {
    'note: A die off the table is rolled again.': 'a sentence for the rule card',
  }),
  players: game(always, { 'players: 3 to 6': 'how many may play' }),
  dice: game(all(fewDice, not(has('example'))), { 'dice: 6': 'how many dice' }),
  faces: game(ordinary, { 'faces: 1 to 8': 'the sides of each die: numbers or words' }),
  example: game(all(lines, dice(3)), {
    'example: 1 5 = 150': 'checks your rules, and goes on the card',
  }),
  'based on': under()(always, { 'based on: farkle': 'start from a built-in game' }),
};

/** What is offered for each kind of effect, and in which games or lines it can stand. */
export const EFFECTS: Record<Effect['kind'], [words: string, needs?: 'tokens' | 'landing']> = {
  gain: ['gain 500'],
  lose: ['lose 500'],
  'lose all': ['lose all points'],
  farkle: ['farkle'],
  win: ['win the game'],
  'send back': ['they go back to their previous total', 'landing'],
  'pass left': ['pass a token left', 'tokens'],
  'pass right': ['pass a token right', 'tokens'],
  'feed kitty': ['put a token in the kitty', 'tokens'],
  'take token': ['take a token from a rival', 'tokens'],
  'take kitty': ['take the kitty', 'tokens'],
};

/** The house rules that hang on earlier turns, and so have no part in a turn taken by itself. */
export const ACROSS_TURNS: readonly Kind[] = ['meld', 'piggyback', 'greedy', 'buck up'];

/** Topic by topic. Without rules to go by, all of them. */
export const phrasesFor = (rules: Rules | undefined): Phrase[] => {
  const phrases = Object.values(PHRASES)
    .flat()
    .filter(({ fits }) => !rules || fits(rules));
  return [...TOPICS, undefined].flatMap((name) => phrases.filter(({ topic }) => topic === name));
};

/** For each way of scoring, a line in a family's own words that the checker can mend. */
export const LOOSE = {
  lines: 'play to 5000',
  hand: 'first to win 5 rounds',
  sheet: '4 rolls per turn',
  none: 'everyone starts with 5 chips',
};
