import type { Rules } from '../../language/index.ts';
import {
  fraction,
  odds,
  type Aim,
  type ByDice,
  type Chance,
  type Odds,
} from '../../solver/index.ts';
import type { Command } from '../command.ts';
import { loadRules, noMore } from '../load.ts';
import { withProgress } from '../solving/progress.ts';
import { margin, percent, progress, odds as wording } from '../solving/wording.ts';
import { harmless, table } from '../terminal.ts';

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
  if (error !== undefined) return margin(percent(value), percent(error));
  return value ? percent(value) : wording.never;
}

const both = (chance?: Chance): string[] =>
  chance ? [rounded(chance), chance.error === undefined ? fraction(chance) : ''] : ['', ''];

function byDiceTable(
  title: string,
  rows: readonly (readonly [string, ByDice])[],
): string | undefined {
  if (!rows[0]) return undefined;
  const heads = Object.keys(rows[0][1]).map((dice) => wording.dice(+dice));
  const cells = rows.map(([name, by]) => [name, ...Object.values(by).map(rounded)]);
  return table([[title, ...heads], ...cells], `l${'r'.repeat(heads.length)}`);
}

function aimTable(title: string, rows: readonly (Aim & { name: string })[]): string | undefined {
  const cells = rows.map(({ name, roll, turn }) => [name, ...both(roll), ...both(turn)]);
  return rows[0] && table([[title, ...wording.aims], ...cells], 'lrlrl');
}

function describe(rules: Rules, { farkle, lines, triggers, qualify, boxes, exact }: Odds): string {
  const risks = Object.entries(farkle).map(([dice, chance]) => [dice, ...both(chance)]);
  const tables = [
    risks[0] && table([wording.farkle(rules.farkleWord), ...risks], 'rrl'),
    byDiceTable(
      wording.lines,
      lines.map(({ name, by }) => [name, by]),
    ),
    byDiceTable(
      wording.triggers,
      triggers.map(({ line, by }) => [line, by]),
    ),
    qualify && aimTable('', [{ name: wording.qualify, ...qualify }]),
    aimTable(wording.box, boxes),
  ].filter(Boolean);
  const notes = [!tables.length && wording.nothing, !exact && wording.sampled].filter(Boolean);
  return harmless([wording.heading(rules.name), ...tables, ...notes].join('\n\n'));
}

export const command: Command = {
  args: 'RULES',
  about:
    'Counts the odds as exact fractions: a farkle by the number of dice, each scoring line, qualifying, and the pattern of each box.',
  json: '{ "farkle": { "1": 0.666... }, "lines", "triggers", "qualify", "boxes", "exact", "fractions" }',
  example: 'farkle',
  run({ args: [name, ...extra], host }) {
    noMore(extra);
    const rules = loadRules(name);
    const found = withProgress(odds(rules), progress.odds, host.stderr);
    const json = {
      ...shaped(found, ({ value }) => value),
      exact: found.exact,
      fractions: shaped(found, (chance) =>
        chance.error === undefined ? fraction(chance) : undefined,
      ),
      margins: found.exact ? undefined : shaped(found, ({ error }) => error),
    };
    return { json, text: describe(rules, found) };
  },
};
