import { plural } from '../../authoring/index.ts';
import type { Rules } from '../../language/index.ts';
import { fraction, odds } from '../../solver/index.ts';
import type { Aim, ByDice, Chance, Odds } from '../../solver/index.ts';
import type { Command, Paragraph } from '../command.ts';
import { percent } from '../format.ts';
import { loadRules } from '../load.ts';
import { withProgress } from '../solving/progress.ts';
import { table } from '../terminal.ts';

/** The odds, with each chance written in one way. */
function shaped(found: Odds, write: (chance: Chance) => unknown): object {
  const byDice = (by: ByDice): object =>
    Object.fromEntries(Object.entries(by).map(([dice, chance]) => [dice, write(chance)]));
  const aim = ({ roll, turn }: Aim): object => ({ roll: write(roll), turn: turn && write(turn) });
  return {
    farkle: byDice(found.farkle),
    lines: Object.fromEntries(found.lines.map(({ name, by }) => [name, byDice(by)])),
    triggers: Object.fromEntries(found.triggers.map(({ line, by }) => [line, byDice(by)])),
    qualify: found.qualify && aim(found.qualify),
    boxes: Object.fromEntries(found.boxes.map((box) => [box.name, aim(box)])),
  };
}

function rounded({ value, error }: Chance): string {
  if (error !== undefined) return `${percent(value)} ± ${percent(error)}`;
  return value ? percent(value) : '-';
}

/** A sampled chance has no fraction. */
const exactly = (chance: Chance): string | undefined =>
  chance.error === undefined ? fraction(chance) : undefined;

const both = (chance?: Chance): string[] =>
  chance ? [rounded(chance), exactly(chance) ?? ''] : ['', ''];

function byDiceTable(
  title: string,
  rows: readonly { name?: string; line: string; by: ByDice }[],
): Paragraph {
  if (!rows[0]) return undefined;
  const heads = Object.keys(rows[0].by).map((dice) => plural(+dice, 'die', 'dice'));
  const cells = rows.map(({ name, line, by }) => [name ?? line, ...Object.values(by).map(rounded)]);
  return table([[title, ...heads], ...cells], `l${'r'.repeat(heads.length)}`);
}

function aimTable(title: string, rows: readonly (Aim & { name: string })[]): Paragraph {
  const heads = [title, 'In one roll', 'Exactly', 'In a turn played for it', 'Exactly'];
  const cells = rows.map(({ name, roll, turn }) => [name, ...both(roll), ...both(turn)]);
  return rows[0] && table([heads, ...cells], 'lrlrl');
}

function describe(
  rules: Rules,
  { farkle, lines, triggers, qualify, boxes, exact }: Odds,
): Paragraph[] {
  const risks = Object.entries(farkle).map(([dice, chance]) => [dice, ...both(chance)]);
  const tables = [
    risks[0] && table([['Dice', `Chance of a ${rules.farkleWord}`, 'Exactly'], ...risks], 'rrl'),
    byDiceTable('How often a roll holds', lines),
    byDiceTable('How often a roll sets off', triggers),
    qualify && aimTable('', [{ name: 'Qualifying', ...qualify }]),
    aimTable('Box', boxes),
  ];
  return [
    `${rules.name}: the odds`,
    ...tables,
    !tables.some(Boolean) &&
      'No rule of this game looks for particular dice, so it has no odds to list.',
    !exact &&
      'These dice have too many rolls to count: a figure with ± is from a sample, with its 95% margin.',
  ];
}

export const command: Command = {
  args: 'RULES',
  about:
    'Counts the odds as exact fractions: a farkle by the number of dice, each scoring line, qualifying, and the pattern of each box.',
  json: '{ "farkle": { "1": 0.666... }, "lines", "triggers", "qualify", "boxes", "exact", "fractions" }',
  example: 'farkle',
  run({ args: [name], host }) {
    const rules = loadRules(name);
    const found = withProgress(odds(rules), 'Counting', host.stderr);
    const json = {
      ...shaped(found, ({ value }) => value),
      exact: found.exact,
      fractions: shaped(found, exactly),
      margins: found.exact ? undefined : shaped(found, ({ error }) => error),
    };
    return { json, text: describe(rules, found) };
  },
};
