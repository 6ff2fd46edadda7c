import type { Box, Column, OnSheet, Scoring, SheetScoring } from '../../engine/index.ts';
import { MOST_COLUMNS } from '../limits.ts';
import { printLeft, printStatement } from '../print/statement.ts';
import { allOf, type Meaning, type MeaningOf } from '../rules/meaning.ts';
import { finder, spans } from '../rules/names.ts';
import type { InForce } from '../rules/rules.ts';
import { withJoker } from './joker.ts';
import { value } from './notation.ts';
import type { Terms } from './terms.ts';

function columnOf({ left: name, value: ways }: MeaningOf<'column'>): Column {
  const order = ways.find((way) => way === 'top to bottom' || way === 'bottom to top');
  return {
    name,
    times: ways.find((way) => typeof way === 'number') ?? 1,
    ...(order && { order }),
    ...(ways.includes('first roll only') && { firstRoll: true }),
  };
}

/** Repeats every box, section and bonus in each column. */
function inColumns(sheet: SheetScoring, columns: readonly Column[]): SheetScoring {
  const rows = sheet.boxes.length;
  const repeated = <Item extends OnSheet>(
    items: readonly Item[],
    moved: (item: Item, at: number, index: number, column: Column) => Partial<Item>,
  ): Item[] =>
    columns.flatMap((column, index) =>
      items.map((item, at) => ({
        ...item,
        name: `${item.name} (${column.name})`,
        row: item.name,
        column,
        ...moved(item, at, index, column),
      })),
    );
  const inOrder = (_: Box, at: number, index: number, { order }: Column): Partial<Box> => {
    const before = order === 'top to bottom' ? at - 1 : at + 1;
    return order && sheet.boxes[before] ? { after: index * rows + before } : {};
  };
  return {
    ...sheet,
    columns,
    boxes: repeated(sheet.boxes, inOrder),
    sections: repeated(sheet.sections, ({ first, last }, _, index) => ({
      first: first + index * rows,
      last: last + index * rows,
    })),
    bonuses: repeated(sheet.bonuses, ({ section }, _, index) => ({
      section: section + index * sheet.sections.length,
    })),
  };
}

/** A name that is not on the sheet becomes -1, for the checker to find. */
function sheetOf(statements: readonly Meaning[], settings: InForce, terms: Terms): SheetScoring {
  const { dice } = settings;
  const boxes = allOf(statements, 'box').map((box) => ({
    name: box.left,
    options: box.value.map(terms.option),
    line: printStatement(box, dice),
  }));
  const box = finder(boxes);
  const sections = allOf(statements, 'section').map(({ left, value: span }) => {
    const [first = -1, last = -1] = spans(span, box)[0] ?? [];
    return { name: left, first, last };
  });
  const section = finder(sections);
  const bonuses = allOf(statements, 'bonus').map((bonus) => ({
    name: bonus.left,
    ...bonus.value,
    section: section(bonus.value.section),
    line: printStatement(bonus, dice),
  }));
  const rows: SheetScoring = { kind: 'sheet', boxes, sections, bonuses, extras: [], claims: [] };
  const columns = allOf(statements, 'column').slice(0, MOST_COLUMNS).map(columnOf);
  const sheet = columns[0] ? inColumns(rows, columns) : rows;
  const home = box(settings['joker box'] ?? '');
  return home < 0 ? sheet : withJoker(sheet, rows, home, settings);
}

export function scoringOf(
  statements: readonly Meaning[],
  settings: InForce,
  terms: Terms,
): Scoring {
  const { dice } = settings;
  const lines = allOf(statements, 'line').map((line) => ({
    name: printLeft(line, dice),
    pattern: line.left,
    ...terms.option({ pattern: line.left, amount: line.value }),
    line: printStatement(line, dice),
  }));
  if (lines.length) return { kind: 'lines', lines };
  if (allOf(statements, 'box').length) return sheetOf(statements, settings, terms);
  const hands = allOf(statements, 'hand').map((hand) => ({
    name: hand.left,
    options: hand.value.map(terms.option),
    line: printStatement(hand, dice),
  }));
  const { dice: qualify = [], inOrder = false } = settings.qualify ?? {};
  const hand = { kind: 'hand', qualify, inOrder } as const;
  if (hands[0]) return { ...hand, hands, amount: value(0), line: hands[0].line };
  const [score] = allOf(statements, 'score');
  if (!score) return { kind: 'none' };
  return { ...hand, amount: terms.amount(score.value), line: printStatement(score, dice) };
}
