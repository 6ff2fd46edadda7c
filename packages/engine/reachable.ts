// Which points a turn can come to. In any doubt the answer is yes, so a no can be trusted.
import { readsMore } from './box-values.ts';
import { allRolls, gcd, MOST_ROLLS_TRIED, rollCount } from './dice.ts';
import { reads, readsGame, type Expression } from './expression.ts';
import { firings } from './firing.ts';
import { handPoints } from './hand.ts';
import { partsOf } from './lines.ts';
import { alwaysFarkles, keepsVary } from './reading.ts';
import type { Program } from './program.ts';
import type { HandScoring, LineScoring } from './scoring.ts';
import { effectsOf } from './traits.ts';

/** Past this many steps of the least amount, only whether the points are a whole number of them is asked. */
const MOST_STEPS = 20_000;

type Test = (points: number) => boolean;

const always: Test = () => true;

/** The amounts to which the rules may set the turn's points. */
const pointsSet = (program: Program): Expression[] =>
  effectsOf(program).flatMap((effect) => (effect.kind === 'set turn points' ? effect.amount : []));

function handTest(program: Program, scoring: HandScoring, size: number): Test {
  const scores = new Set<number | undefined>();
  for (let dice = program.diceToRoll ? 1 : program.dice; dice <= size; dice++)
    for (const hand of allRolls(program.sides, dice)) scores.add(handPoints(scoring, hand));
  return (points) => scores.has(points);
}

/** By the lines that pay in rolls of up to `size` dice, with no more dice than a turn can keep. */
function linesTest(program: Program, { lines }: LineScoring, size: number): Test {
  const diceFor = new Map<number, number>();
  for (let rolled = size; rolled; rolled--)
    for (const dice of allRolls(program.sides, rolled))
      for (const first of [true, false]) {
        const roll = { dice, rolled, first };
        if (firings(program, 'roll', roll).some(alwaysFarkles)) continue;
        for (const { points, dice: used } of partsOf(lines, roll))
          diceFor.set(points, Math.min(used.length, diceFor.get(points) ?? size));
      }
  const pickUps = program.hotDice
    ? typeof program.rolls === 'number'
      ? program.rolls
      : Infinity
    : 1;
  // A turn that starts with points has had the use of other turns' dice.
  const mostDice = pointsSet(program)[0] ? Infinity : pickUps * program.dice;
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
function tooManyToTry({ sides, dice, lines }: Program): boolean {
  const rolls = rollCount(sides, dice);
  return rolls > MOST_ROLLS_TRIED || rolls * lines.join().length > 1000 * MOST_ROLLS_TRIED;
}

/** Whether the dice alone say what a go pays. */
function isPlain(program: Program): boolean {
  const { scoring, cup, keeping } = program;
  if (scoring.kind === 'hand')
    return scoring.hands
      ? keeping === 'nothing' && !scoring.hands.some(readsMore)
      : !readsGame(scoring.amount);
  const changed = program.rules.some(({ effects }) =>
    effects.some(({ kind }) => kind === 'add turn points' || kind === 'set turn points'),
  );
  return !cup && !changed && !keepsVary(program);
}

const known = new WeakMap<Program, Test[]>();

/** Whether one go's dice can pay just these points, whoever may bank them. */
export function turnCanScore(program: Program, points: number): boolean {
  const { scoring, dice } = program;
  if (scoring.kind !== 'lines' && scoring.kind !== 'hand') return true;
  if (!isPlain(program)) return true;
  // Points that are worked out from themselves, again and again, can come to almost any number.
  if (!points || pointsSet(program).some((amount) => reads(amount, 'turn points'))) return true;
  const tests =
    known.get(program) ?? (tooManyToTry(program) ? Array<Test>(dice + 1).fill(always) : []);
  known.set(program, tests);
  // Single dice explain most scores, so all the rolls are seldom tried.
  return [1, dice].some((size) =>
    (tests[size] ??=
      scoring.kind === 'hand'
        ? handTest(program, scoring, size)
        : linesTest(program, scoring, size))(points),
  );
}
