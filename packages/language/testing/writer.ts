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
};

const phrase = (template: string, luck: Chance): string =>
  template.replace(/<(\w\w+)>/g, (_, name: string) =>
    phrase(luck.pick(PHRASES[name]!.split('|')), luck),
  );

export const writeLine = (luck: Chance) => phrase('<line>', luck);

const STARTS = [
  ...Object.keys(builtIn).map((name) => `based on: ${name}`),
  'dice: 3\nrounds: 2',
  'dice: 4\nfaces: 1 2 3 4 5 6 W dot A S i ★\nany die = 1\ntarget: 20',
  'dice: 2\ntokens: 2\nscore: sum\nrolls: 2\nante: 1\nrounds: 3',
];

/** Grows a game a line at a time, keeping the lines that `accept` lets through. */
export function writeRules(luck: Chance, accept: (text: string) => boolean, tries = 12) {
  let text = luck.pick(STARTS);
  for (let tried = 0; tried < tries; tried++) {
    const longer = `${text}\n${writeLine(luck)}`;
    if (accept(longer)) text = longer;
  }
  return text;
}
