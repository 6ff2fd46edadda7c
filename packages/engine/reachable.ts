// Which points a turn can come to. In any doubt the answer is yes, so a no can be trusted.
import { allRolls, gcd, MOST_ROLLS_TRIED, rollCount } from './dice.ts';
import { handPoints } from './hand.ts';
import { partsOf } from './lines.ts';
import { alwaysFarkles } from './reading.ts';
import type { HandScoring, LineScoring, Rules } from './rules.ts';
import { firings } from './triggers.ts';

/** Past this many steps of the least amount, only whether the points are a whole number of them is asked. */
const MOST_STEPS = 20_000;

type Test = (points: number) => boolean;

const always: Test = () => true;

function handTest(rules: Rules, scoring: HandScoring, size: number): Test {
  const scores = new Set<number | undefined>();
  for (let dice = rules.onePerToken ? 1 : rules.dice; dice <= size; dice++)
    for (const hand of allRolls(rules.sides, dice)) scores.add(handPoints(scoring, hand));
  return (points) => scores.has(points);
}

/** By the lines that pay in rolls of up to `size` dice, with no more dice than a turn can keep. */
function linesTest(rules: Rules, { lines }: LineScoring, size: number): Test {
  const diceFor = new Map<number, number>();
  for (let rolled = size; rolled; rolled--)
    for (const dice of allRolls(rules.sides, rolled))
      for (const first of [true, false]) {
        const roll = { dice, rolled, first };
        if (firings(rules, { roll }).some(alwaysFarkles)) continue;
        for (const { points, dice: used } of partsOf(lines, roll))
          diceFor.set(points, Math.min(used.length, diceFor.get(points) ?? size));
      }
  const { hotDice, piggyback } = rules.banking;
  const pickUps = hotDice === 'off' ? 1 : (rules.rolls ?? Infinity);
  const mostDice = piggyback === 'off' ? pickUps * rules.dice : Infinity;
  const amounts = [...diceFor].filter(([points]) => points);
  if (amounts.some(([points]) => points < 0)) return always;
  const step = amounts.reduce((all, [points]) => gcd(all, points), 0);
  /** By steps: the fewest dice that make so many. */
  const fewest = [0];
  return (points) => {
    const steps = points / step;
    if (!Number.isInteger(steps) || steps < 0) return false;
    if (steps > MOST_STEPS || steps * amounts.length > MOST_STEPS * 100) return true;
    for (let at = fewest.length; at <= steps; at++)
      fewest[at] = amounts.reduce(
        (least, [paid, dice]) => Math.min(least, (fewest[at - paid / step] ?? Infinity) + dice),
        Infinity,
      );
    return fewest[steps]! < Infinity && fewest[steps]! <= mostDice;
  };
}

/** The length of the rules stands for the work that one roll takes. */
function tooManyToTry({ sides, dice, lines }: Rules): boolean {
  const rolls = rollCount(sides, dice);
  return rolls > MOST_ROLLS_TRIED || rolls * lines.join().length > 1000 * MOST_ROLLS_TRIED;
}

const known = new WeakMap<Rules, Test[]>();

/** Whether one turn's dice can pay just these points, whoever may bank them. */
export function turnCanScore(rules: Rules, points: number): boolean {
  const { scoring, dice } = rules;
  if (scoring.kind !== 'lines' && scoring.kind !== 'hand') return true;
  // Halving again and again can leave almost any number.
  if (!points || rules.banking.insurance) return true;
  const tests = known.get(rules) ?? (tooManyToTry(rules) ? Array<Test>(dice + 1).fill(always) : []);
  known.set(rules, tests);
  // Single dice explain most scores, so all the rolls are seldom tried.
  return [1, dice].some((size) =>
    (tests[size] ??=
      scoring.kind === 'hand' ? handTest(rules, scoring, size) : linesTest(rules, scoring, size))(
      points,
    ),
  );
}
