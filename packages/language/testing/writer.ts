// Writes rule files at random from the whole language. Many are sound; the rest must be refused.
import { builtIn } from '../../games/index.ts';
import { seededDice } from '../../engine/index.ts';

export interface Chance {
  /** From 0 up to, but not including, the bound. */
  below(bound: number): number;
  pick<T>(items: readonly T[]): T;
}

export function chance(seed: number): Chance {
  const below = seededDice(seed);
  return { below, pick: (items) => items[below(items.length)]! };
}

/** Each `<name>` is replaced by one of that name's phrases, which `|` separates. */
const PHRASES: Record<string, string> = {
  face: '1|2|3|4|5|6|1|5|<word>',
  word: '2|3|4|6|W|dot|A|S|i|★',
  small: '1|2|2|3|3|4|two|three',
  count: 'one|two|two|three|four',
  points: '0|1|50|100|301|350|500|1,000|2 500 points|10.000',
  group:
    '<face>|a <face>|any die|pair|a pair|triple|<small> of a kind|<count> <face>s|two pairs|full house',
  shape:
    '<group>|<group>|<face>s|<group> and <group>|<face> <face> <face>|<face>,<face>|run of <small>|straight|2 to 4|total of 7|123',
  option: '<shape>|<shape>|<shape>|<shape> in <small> dice|<shape> on the first roll',
  pattern: '<option>|<option>|<option>|<option> or <option>',
  term: '<points>|<points>|<small>|face|sum|sum of all dice|sum of <face>s|sum of the other dice|double <term>|half <term>|(<amount>)',
  amount:
    '<term>|<term>|<term>|<term> + <amount>|<term> - <term>|<term> x <amount>|<term> / <term>',
  test: '<quantity> is <comparison>|<quantity> are not <comparison>',
  quantity: 'turn points|total|new total|dice kept|dice left',
  comparison:
    '<small>|at least <points>|at most <points>|more than <points>|less than <points>|a multiple of 50|from 1 to <points>',
  event:
    'roll <pattern>|roll exactly <count> <face>s|get hot dice|farkle|zilch with <small> dice|farkle <small> times in a row|finish with <pattern>|fail to qualify',
  effect:
    'gain <amount>|lose <amount>|gain 10 x times|lose all points|farkle|win the game|<move>|<effect> and <effect>',
  move: 'pass a token left|pass a chip right|put a token in the pot|take a token from a rival|take the kitty',
  name: 'Ones|Chance|Full House|Two to Six|Zoë’s "best"|Upper|<b>|Mr. X as joker',
  line: [
    '<pattern> = <amount>|<pattern> = <amount>|<pattern>: off|no score in <small> dice = <points>',
    '<small> of a kind = <small> x <small> of a kind',
    'when you <event>: <effect>|when you <event> <small> or more times: <effect>|for each <face>: <effect>',
    "when you land on a rival's total: they go back to their previous total",
    'box <name>: <amount>|box <name>: <pattern> = <amount>, or <amount>|box <name>: off',
    'section <name>: <name> to <name>|bonus <name>: <points> when <name> reaches <small>',
    'joker box: <name>|joker: free|joker: off|joker bonus: <points>',
    'stop only if <test>|stop only if <test> or <test> and <test>',
    'game: <name>|note: <name>; and more|call a farkle: zonk|players: <small> to 6|players: <small>',
    'dice: <small>|dice: 5|dice: 8|faces: 1 to 8|faces: 1 2 3 4 5 6 W dot A S i ★|faces: 0 1 1 5 5 6',
    'rolls: <small>|rolls: any|tokens: <small>|dice to roll: one per token|negative totals: on',
    'keep: all scoring dice|keep: at least one die|keep: exactly one die|keep: any dice|keep: nothing',
    'meld: <points>|minimum: more than <points>|hot dice: forced|hot dice: off|insurance: on',
    'piggyback: on|piggyback: once melded|greedy: on|buck up: on',
    'score: <amount>|qualify: <face> and <face>|qualify: <face> then <face>|qualify: off',
    'round starter: next player|round starter: last winner|round winner: lowest score|ante: <small>',
    'tied round: shared|tied round: split or ride|rounds: <small>|rounds: until called|tie: shared',
    'winner: lowest total|winner: most rounds won|winner: most tokens|winner: first to win <small> rounds',
    'winner: last player with tokens|winner: holder of the last token',
    'target: <points>|target: exactly <points>|target: off|knock: optional|last round: none',
    'last round: roll until ahead|last round: one roll each|last round: until the lead holds',
    'last round: finish the round|example: 1 1 5 = <points>',
  ].join('|'),

  counter: 'luck|luck|old debt|heat',
  game: [
    'round|your total|tokens|seat|turn points|new total|dice kept|dice left|round score|rolls made|the kitty|players',
    'highest die|lowest die|number of <face>s|number of dice showing <value>|box <name>|sum of open tiles',
    '<counter>|<counter>|<counter>|<small>|<small>|red|face|sum|times',
  ].join('|'),
  value: '<game>|<game>|<game>|<small>|(<formula>)',
  formula:
    '<value>|<value>|<value>|<value> + <value>|<value> - <value>|<value> x <value>|<value> / <value>|<value> if <check>, else <value>',
  compared:
    '<value>|not <value>|at least <value>|at most <value>|more than <value>|less than <value>|a multiple of <value>|from <value> to <value>',
  fact: '<value> is <compared>|<value> is <compared>|2 x <value> is <compared>|you have <pattern>|you do not have <shape>|you started the round',
  check: '<fact>|<fact>|<fact>|<fact> and <fact>|<fact> or <fact>',
  pays: '<formula>|<formula>|<formula> if <check>',
  who: "each rival|a rival|the next player|the previous player|the leader|the lowest player|the round's winner|the round's loser|each rival whose total is <compared>|each rival whose luck is <compared>",
  tokens: 'a token|2 tokens|(<formula>) chips',
  act: [
    'add <formula> to <counter>|take <value> from <counter>|set <counter> to <formula>|add <value> to turn points',
    'ask for <counter> from <value> to <value>|ask for luck from red, blue|gain <formula>|lose <formula>',
    'pass <tokens> left|put <tokens> in the kitty|take <tokens> from the kitty|give <tokens> to <who>|take <tokens> from <who>',
    'go again|the roll does not count|miss a turn|cross out a box|go out|go out safe|win the round|farkle',
  ].join('|'),
  acts: '<act>|<act>|make <who> <act>|<act> and <acts>',
  moment: [
    'when you roll|when you roll <pattern>|when you keep|when you keep <shape>|when you score|when you score in <name>',
    'when your turn starts|when your turn ends|when you win the round|when you lose the round|when the game ends',
    'when you <event>|when you bank <small> or more times|for each die|for each <face>|you may tip',
  ].join('|'),
  tie: 'first to get there|last to get there|highest total|most luck|fewest old debt',
  general: [
    '<moment>: <acts>|<moment>: <acts>|<moment>: <acts>|<moment>: <acts>|<moment>: <acts>|<moment>: <acts>',
    '<moment>, if <check>: <acts>|<moment>, if <check>: <acts>|<moment> if <check>: <acts>|<line>|<line>|<line>',
    '<pattern> = <pays>|<shape> using kept dice = <pays>|score: <formula>|box <name>: <pattern> = <pays>',
    'hand <name>: <pattern> = <pays>|hand <name>: <pays>, or <shape> = <formula>',
    'stop only if <check>|roll only if <check>|keep only if <check>',
    'meld: <formula>|minimum: more than <value>|target: 20 + <value>|target: exactly 9 + <value>|rolls: <formula>',
    'dice to roll: <formula>|dice to roll: <value> to <value>|keep: all or none|farkles: off|kitty: <small>',
    'round length: until won|round starter: last loser|tied round: the tied play again|tied losers: play again',
    'winner: last player in|winner: most luck|tie: <tie>, then <tie>|tie: the tied play on|turns: together',
    'column <name>: x 2|column <name>: top to bottom and first roll only|column <name>: bottom to top|tiles: 1 to 6',
    'wild: <face>|value of W: <small>|weights: 1 2 3 4 5 6|counter luck: -1 each round|shared counter old debt: 2',
  ].join('|'),
};

const phrase = (template: string, luck: Chance): string =>
  template.replace(/<(\w\w+)>/g, (_, name: string) =>
    phrase(luck.pick(PHRASES[name]!.split('|')), luck),
  );

/** A `general` line may have counters, conditions and all that goes with them. */
type Sort = 'line' | 'general';

export const writeLine = (luck: Chance, sort: Sort = 'line') => phrase(`<${sort}>`, luck);

const STARTS = [
  ...Object.keys(builtIn).map((name) => `based on: ${name}`),
  'dice: 3\nrounds: 2',
  'dice: 4\nfaces: 1 2 3 4 5 6 W dot A S i ★\nany die = 1\ntarget: 20',
  'dice: 2\ntokens: 2\nscore: sum\nrolls: 2\nante: 1\nrounds: 3',
];

const COUNTERS =
  'counter luck: 1 each turn\nhidden counter old debt: 0\nshared counter heat: 2 each round';
const KINDS = 'die red: 1 2 3 4 5 W\ndie blue: 1 1 5 6\n1s = 1\n5s = 0\npair = 2\nrounds: 3';

const GENERAL_STARTS = [
  'based on: pig\nturns: together\ndice: 2\ntarget: 30',
  'dice: 2\nturns: together\nkeep: nothing\nscore: sum\nrounds: 3\ntokens: 3\nante: 1',
  'dice: 2\nrolls: 2\nhand Chance: sum\nrounds: 4\ntokens: 3\nante: 1',
  'dice: 2\nrolls: 2\nbox Ones: sum of 1s\nbox Chance: sum',
  `${KINDS}\ndice: 2 red, 2 blue`,
  `${KINDS}\ncup: 3 red, 2 blue\ndice: 3`,
];

/** Grows a game a line at a time, keeping the lines that `accept` lets through. */
export function writeRules(
  luck: Chance,
  accept: (text: string) => boolean,
  tries = 12,
  sort: Sort = 'line',
) {
  let text = luck.pick(sort === 'general' && luck.below(2) ? GENERAL_STARTS : STARTS);
  if (sort === 'general') text += `\n${COUNTERS}`;
  for (let tried = 0; tried < tries; tried++) {
    const longer = `${text}\n${writeLine(luck, sort)}`;
    if (accept(longer)) text = longer;
  }
  return text;
}
