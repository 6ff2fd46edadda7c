// The rows of the scoring table.
import { alike, distinct, evaluate, linesOf, loneGroup, ownLine } from '../../engine/index.ts';
import { readsGame, sorted, within } from '../../engine/index.ts';
import type { Dice, Expression, Pattern, ScoringLine } from '../../engine/index.ts';
import { allOf } from '../../language/index.ts';
import type { Amount, MeaningOf, Option, Rules } from '../../language/index.ts';
import { cardWords } from '../generated/en.ts';
import { named } from '../message.ts';
import { patternAside } from './aside.ts';
import { patternWords } from './patterns.ts';
import { pictures } from './pictures.ts';
import { amountWords, conditionWords } from './terms.ts';
import type { Row } from './tree.ts';

const words = cardWords.rows;

/** What can be worked out from a pattern's dice alone. */
const OF_THE_MATCH = ['number', 'face', 'sum', '+', '-', 'x', '/'];

/** Works a formula out: for each face that has no line of its own, or else for the pictured dice. */
function workOut(
  pattern: Pattern,
  { amount, if: condition }: ScoringLine,
  rules: Rules,
): Pick<Row, 'remark' | 'byFace'> {
  if (condition) return {};
  if (amount.kind === 'number') return amount.value ? {} : { remark: words.stillScores };
  const lines = linesOf(rules.scoring);
  const needsMore = ({ kind }: Expression): boolean =>
    kind === 'alike'
      ? lines.some((line) => line.pattern.some(loneGroup) && readsGame(line.amount))
      : !OF_THE_MATCH.includes(kind);
  if (within(amount, needsMore) || pattern[0]!.usingKept) return {};
  const pays = (dice: Dice): number => evaluate(amount, { all: dice, matched: dice, lines });
  const group = !pattern[1] && loneGroup(pattern[0]!);
  if (group && group.face === undefined) {
    const { size } = group;
    const ofAnyFace = ownLine(lines, size, '');
    const faces = sorted(distinct(rules.sides)).filter(
      (face) => face !== rules.wild && ownLine(lines, size, face) === ofAnyFace,
    );
    return size > 1 ? { byFace: faces.map((face) => [face, pays(alike(size, face))]) } : {};
  }
  const [dice, other] = pictures(pattern, rules);
  return dice && !other ? { remark: words.pictured({ points: pays(dice) }) } : {};
}

/** The condition on which dice match at all is said beneath what they pay. */
const payment = (amount: Amount, rules: Rules): Pick<Row, 'value' | 'remark'> =>
  amount.kind === 'if' && !amount.else
    ? {
        value: amountWords(amount.amount, rules),
        remark: words.provided({ condition: conditionWords(amount.if, rules) }),
      }
    : { value: amountWords(amount, rules) };

export function lineRow(line: MeaningOf<'line'>, rules: Rules): Row {
  const { left: pattern, value: amount } = line;
  const compiled = linesOf(rules.scoring)[allOf(rules.statements, 'line').indexOf(line)]!;
  return {
    name: { heading: patternWords(pattern, rules.dice, 'heading') },
    pictures: pictures(pattern, rules),
    ...payment(amount, rules),
    ...workOut(pattern, compiled, rules),
  };
}

export function scoreRows(amount: Amount, rules: Rules): Row[] {
  const value = amountWords(amount, rules);
  const qualifiers = rules.settings.qualify?.dice;
  return qualifiers
    ? [
        { name: words.qualified, pictures: [qualifiers], value },
        { name: words.unqualified, value: 0 },
      ]
    : [{ name: words.anyHand({ tiles: !!rules.tiles }), value }];
}

const flat = ({ amount }: Option): number => (amount.kind === 'number' ? amount.value : 0);

/** A row for each way in which a box or a hand pays. */
export const optionRows = (name: string, options: readonly Option[], rules: Rules): Row[] =>
  [...options]
    .sort((a, b) => flat(a) - flat(b))
    .map(({ pattern, amount }) => {
      const paid = { name: named(name), ...payment(amount, rules) };
      return pattern
        ? { ...paid, aside: patternAside(name, pattern), pictures: pictures(pattern, rules) }
        : { ...paid, pictures: amount.kind === 'sum of' ? [[amount.face]] : [] };
    });

/** The bonuses of the sections that end with this box. */
export function bonusRows(last: string, { scoring }: Rules): Row[] {
  if (scoring.kind !== 'sheet') return [];
  const boxes = scoring.boxes.map(({ name, row = name }) => row);
  return scoring.bonuses.flatMap(({ name, row = name, points, section, reaches }) => {
    const span = scoring.sections[section]!;
    // Every column has the same bonuses, so those of the first will do.
    if (span.last !== boxes.indexOf(last)) return [];
    const aside = words.bonus({ first: named(boxes[span.first]!), last: named(last), reaches });
    return { name: named(row), aside, value: points };
  });
}
