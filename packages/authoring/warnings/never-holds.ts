// Warns of `stop only if` lines under which nobody could ever bank. A warning is never wrong.
import { turnCanScore } from '../../engine/index.ts';
import {
  allOf,
  printStatement,
  problem,
  quote,
  rangeOf,
  type Checked,
  type Problem,
  type Rules,
  type Range,
  type Test as Written,
} from '../../language/index.ts';

/** A wider range of turn points than this is taken to hold some that the dice can pay. */
const WIDEST_RANGE = 1000;
/** Lines are held against each other only while they leave so few ways to meet them all. */
const MOST_WAYS = 64;
const MOST_LINES = 20;

/** A comparison of one term with plain numbers. */
type Test = Range & { readonly quantity: string; readonly not?: boolean };

/** Any other test is taken to pass. */
const plainTests = (tests: readonly Written[]): Test[] =>
  tests.flatMap((test) => {
    const range = test.kind === 'is' && rangeOf(test);
    return range ? { quantity: test.subject.kind, not: test.not, ...range } : [];
  });

const holds = (
  tests: readonly Test[],
  values: Partial<Record<Test['quantity'], number>>,
): boolean =>
  tests.every(({ quantity, not, min = -Infinity, max = Infinity, multipleOf = 1 }) => {
    const value = values[quantity]!;
    return (value >= min && value <= max && value % multipleOf === 0) === !not;
  });

function diceMayFit(tests: readonly Test[], { dice, diceToRoll, cup, noFarkles }: Rules): boolean {
  if (cup || noFarkles) return true;
  for (let rolled = diceToRoll ? 1 : dice; rolled <= dice; rolled++)
    for (let kept = 1; kept <= rolled; kept++)
      if (holds(tests, { 'dice kept': kept, 'dice left': rolled - kept })) return true;
  return false;
}

function pointsMayFit(tests: readonly Test[], rules: Rules): boolean {
  const plain = tests.filter(({ not }) => !not);
  const low = Math.max(0, ...plain.map(({ min = 0 }) => min));
  const high = Math.min(...plain.map(({ max = Infinity }) => max));
  const meets = (some: readonly Test[], points: number): boolean =>
    holds(some, { 'turn points': points });
  if (high - low > WIDEST_RANGE) {
    const ranges = tests.filter(({ multipleOf }) => !multipleOf);
    return [low, ...ranges.map(({ max = 0 }) => max + 1)].some((edge) => meets(ranges, edge));
  }
  for (let points = low; points <= high; points++)
    if (meets(tests, points) && turnCanScore(rules, points)) return true;
  return false;
}

/** Tests of totals are taken to pass. */
function mayHold(tests: readonly Test[], rules: Rules): boolean {
  const of = (...wanted: Test['quantity'][]): Test[] =>
    tests.filter(({ quantity }) => wanted.includes(quantity));
  return diceMayFit(of('dice kept', 'dice left'), rules) && pointsMayFit(of('turn points'), rules);
}

export function neverHolding({ rules, statements }: Checked): Problem[] {
  const least = [rules.settings.meld, rules.settings.minimum].flatMap((min): Test[] =>
    typeof min === 'number' ? [{ quantity: 'turn points', min }] : [],
  );
  /** The ways in which a first bank can meet all the lines so far. */
  let ways = [least];
  return allOf(statements, 'stop only if').flatMap((statement, at) => {
    const warn = (text: string): Problem => {
      const line = quote(printStatement(statement, rules.dice));
      return problem(statement.place, ['never-holds', `${line} ${text}`], 'warning');
    };
    const own = statement.left!.map(plainTests).filter((tests) => mayHold(tests, rules));
    if (!own[0]) return warn('never holds with these dice, so it refuses every bank.');
    if (at >= MOST_LINES || ways.length * own.length > MOST_WAYS) return [];
    const joint = ways.flatMap((way) => own.map((tests) => [...way, ...tests]));
    const open = joint.filter((tests) => mayHold(tests, rules));
    if (!open[0])
      return warn('never holds for a first bank that the other lines allow, so nobody can bank.');
    ways = open;
    return [];
  });
}
