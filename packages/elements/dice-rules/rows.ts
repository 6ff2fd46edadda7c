import { alike, distinct, evaluate, loneGroup, ownLine, sorted } from '../../engine/index.ts';
import type {
  Box,
  Dice,
  Face,
  HandScoring,
  Pattern,
  ScoringLine,
  SheetScoring,
} from '../../engine/index.ts';
import type { Rules } from '../../language/index.ts';
import { card as words, number } from '../wording/index.ts';
import { picture } from './pictures.ts';

/** A row of one of the card's tables: some dice on the left, and what comes of them on the right. */
export interface Row {
  readonly name?: string;
  readonly aside?: string;
  readonly pictures: readonly Dice[];
  readonly value: string;
  readonly remark?: string;
  /** The value worked out for each face, where it is a formula. */
  readonly byFace?: readonly (readonly [Face, string])[];
}

const pictures = (pattern: Pattern, rules: Rules): Dice[] =>
  pattern.map((shape) => picture(shape, rules)).filter((dice) => dice.length);

/** Works a formula out: for each face that has no line of its own, or else for the pictured dice. */
function workOut(line: ScoringLine, lines: readonly ScoringLine[], rules: Rules): Partial<Row> {
  const { pattern, amount } = line;
  if (amount.kind === 'number') return amount.value ? {} : { remark: words.stillScores };
  // What depends on the rest of the roll cannot be worked out from these dice alone.
  if (/"sum of/.test(JSON.stringify(amount))) return {};
  const pays = (dice: Dice): number => evaluate(amount, { all: dice, matched: dice, lines });
  const group = !pattern[1] && loneGroup(pattern[0]!);
  if (group && group.face === undefined) {
    const faces = sorted(distinct(rules.sides)).filter(
      (face) => ownLine(lines, group.size, face) === line,
    );
    return group.size > 1
      ? { byFace: faces.map((face) => [face, number(pays(alike(group.size, face)))]) }
      : {};
  }
  const [dice, other] = pictures(pattern, rules);
  return dice && !other ? { remark: words.pictured(pays(dice)) } : {};
}

const lineRows = (lines: readonly ScoringLine[], rules: Rules): Row[] =>
  lines.map((line) => ({
    name: words.row(words.pattern(line.pattern, rules.dice)),
    pictures: pictures(line.pattern, rules),
    value: words.amount(line.amount),
    ...workOut(line, lines, rules),
  }));

const handRows = ({ qualify, amount }: HandScoring): Row[] => [
  {
    name: qualify.length ? words.qualified : words.anyHand,
    pictures: qualify.length ? [qualify] : [],
    value: words.amount(amount),
  },
  ...(qualify.length ? [{ name: words.unqualified, pictures: [], value: number(0) }] : []),
];

const flat = ({ amount }: Box['options'][number]): number =>
  amount.kind === 'number' ? amount.value : 0;

const boxRows = ({ name, options }: Box, rules: Rules): Row[] =>
  [...options]
    .sort((a, b) => flat(a) - flat(b))
    .map(({ pattern, amount }) => {
      const needs = pattern && words.pattern(pattern);
      return {
        name,
        aside: needs?.replace(/^a /, '') === name.toLowerCase() ? undefined : needs,
        pictures: pattern
          ? pictures(pattern, rules)
          : amount.kind === 'sum of'
            ? [[amount.face]]
            : [],
        value: words.amount(amount),
      };
    });

/** The boxes in their order, with each bonus after the last box of its section. */
const sheetRows = ({ boxes, bonuses, sections }: SheetScoring, rules: Rules): Row[] =>
  boxes.flatMap((box, at) => [
    ...boxRows(box, rules),
    ...bonuses
      .filter(({ section }) => sections[section]!.last === at)
      .map((bonus) => ({
        name: bonus.name,
        aside: words.bonus(bonus, boxes[sections[bonus.section]!.first]!.name, box.name),
        pictures: [],
        value: number(bonus.points),
      })),
  ]);

/** The scoring table, and the word that goes under it. */
export function scoringRows(rules: Rules): [rows: Row[], footnote?: string | false] {
  const { scoring } = rules;
  switch (scoring.kind) {
    case 'lines':
      return [lineRows(scoring.lines, rules), scoring.lines.length > 1 && words.bestSplit];
    case 'hand':
      return [handRows(scoring)];
    case 'sheet':
      return [
        sheetRows(scoring, rules),
        scoring.boxes.some(({ options }) => options[1]) && words.bestOption,
      ];
    case 'none':
      return [[]];
  }
}

/** The `for each` and `when you roll` lines. */
export const rollRows = (rules: Rules): Row[] =>
  rules.triggers.flatMap((trigger) => {
    const { on } = trigger;
    const value = words.capital(words.effects(trigger, rules));
    if (on.kind === 'each') return { name: words.each(on.face), pictures: [[on.face]], value };
    if (on.kind !== 'roll') return [];
    const name = words.rolled(words.pattern(on.pattern, rules.dice)) + words.howOften(trigger);
    return { name, pictures: pictures(on.pattern, rules), value };
  });

export const exampleRows = (rules: Rules): Row[] =>
  rules.examples.map((example) => ({
    pictures: [example.dice],
    value: words.example(example, rules),
  }));
