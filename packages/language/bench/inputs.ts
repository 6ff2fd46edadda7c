// Inputs of any size, for the benchmark and for the tests of the limits.
const times = (count: number, make: (at: number) => string): string =>
  Array.from({ length: count }, (_, at) => make(at)).join('');

/** Different dice for each number: ten of twenty faces. */
const tenDice = (at: number): string =>
  times(10, (die) => ` ${1 + (Math.floor(((at + 1) * 2654435761) / 7 ** die) % 20)}`);

/** Three faces of twenty, different for each number below 1,540. */
const TRIOS = Array.from({ length: 8000 }, (_, at) =>
  [1, 20, 400].map((step) => 1 + (Math.floor(at / step) % 20)),
).filter(([a, b, c]) => a! <= b! && b! <= c!);

/** Fifteen sets of five dice, no set in two lines. */
const alternatives = (line: number): string =>
  times(15, (at) => ` or ${TRIOS[line * 15 + at]!.join(' ')} 20 20`).slice(4);

const BIG_DICE = 'dice: 10; faces: 1 to 20; target: 1000\n';

/** At a scale of 1, each is close to a limit. */
export const RULES: Record<string, (scale: number) => string> = {
  'scoring lines, ten dice of twenty faces': (scale) =>
    BIG_DICE + times(1500 * scale, (at) => `${TRIOS[at]!.join(' ')} = ${at + 1} + face\n`),
  'scoring lines of many alternatives': (scale) =>
    BIG_DICE + times(100 * scale, (at) => `${alternatives(at)} = ${at + 1}\n`),
  boxes: (scale) =>
    `dice: 5; rolls: 3\n${times(1990 * scale, (at) => `box Number ${at}: full house = sum + ${at}\n`)}`,
  'when lines': (scale) =>
    `based on: farkle\n${times(1990 * scale, (at) => `when you farkle ${at + 2} times in a row: lose ${at}\n`)}`,
  examples: (scale) =>
    `${BIG_DICE}any die = 1\n${times(1990 * scale, (at) => `example: ${TRIOS[at % 1540]!.join(' ')} 1 2 3 = 6\n`)}`,
  'long amounts': (scale) =>
    BIG_DICE + times(100 * scale, (at) => `${TRIOS[at]!.join(' ')} = 1${'+sum/2'.repeat(160)}\n`),
  'conditions within conditions': (scale) =>
    `based on: farkle\n${times(100 * scale, (at) => `when you farkle, if ${'(1 if '.repeat(31)}total${' is from 1 to 2, else 2)'.repeat(31)} is ${at}: lose 1\n`)}`,
  'lines about counters and rivals': (scale) =>
    `based on: farkle\ncounter old debt: 0\n${times(1100 * scale, (at) => `when you roll, if old debt is ${at}: make each rival whose total is seat add 1 to old debt\n`)}`,
  'boxes in columns that read each other': (scale) =>
    `dice: 5; rolls: 3; joker box: B 0\n${times(6, (at) => `column C${at}: top to bottom\n`)}${times(1900 * scale, (at) => `box B ${at}: pair = sum of 1s, or box B ${at >> 1}\n`)}`,
  'a note full of signs': (scale) => `based on: farkle\nnote: ${'1 1 1 = x '.repeat(9990 * scale)}`,
  'lines not understood': (scale) => times(2000 * scale, () => `${'1 '.repeat(20)}? = ((\n`),
};

/** Each comes with its rules. At a scale of 1, each is close to 10 MB. */
export const RECORDS: Record<string, (scale: number) => [rules: string, record: string]> = {
  'a million short moves': (scale) => [
    'based on: pig; target: off; rounds: until called',
    `players: Ann, Bob\n${'roll 2\nkeep 2\nbank\n'.repeat(525_000 * scale)}`,
  ],
  'no two rolls alike': (scale) => [
    'dice: 10; faces: 1 to 20; score: sum; keep: nothing; rounds: until called',
    `players: Ann, Bob\n${times(320_000 * scale, (at) => `roll${tenDice(at)}\n`)}`,
  ],
  'fifty players, written turns': (scale) => [
    'dice: 6; 1s = 100; rounds: until called',
    `players: ${times(50, (seat) => `,P${seat}`).slice(1)}\n${times(600_000 * scale, (at) => `P${at % 50}: write ${50 * (at % 199)}\n`)}`,
  ],
};
