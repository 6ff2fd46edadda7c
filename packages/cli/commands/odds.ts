import { plural } from '../../authoring/index.ts';
import type { Rules } from '../../language/index.ts';
import { chancesIn, fraction, odds } from '../../solver/index.ts';
import type { Aim, ByDice, Chance, Odds } from '../../solver/index.ts';
import type { Command, Paragraph } from '../command.ts';
import { list, percent } from '../format.ts';
import { loadRules } from '../load.ts';
import { withProgress } from '../solving/progress.ts';
import { table, wrap } from '../terminal.ts';

const patternsOf = ({ triggers }: Odds): { line: string; by: ByDice }[] =>
  triggers.flatMap(({ line, pattern }) => (pattern ? { line, by: pattern } : []));

/** The odds, with each chance written in one way. */
function shaped(found: Odds, write: (chance: Chance) => unknown): object {
  const byDice = (by: ByDice): object =>
    Object.fromEntries(Object.entries(by).map(([dice, chance]) => [dice, write(chance)]));
  const aim = ({ roll, turn }: Aim): object => ({ roll: write(roll), turn: turn && write(turn) });
  return {
    farkle: byDice(found.farkle),
    lines: Object.fromEntries(found.lines.map(({ name, by }) => [name, byDice(by)])),
    triggers: Object.fromEntries(found.triggers.map(({ line, by }) => [line, byDice(by)])),
    patterns: Object.fromEntries(patternsOf(found).map(({ line, by }) => [line, byDice(by)])),
    sums: Object.fromEntries(found.sums.map(({ sum, by }) => [sum, byDice(by)])),
    qualify: found.qualify && aim(found.qualify),
    boxes: Object.fromEntries(found.boxes.map((box) => [box.name, aim(box)])),
    hands: Object.fromEntries(
      found.hands.map(({ name, by, counted, turn }) => [
        name,
        { by: byDice(by), counted: counted && write(counted), turn: turn && write(turn) },
      ]),
    ),
  };
}

function rounded({ value, error, atStart }: Chance): string {
  const mark = atStart ? '* ' : '';
  if (error !== undefined) return `${mark}${percent(value)} ± ${percent(error)}`;
  if (!value) return atStart ? '* 0%' : '-';
  return mark + (value > 0.9995 && value < 1 ? 'over 99.9%' : percent(value));
}

/** A sampled chance has no fraction. */
const exactly = (chance: Chance): string | undefined =>
  chance.error === undefined ? fraction(chance) : undefined;

const both = (chance?: Chance): string[] =>
  chance ? [rounded(chance), exactly(chance) ?? ''] : ['', ''];

function byDiceTable(
  title: string,
  rows: readonly { name?: string; line?: string; by: ByDice }[],
): Paragraph {
  if (!rows[0]) return undefined;
  const heads = Object.keys(rows[0].by).map((dice) => plural(+dice, 'die', 'dice'));
  const cells = rows.map(({ name, line, by }) => [
    name ?? line!,
    ...Object.values(by).map(rounded),
  ]);
  return table([[title, ...heads], ...cells], `l${'r'.repeat(heads.length)}`);
}

/** A column is left out where no row has a chance for it. */
function chanceTable(
  heads: readonly string[],
  rows: readonly (readonly [name: string, ...(Chance | undefined)[]])[],
): Paragraph {
  const shown = [...heads.keys()].filter((at) => at && rows.some((row) => row[at]));
  const cells = rows.map((row) => [
    row[0],
    ...shown.flatMap((at) => both(row[at] as Chance | undefined)),
  ]);
  const titles = [heads[0]!, ...shown.flatMap((at) => [heads[at]!, 'Exactly'])];
  return rows[0] && table([titles, ...cells], `l${'rl'.repeat(shown.length)}`);
}

const [ONE_ROLL, WHOLE_TURN] = ['In one roll', 'In a turn played for it'];

const aimTable = (title: string, rows: readonly (Aim & { name: string })[]): Paragraph =>
  chanceTable(
    [title, ONE_ROLL, WHOLE_TURN],
    rows.map(({ name, roll, turn }) => [name, roll, turn]),
  );

function handTables(hands: Odds['hands']): Paragraph[] {
  const bySize = Object.keys(hands[0]?.by ?? {}).length > 1;
  const more = hands.some(({ counted, turn }) => counted ?? turn);
  return [
    bySize && byDiceTable('How often a roll makes', hands),
    (more || !bySize) &&
      chanceTable(
        ['Hand', ONE_ROLL, 'Of the rolls that count', WHOLE_TURN],
        hands.map(({ name, by, counted, turn }) => [name, Object.values(by).at(-1), counted, turn]),
      ),
  ];
}

const variesIn = (found: Odds): boolean => chancesIn(found).some(({ atStart }) => atStart);

function startNote({ cup }: Rules, { said }: Odds): string {
  const answers = list(said.map(({ counter, value }) => `${value} for ${counter}`));
  const given = `${cup ? ', with the cup full' : ''}${answers && `, once the player has said ${answers}`}`;
  return wrap(`* At the start of a game${given}. Later the chance may differ.`, 80);
}

function describe(rules: Rules, found: Odds): Paragraph[] {
  const { farkle, lines, triggers, qualify, boxes, hands, sums, exact } = found;
  const risks = Object.entries(farkle).map(([dice, chance]) => [dice, ...both(chance)]);
  const tables = [
    risks[0] && table([['Dice', `Chance of a ${rules.farkleWord}`, 'Exactly'], ...risks], 'rrl'),
    byDiceTable('How often a roll holds', lines),
    ...handTables(hands),
    byDiceTable('How often a roll sets off', triggers),
    byDiceTable('Whatever the "if", how often a roll has the dice for', patternsOf(found)),
    byDiceTable(
      'How often a roll adds up to',
      sums.map(({ sum, by }) => ({ name: `${sum}`, by })),
    ),
    qualify && aimTable('', [{ name: 'Qualifying', ...qualify }]),
    aimTable('Box', boxes),
  ];
  return [
    `${rules.name}: the odds`,
    ...tables,
    !tables.some(Boolean) &&
      'No rule of this game looks for particular dice in a roll, so it has no odds to list.',
    variesIn(found) && startNote(rules, found),
    rules.kinds &&
      !rules.cup &&
      tables.some(Boolean) &&
      'The dice differ, so each chance is for a roll of them all.',
    !exact &&
      'These dice have too many rolls to count: a figure with ± is from a sample, with its 95% margin.',
  ];
}

export const command: Command = {
  args: 'RULES',
  about:
    'Counts the odds as exact fractions: a farkle by the number of dice, each scoring line and named hand, qualifying, and the pattern of each box.',
  json: '{ "farkle": { "1": 0.666... }, "lines", "triggers", "qualify", "boxes", "hands", "exact", "fractions", ... }',
  example: 'farkle',
  run({ args: [name], host }) {
    const rules = loadRules(name);
    const found = withProgress(odds(rules), 'Counting', host.stderr);
    const json = {
      ...shaped(found, ({ value }) => value),
      exact: found.exact,
      fractions: shaped(found, exactly),
      margins: found.exact ? undefined : shaped(found, ({ error }) => error),
      ...(variesIn(found) && {
        atStart: shaped(found, ({ atStart }) => atStart),
        said: found.said,
      }),
    };
    return { json, text: describe(rules, found) };
  },
};
