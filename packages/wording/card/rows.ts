// The rows of the scoring table.
import {
  alike,
  distinct,
  evaluate,
  linesOf,
  loneGroup,
  ownLine,
  reads,
  sorted,
} from '../../engine/index.ts';
import type { Amount, Box, Dice, Pattern } from '../../engine/index.ts';
import type { Rules } from '../../language/index.ts';
import { cardWords } from '../generated/en.ts';
import { say } from '../say.ts';
import { pictures } from './pictures.ts';
import { amountWords, patternWords } from './terms.ts';
import type { Row } from './tree.ts';

const words = cardWords.rows;

/** What depends on the rest of the roll cannot be worked out from a pattern's dice alone. */
const OF_THE_ROLL: readonly Amount['kind'][] = ['sum of', 'sum of all', 'sum of others'];

/** Works a formula out: for each face that has no line of its own, or else for the pictured dice. */
function workOut(pattern: Pattern, amount: Amount, rules: Rules): Pick<Row, 'remark' | 'byFace'> {
  if (amount.kind === 'number') return amount.value ? {} : { remark: words.stillScores };
  if (reads(amount, ...OF_THE_ROLL)) return {};
  const lines = linesOf(rules.scoring);
  const pays = (dice: Dice): number => evaluate(amount, { all: dice, matched: dice, lines });
  const group = !pattern[1] && loneGroup(pattern[0]!);
  if (group && group.face === undefined) {
    const { size } = group;
    const ofAnyFace = ownLine(lines, size, '');
    const faces = sorted(distinct(rules.sides)).filter(
      (face) => ownLine(lines, size, face) === ofAnyFace,
    );
    return size > 1 ? { byFace: faces.map((face) => [face, pays(alike(size, face))]) } : {};
  }
  const [dice, other] = pictures(pattern, rules);
  return dice && !other ? { remark: words.pictured({ points: pays(dice) }) } : {};
}

export const lineRow = (pattern: Pattern, amount: Amount, rules: Rules): Row => ({
  name: { heading: patternWords(pattern, rules.dice, 'heading') },
  pictures: pictures(pattern, rules),
  value: amountWords(amount),
  ...workOut(pattern, amount, rules),
});

export const handRows = (amount: Amount, qualifiers?: Dice): Row[] =>
  qualifiers
    ? [
        { name: words.qualified, pictures: [qualifiers], value: amountWords(amount) },
        { name: words.unqualified, value: 0 },
      ]
    : [{ name: words.anyHand, value: amountWords(amount) }];

const flat = ({ amount }: Box['options'][number]): number =>
  amount.kind === 'number' ? amount.value : 0;

export const boxRows = (name: string, options: Box['options'], rules: Rules): Row[] =>
  [...options]
    .sort((a, b) => flat(a) - flat(b))
    .map(({ pattern, amount }) => {
      const value = amountWords(amount);
      if (!pattern)
        return { name, pictures: amount.kind === 'sum of' ? [[amount.face]] : [], value };
      // A box called Full House need not say "a full house" again.
      const repeats = say(patternWords(pattern, undefined, 'heading')) === name.toLowerCase();
      const aside = repeats ? undefined : patternWords(pattern);
      return { name, aside, pictures: pictures(pattern, rules), value };
    });

/** The bonuses of the sections that end with this box. */
export function bonusRows(last: string, { scoring }: Rules): Row[] {
  if (scoring.kind !== 'sheet') return [];
  return scoring.bonuses.flatMap(({ name, points, section, reaches }) => {
    const span = scoring.sections[section]!;
    if (scoring.boxes[span.last]!.name !== last) return [];
    const first = scoring.boxes[span.first]!.name;
    return { name, aside: words.bonus({ first, last, reaches }), value: points };
  });
}
