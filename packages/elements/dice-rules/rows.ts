import { alike, distinct, evaluate, loneGroup, ownLine, sorted } from '../../engine/index.ts';
import type { Box, Dice, Pattern, Rules, ScoringLine, SheetScoring } from '../../engine/index.ts';
import { card as words, number } from '../wording/index.ts';
import { picture } from './pictures.ts';

/** A row of one of the card's tables: some dice on the left, and what comes of them on the right. */
export interface Row {
  readonly name?: string;
  readonly aside?: string;
  readonly pictures: readonly Dice[];
  readonly value: string;
  /** The value worked out, where it is a formula. */
  readonly worked?: string;
}

const pictures = (pattern: Pattern, rules: Rules): Dice[] =>
  pattern.map((shape) => picture(shape, rules)).filter((dice) => dice.length);

/** A formula's value for each face that has no line of its own, or else for the pictured dice. */
function workOut(
  line: ScoringLine,
  lines: readonly ScoringLine[],
  rules: Rules,
): string | undefined {
  const { pattern, amount } = line;
  // What depends on the rest of the roll cannot be worked out from these dice alone.
  if (amount.kind === 'number' || /"sum of/.test(JSON.stringify(amount))) return undefined;
  const pays = (dice: Dice): number => evaluate(amount, { all: dice, matched: dice, lines });
  const group = !pattern[1] && loneGroup(pattern[0]!);
  if (group && group.face === undefined) {
    if (group.size < 2) return undefined;
    return sorted(distinct(rules.sides))
      .filter((face) => ownLine(lines, group.size, face) === line)
      .map((face) => words.faceValue(face, pays(alike(group.size, face))))
      .join(' · ');
  }
  const [dice, other] = pictures(pattern, rules);
  return dice && !other ? words.pictured(pays(dice)) : undefined;
}

export const lineRows = (lines: readonly ScoringLine[], rules: Rules): Row[] =>
  lines.map((line) => ({
    name: words.row(words.pattern(line.pattern, rules.dice)),
    pictures: pictures(line.pattern, rules),
    value: words.amount(line.amount),
    worked: workOut(line, lines, rules),
  }));

const boxRows = ({ name, options }: Box, rules: Rules): Row[] =>
  options.map(({ pattern, amount }) => {
    const needs = pattern && words.pattern(pattern, rules.dice);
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
export const sheetRows = ({ boxes, bonuses, sections }: SheetScoring, rules: Rules): Row[] =>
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
