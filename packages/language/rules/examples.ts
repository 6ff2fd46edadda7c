import {
  appraise,
  choices,
  count,
  linesOf,
  matches,
  sum,
  type Dice,
  type Pattern,
  type ScoringLine,
} from '../../engine/index.ts';
import type { Rules } from './rules.ts';
import { number, quote, type Fault } from '../problem.ts';
import type { Example } from './meaning.ts';
import { cellFinder } from './names.ts';
import { optionsOf, wildWork } from './wild-work.ts';

/** How many steps it takes to look for every line in some dice: one for each group of each `or`. */
export const shapeCount = (lines: readonly { readonly pattern?: Pattern }[]): number =>
  sum(
    lines.flatMap(
      ({ pattern }) =>
        pattern?.map((shape) => (shape.kind === 'groups' ? shape.groups.length : 1)) ?? 1,
    ),
  );

/** At most how many steps it takes to find the best split of these dice. */
export function effort(lines: readonly ScoringLine[], dice: Dice): number {
  const roll = { dice, rolled: dice.length, first: true };
  const parts = lines.flatMap(({ pattern }) => matches(pattern, roll));
  return shapeCount(lines) + (parts.length && choices(dice).length * parts.length);
}

/** A few seconds' worth. An example for Farkle takes about a hundred. */
const MOST_WORK = 2_000_000;

/** Returns a check of why an example does not hold. */
export function exampleChecker(rules: Rules): (example: Example) => Fault | undefined {
  const { scoring } = rules;
  const sheet = scoring.kind === 'sheet' ? scoring.boxes : [];
  const place = cellFinder(sheet);
  const events = rules.rules.map(({ on }) => ('pattern' in on ? on : {}));
  const others = shapeCount([...events, ...(scoring.kind === 'lines' ? [] : optionsOf(rules))]);
  let work = 0;
  return ({ dice, box, points }) => {
    if (work > MOST_WORK) return ['too-large', 'There are too many examples to check.'];
    const { best, farkle, keeps, boxes, fired, qualified, hand } = appraise(rules, dice);
    work +=
      others + effort(linesOf(scoring), dice) + 10 * wildWork(rules, count(dice, rules.wild!));
    const at = box ? place(box) : boxes?.findIndex((each) => each.points === best);
    const paid = boxes?.[at!]?.points ?? best;
    if (points === 'farkle' ? farkle : points === paid) return undefined;

    const say = (value: number | 'farkle'): string =>
      value === 'farkle' ? `a ${rules.farkleWord}` : number(value);
    const by = farkle
      ? fired.map(quote)
      : (keeps[0]?.parts.map(
          (part) => `${quote(part.line)} (${number(part.points)} for ${part.dice.join(' ')})`,
        ) ??
        [
          sheet[at!]?.line ??
            hand?.line ??
            (scoring.kind === 'hand' && qualified && !scoring.hands ? scoring.line : []),
        ]
          .flat()
          .map(quote));
    const why = by.length
      ? `, by ${by.join(' and ')}`
      : `: ${qualified === false ? 'the hand does not qualify' : 'no line pays for these dice'}`;
    return [
      'example-fails',
      `The example says ${say(points)}, but the rules give ${say(farkle ? 'farkle' : paid)}${why}.`,
    ];
  };
}
