import type { Scoring, SheetScoring } from '../../engine/index.ts';
import { printLeft, printStatement } from '../print/statement.ts';
import { allOf, type Meaning } from '../rules/meaning.ts';
import { finder, spans } from '../rules/names.ts';
import type { InForce } from '../rules/rules.ts';
import { withJoker } from './joker.ts';

/** A name that is not on the sheet becomes -1, for the checker to find. */
function sheetOf(statements: readonly Meaning[], settings: InForce): SheetScoring {
  const { dice } = settings;
  const boxes = allOf(statements, 'box').map((box) => ({
    name: box.left,
    options: box.value,
    line: printStatement(box, dice),
  }));
  const box = finder(boxes);
  const sections = allOf(statements, 'section').map(({ left, value }) => {
    const [first = -1, last = -1] = spans(value, box)[0] ?? [];
    return { name: left, first, last };
  });
  const section = finder(sections);
  const bonuses = allOf(statements, 'bonus').map((bonus) => ({
    name: bonus.left,
    ...bonus.value,
    section: section(bonus.value.section),
    line: printStatement(bonus, dice),
  }));
  const sheet: SheetScoring = { kind: 'sheet', boxes, sections, bonuses, extras: [], claims: [] };
  const home = box(settings['joker box'] ?? '');
  return home < 0 ? sheet : withJoker(sheet, home, settings);
}

export function scoringOf(statements: readonly Meaning[], settings: InForce): Scoring {
  const { dice } = settings;
  const lines = allOf(statements, 'line').map((line) => ({
    name: printLeft(line, dice),
    pattern: line.left,
    amount: line.value,
    line: printStatement(line, dice),
  }));
  if (lines.length) return { kind: 'lines', lines };
  if (allOf(statements, 'box').length) return sheetOf(statements, settings);
  const [score] = allOf(statements, 'score');
  if (!score) return { kind: 'none' };
  const { dice: qualify = [], inOrder = false } = settings.qualify ?? {};
  return { kind: 'hand', amount: score.value, qualify, inOrder, line: printStatement(score, dice) };
}
