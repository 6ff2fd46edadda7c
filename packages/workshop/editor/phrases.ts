import { hasFarkles, scoreboard } from '../../engine/index.ts';
import type { Kind, Rules, Values } from '../../language/index.ts';
import { namesIn } from './names.ts';

/** A valid line, and what it does. */
export interface Phrase {
  readonly line: string;
  readonly meaning: string;
  /** Its heading in the list of rules to pick from. Without one it is only offered as one types. */
  readonly topic?: string;
}

export const TOPICS = [
  'Winning',
  'What scores',
  'A turn',
  'Good and bad luck',
  'Tokens',
  'Lives and counters',
  'The dice',
  'The game',
];

/** For each kind of statement, lines that suit this sort of game: the checker has the last word. Without rules, all. */
export function phrasesByKind(rules?: Rules): Record<Kind, readonly Phrase[]> {
  const under =
    (topic?: string) =>
    (fits: unknown, meanings: Record<string, string>): Phrase[] =>
      rules && !fits
        ? []
        : Object.entries(meanings).map(([line, meaning]) => ({ line, meaning, topic }));
  const [winning, scoring, turn] = [under(TOPICS[0]), under(TOPICS[1]), under(TOPICS[2])];
  const [luck, chips, counting] = [under(TOPICS[3]), under(TOPICS[4]), under(TOPICS[5])];
  const [equipment, game] = [under(TOPICS[6]), under(TOPICS[7])];

  const settings: Values = rules?.settings ?? {};
  const { target, tokens, qualify, rounds, rolls, keep, example, dice: count = 0 } = settings;
  const ordinary = rules?.sides.join() === '1,2,3,4,5,6';
  const dice = (least: number): boolean => ordinary && count >= least;
  const [lines, hand, sheet] = ['lines', 'hand', 'sheet'].map((way) => way === rules?.scoring.kind);
  const byTotal = rules && scoreboard(rules).measure === 'total';
  const roundWinners = settings['round winner'];
  const passing = tokens && !settings.ante;
  const jokers = settings['joker box'] && settings.joker !== 'off';
  const farkles = rules && hasFarkles(rules);
  const names = namesIn(rules?.lines.join('\n') ?? '');
  const [counter = 'lives', another] = names.ownCounters;
  const counted = names.ownCounters[0];
  const fresh = (...choices: string[]): string =>
    choices.find((name) => !names.counters.includes(name)) ?? choices[0]!;
  const [die = 'red'] = names.dice;
  const dieSides = rules?.kinds?.[0]?.sides ?? rules?.sides ?? [1, 2, 3, 4, 5, 6];
  const loaded = dieSides.map((_, at) => (at ? 1 : 3)).join(' ');
  const [face = 1] = rules?.sides ?? [];
  const word = rules ? rules.sides.find((side) => typeof side === 'string') : 'J';

  return {
    target: winning(target, {
      'target: 5,000': 'the score to play to',
      'target: exactly 5,000': 'going over scores nothing',
    }),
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
      ...winning(target && lines, {
        'last round: roll until ahead': 'chasers may not bank while behind',
        'last round: one roll each': 'chasers get a single roll',
      }),
    ],
    tie: [
      ...winning(true, {
        'tie: shared': 'all who tie win',
        'tie: the tied play on': 'ties are played out',
      }),
      ...winning(target, {
        'tie: first to get there': 'the earlier of equal totals wins',
        'tie: last to get there': 'the later of equal totals wins',
      }),
      ...winning(!byTotal && (lines || hand || sheet), {
        'tie: highest total': 'points settle a tie',
      }),
      ...counting(counted, { [`tie: most ${another ?? counter}`]: 'a counter settles a tie' }),
    ],
    rounds: winning(lines || hand, {
      'rounds: 10': 'stop after this many turns each',
      'rounds: until called': 'stop whenever you like',
    }),
    winner: [
      ...winning(hand && !tokens, { 'winner: first to win 5 rounds': 'a longer match' }),
      ...winning(hand && rounds, { 'winner: most rounds won': 'rounds count, not points' }),
      ...winning(tokens && rounds, { 'winner: most tokens': 'the richest wins' }),
      ...winning(sheet && byTotal, {
        'winner: lowest total': 'the fewest points win',
        'winner: highest total': 'the most win',
      }),
      ...chips(passing && dice(3), {
        'winner: last player with tokens': 'play until the others have none',
        'winner: holder of the last token': 'play until one token is left',
      }),
      ...winning(true, { 'winner: last player in': 'play until the others are out' }),
      ...counting(counted, {
        [`winner: most ${counter}`]: 'a counter decides the game',
        [`winner: fewest ${counter}`]: 'the lowest count wins',
      }),
    ],
    'round winner': winning(roundWinners, {
      'round winner: lowest score': 'the low hand takes the round',
    }),
    'round starter': [
      ...winning(roundWinners, {
        'round starter: last winner': 'the winner goes first next',
        'round starter: last loser': 'the loser goes first next',
      }),
      ...winning(!passing, { 'round starter: next player': 'take turns going first' }),
    ],
    'tied round': [
      ...winning(roundWinners, {
        'tied round: shared': 'all who tie win the round',
        'tied round: nobody wins': 'a tie counts for nobody',
        'tied round: the tied play again': 'a roll-off for the round',
      }),
      ...winning(roundWinners && tokens, { 'tied round: split or ride': 'those who tie decide' }),
    ],
    'tied losers': winning(roundWinners, {
      'tied losers: play again': 'a roll-off for last place',
      'tied losers: all lose': 'all who tie for last lose the round',
    }),
    'round length': winning(roundWinners, {
      'round length: until won': 'turns go round until a line says “win the round”',
    }),
    line: [
      ...scoring(lines && dice(3), {
        '1s = 100': 'each single 1',
        '5s = 50': 'each single 5',
        'three of a kind = 100 x face': 'three 4s make 400',
        'three 1s = 1,000': 'in place of three of a kind',
        'pair in 2 dice = 100': 'doubles on the last two dice',
      }),
      ...scoring(lines && dice(5), {
        'four of a kind = 2,000': 'any four alike',
        'five of a kind = 4,000': 'any five alike',
        'full house = 1,500': 'three alike and a pair',
        'straight = 2,000': 'all the dice in a row',
        'run of 5 = 750': 'a short straight: any five in a row',
      }),
      ...scoring(lines && dice(6), {
        'six of a kind = 8,000': 'all six alike',
        'three pairs = 1,500': 'such as 2 2 3 3 6 6',
        'two triples = 2,500': 'such as 2 2 2 4 4 4',
        'four of a kind and a pair = 2,500': 'such as 3 3 3 3 6 6',
        'no score in 6 dice = 500': 'a roll of nothing scores after all',
        'straight = 3,000 if rolls made is 1, else 1,500': 'an amount that depends on something',
        'four of a kind using kept dice = 500': 'add a die to three alike already kept',
      }),
    ],
    score: [
      ...scoring(hand, { 'score: sum of all dice': 'every die counts' }),
      ...scoring(hand && dice(3), { 'score: sum of all dice - sum of 3s': '3s count nothing' }),
      ...scoring(qualify && dice(3), {
        'score: sum of the other dice': 'the qualifying dice do not count',
      }),
    ],
    hand: scoring(hand && !settings.score, {
      'hand Doubles: pair = 100 x face': 'a hand with a name: the first that matches counts',
      'hand Triple: three of a kind = 1,000 x face': 'three alike, the higher the better',
      'hand Anything: sum of all dice': 'for dice that make no other hand',
    }),
    tiles: scoring(hand && keep === 'nothing' && count === 2, {
      'tiles: 1 to 12': 'numbers to shut with each roll',
    }),
    column: scoring(sheet, {
      'column Free: plain': 'one more of every box',
      'column Double: x 2': 'every box again, counted twice',
      'column Down: top to bottom': 'boxes that must be filled in order',
      'column Up: bottom to top': 'the same, from the last box',
      'column Dry: first roll only': 'boxes for a single roll',
    }),
    qualify: scoring(qualify && dice(3), { 'qualify: 2 and 4': 'no score without these dice' }),
    box: scoring(sheet && dice(5), {
      'box Two Pairs: two pairs = sum': 'a box that pays the dice matched',
      'box Full House: full house = 30': 'a box with a fixed score',
      'box Second Chance: sum of all dice': 'a box for any dice',
      'box Chance: off': 'takes a box off the sheet',
    }),
    section: scoring(sheet && dice(5), {
      'section Low: Ones to Threes': 'a subtotal of some boxes',
    }),
    bonus: scoring(sheet && dice(5), {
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
    minimum: turn(lines, {
      'minimum: 300': 'needed every time that you bank',
      'minimum: 50 x round': 'more is needed in each round',
    }),
    'roll only if': [
      ...turn(lines, { 'roll only if turn points are less than 2,000': 'a forced bank' }),
      ...turn(!lines, { 'roll only if you have pair': 'a condition for rolling again' }),
    ],
    'keep only if': turn(count > 2, {
      'keep only if dice kept are not 1': 'a condition for keeping dice',
    }),
    farkles: turn(lines, { 'farkles: off': 'a roll with nothing to keep does no harm' }),
    turns: turn(true, { 'turns: together': 'one roll counts for everyone' }),
    'stop only if': [
      ...turn(lines, {
        'stop only if turn points are a multiple of 100': 'a condition for banking',
      }),
      ...turn(lines && dice(3), {
        'stop only if dice left are at most 2': 'no banking with many dice in hand',
      }),
      ...turn(lines && count === 2, {
        'stop only if you do not have pair': 'you must roll on after doubles',
      }),
    ],
    keep: [
      ...turn(lines, {
        'keep: all scoring dice': 'every die that scores must be kept',
        'keep: scoring dice': 'keep as few scoring dice as you like',
      }),
      ...turn(hand && keep !== 'any dice', {
        'keep: at least one die': 'set some aside after each roll',
        'keep: exactly one die': 'set one aside after each roll',
      }),
      ...turn(hand && rolls, {
        'keep: any dice': 'hold dice, and let them go',
        'keep: all or none': 'roll all the dice again, or stop',
      }),
    ],
    'hot dice': [
      ...turn(lines, {
        'hot dice: optional': 'all dice scored: you may roll on',
        'hot dice: off': 'all dice scored: the turn is over',
      }),
      ...turn(lines && dice(3), { 'hot dice: forced': 'all dice scored: you must roll on' }),
    ],
    piggyback: turn(lines, {
      'piggyback: on': 'build on the last player’s turn',
      'piggyback: once melded': 'the same, once on the board',
    }),
    insurance: turn(lines, { 'insurance: on': 'halve the turn to roll hot dice safely' }),
    rolls: turn(lines || sheet, { 'rolls: 4': 'the most rolls in a turn' }),
    when: [
      ...scoring(hand && dice(3), {
        'when you finish with three of a kind: gain 10': 'a bonus on the total',
      }),
      ...turn(lines && dice(3), {
        'when you get hot dice: gain 100': 'a bonus for using every die',
      }),
      ...luck(lines, {
        'when you farkle: lose 100': 'a penalty for every farkle',
        'when you farkle 3 times in a row: lose 500': 'a penalty for a bad run',
        "when you land on a rival's total: they go back to their previous total": 'bumping',
      }),
      ...luck(lines && dice(4), { 'when you roll four 2s: farkle': 'an unlucky roll' }),
      ...luck(dice(5), {
        'when you roll five of a kind on the first roll: win the game': 'an instant win',
      }),
      ...luck(qualify && tokens, {
        'when you fail to qualify: put a token in the kitty': 'a fine',
      }),
      ...chips(passing && dice(3), {
        'for each 1: take a token from a rival': 'a wild face',
        'for each 2: pass a token left': 'to the next player',
        'for each 3: pass a token right': 'to the player before',
        'for each 6: put a token in the kitty': 'into the center',
        'when you roll three 1s: take the kitty': 'a jackpot',
      }),
      ...turn(count === 2, {
        'when you roll a pair: go again': 'roll again after doubles',
        'when you roll total of 7: the roll does not count': 'a roll to be made again',
      }),
      ...turn(lines, {
        'you may cash in, if turn points are at least 500: gain 250 and farkle':
          'a button of your own',
      }),
      ...luck(farkles, {
        'when you farkle 3 times in a row: miss a turn': 'sit out after a bad run',
        'when you farkle: make the lowest player gain half turn points': 'your loss, their gain',
      }),
      ...luck(dice(2), {
        'when you roll two 1s on the first roll: miss a turn': 'snake eyes: skip a go',
        'when you roll two 6s on the first roll: make a rival miss a turn': 'pick who sits out',
      }),
      ...luck(sheet, {
        'when you score, if turn points are 0: cross out a box': 'an empty box costs another',
      }),
      ...luck(byTotal && (lines || hand), {
        'when your turn ends, if total is 555: lose all points': 'an unlucky total',
      }),
      ...scoring(byTotal && roundWinners, {
        'when you win the round: gain 10': 'a bonus for the best go',
      }),
      ...chips(tokens && hand, {
        'when you win the round: take a token from each rival': 'the others pay the winner',
        "when you lose the round: give a token to the round's winner": 'the last pays the first',
      }),
      ...counting(counted, {
        [`when you ${farkles ? 'farkle' : 'lose the round'}: take 1 from ${counter}`]: 'lose one',
        [`when you roll a ${face}: add 1 to ${counter}`]: 'count a face',
        [`when your turn ends, if ${counter} is 0: go out`]: 'with none left, you are out',
        [`when your turn ends, if ${counter} is at least 10: win the game`]: 'a race to collect',
        [`when your turn starts: ask for ${counter} from 1 to 6`]: 'a bet, or a call',
        [`when the game ends: gain 10 x ${counter}`]: 'what is left counts as points',
      }),
    ],
    counter: counting(true, {
      [`counter ${fresh('lives', 'hearts')}: 3`]: 'a number that each player has',
      [`counter ${fresh('strikes', 'misses')}: 0 each turn`]: 'one that starts afresh each turn',
      [`shared counter ${fresh('jackpot', 'prize')}: 0`]: 'one for the whole table',
      [`hidden counter ${fresh('last roll', 'memory')}: 0`]: 'one that the table does not show',
    }),
    kitty: chips(tokens, { 'kitty: 10': 'the tokens in the pot at the start' }),
    wild: equipment(count > 2, { [`wild: ${face}`]: 'a face that stands for any other' }),
    weights: equipment(!rules?.kinds, {
      [`weights: ${loaded}`]: 'loaded dice: how often each side falls',
    }),
    'weights of': equipment(rules?.kinds, {
      [`weights of ${die}: ${loaded}`]: 'loads one kind of die',
    }),
    'value of': equipment(word, { [`value of ${word}: 11`]: 'a number for a face that is a word' }),
    die: equipment(true, {
      [`die ${die}: ${[...dieSides, dieSides[0]].join(' ')}`]: 'the sides of one kind of die',
    }),
    'dice set': equipment(rules?.kinds, {
      [`dice: ${(rules ? names.dice : [die]).map((name) => `2 ${name}`).join(', ')}`]:
        'how many of each kind',
    }),
    cup: equipment(settings.cup, {
      [`cup: ${(rules ? names.dice : [die]).map((name) => `5 ${name}`).join(', ')}`]:
        'the dice that are drawn at random',
    }),
    greedy: luck(lines, { 'greedy: on': 'three farkles running lose everything' }),
    'buck up': luck(lines, { 'buck up: on': 'a consolation for farkling with all the dice' }),
    'negative totals': luck(lines, { 'negative totals: on': 'penalties can take you below 0' }),
    'call a farkle': luck(lines, { 'call a farkle: zilch': 'your word for it' }),
    tokens: chips(tokens, { 'tokens: 5': 'how many chips each player starts with' }),
    ante: chips(tokens && hand, { 'ante: 2': 'paid into the pot each round' }),
    'dice to roll': [
      ...chips(passing && dice(3), {
        'dice to roll: one per token': 'fewer tokens, fewer dice',
        'dice to roll: all': 'however few tokens you hold',
      }),
      ...turn(hand && count > 1, {
        [`dice to roll: 1 to ${count || 2}`]: 'you choose how many dice',
      }),
    ],
    game: game(true, { 'game: Our house rules': 'its name' }),
    note: game(true, {
      'note: A die off the table is rolled again.': 'a sentence for the rule card',
    }),
    players: game(true, { 'players: 3 to 6': 'how many may play' }),
    dice: equipment(!rules?.kinds && count <= 6 && !example, { 'dice: 6': 'how many dice' }),
    faces: equipment(ordinary, { 'faces: 1 to 8': 'the sides of each die: numbers or words' }),
    example: game(lines && dice(3), {
      'example: 1 5 = 150': 'checks your rules, and goes on the card',
    }),
    'based on': under()(true, { 'based on: farkle': 'start from a built-in game' }),
  };
}

/** Topic by topic. Without rules to go by, all of them. */
export const phrasesFor = (rules: Rules | undefined): Phrase[] => {
  const phrases = Object.values(phrasesByKind(rules)).flat();
  return [...TOPICS, undefined].flatMap((name) => phrases.filter(({ topic }) => topic === name));
};
