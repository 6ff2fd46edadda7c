import type { Guard, Scoring, Trigger } from '../../engine/index.ts';
import type { Rules } from './rules.ts';
import { printLeft, printStatement, printValue } from '../print/statement.ts';
import { allOf, valuesOf, type Kind, type Meaning, type Statement } from './meaning.ts';
import { readStatement, SIX_SIDES, vocabulary } from './read.ts';
import { TAKES } from './settings.ts';
import { buildSheet, finder } from './sheet.ts';
import { sortedBy, tidy } from './tidy.ts';

/** Scoring lines stand as on a card: single dice, dice alike, then the rest, each by size. */
function rank(statement: Statement, dice: number): string {
  const { kind, left } = statement;
  if (kind === 'when') return left.on.kind === 'each' ? '' : kind;
  if (kind === 'box' || kind === 'note') return '';
  const text = printStatement(statement, dice);
  const shape = kind === 'line' && left[0]!;
  if (!shape || shape.kind !== 'groups') return `z${text}`;
  const size = shape.groups.reduce((all, group) => all + group.size, 0);
  return `${+(shape.groups.length > 1)} ${size} ${shape.groups[0]?.face ?? ''} ${text}`;
}

function inOrder(statements: readonly Statement[], dice: number): Statement[] {
  const kinds = Object.keys(TAKES);
  return sortedBy(statements, (each) => `${kinds.indexOf(each.kind)} ${rank(each, dice)}`);
}

function buildScoring(statements: readonly Statement[], dice: number): Scoring {
  const lines = allOf(statements, 'line').map((line) => ({
    name: printLeft(line, dice),
    pattern: line.left,
    amount: line.value,
    line: printStatement(line, dice),
  }));
  if (lines.length) return { kind: 'lines', lines };
  if (allOf(statements, 'box').length) return buildSheet(statements, dice);
  const [score] = allOf(statements, 'score');
  if (!score) return { kind: 'none' };
  const { dice: qualify = [], inOrder = false } = valuesOf(statements).qualify ?? {};
  return { kind: 'hand', amount: score.value, qualify, inOrder, line: printStatement(score, dice) };
}

function buildGuards(statements: readonly Statement[], dice: number): Guard[] {
  return statements.flatMap((statement): Guard | [] => {
    const { kind, left, value } = statement;
    const line = (): string => printStatement(statement, dice);
    if (kind === 'meld' || kind === 'minimum') return { kind, least: value, line: line() };
    if (kind === 'stop only if') return { kind: 'condition', condition: left!, line: line() };
    return kind === 'last round' && value === 'roll until ahead'
      ? { kind: 'ahead', line: line() }
      : [];
  });
}

function buildTriggers(statements: readonly Statement[], dice: number): Trigger[] {
  const toggles: Partial<Record<Kind, string>> = {
    greedy: 'when you farkle 3 times in a row: lose all points',
    'buck up': `when you farkle with ${dice} dice 3 or more times: gain 1000 x (times - 1)`,
  };
  return statements.flatMap((statement) => {
    const long = toggles[statement.kind];
    const when = (
      long ? tidy(readStatement(long, vocabulary([]))![0], dice) : statement
    ) as Meaning;
    return when.kind === 'when'
      ? { ...when.left, effects: when.value, line: printStatement(statement, dice) }
      : [];
  });
}

/** The canonical text. It leaves out defaults, and spells each name as its own line does. */
function buildLines(statements: readonly Statement[], rules: Rules, usual: object): string[] {
  const { scoring, dice } = rules;
  const sheet = scoring.kind === 'sheet' ? scoring : undefined;
  const boxName = (box = -1): string => sheet?.boxes[box]?.name ?? '';
  const fromSheet: Partial<Record<Kind, string[]>> = {
    section: sheet?.sections.map(
      ({ name, first, last }) => `section ${name}: ${boxName(first)} to ${boxName(last)}`,
    ),
    bonus: sheet?.bonuses.map(({ line }) => line),
    'joker box': [`joker box: ${boxName(sheet?.joker?.box)}`],
    example: rules.examples.map((value) =>
      printStatement({ kind: 'example', left: undefined, value }, dice),
    ),
  };
  return statements.flatMap((statement) => {
    const { kind } = statement;
    const silent =
      (kind.startsWith('joker') && !sheet?.joker) ||
      printValue(statement, dice) === (usual as Record<Kind, string>)[kind];
    return silent ? [] : (fromSheet[kind]?.splice(0) ?? printStatement(statement, dice));
  });
}

/** Makes a game of the statements, sound or not: the checker then holds each of them against it. */
export function build(given: readonly Statement[], dice: number): Rules {
  const statements = inOrder(given, dice);
  const values = valuesOf(statements);
  const scoring = buildScoring(statements, dice);
  const { target, ante = 0, rounds } = values;
  const keeping = scoring.kind === 'lines' ? 'scoring dice' : 'any dice';
  const usual = {
    game: 'Dice',
    'call a farkle': 'farkle',
    players: '1 or more',
    faces: '1 to 6',
    rolls: values.keep === 'nothing' || (!values.keep && scoring.kind === 'none') ? '1' : '',
    'dice to roll': 'all',
    keep: scoring.kind === 'none' ? 'nothing' : keeping,
    joker: 'forced',
    'hot dice': 'optional',
    'round starter': 'first seat',
    'round winner': values.winner === 'lowest total' ? 'lowest score' : 'highest score',
    'tied round': 'nobody wins',
    winner: 'highest total',
    knock: 'automatic',
    'last round': target?.exact ? 'none' : 'one turn each',
    tie: target ? 'first to get there' : 'shared',
  } as const;
  const set = { ...usual, ...values };
  const { winner, 'round starter': starter } = set;
  const race = typeof winner === 'number';
  const roundsHaveWinners =
    race || winner === 'most rounds won' || ante > 0 || starter === 'last winner';
  const boxes = scoring.kind === 'sheet' ? scoring.boxes : [];
  const box = finder(boxes);

  const rules: Rules = {
    name: set.game,
    lines: [],
    statements: statements.map(({ kind, left, value }) => ({ kind, left, value }) as Meaning),
    settings: {
      ...set,
      players: values.players ?? { min: 1 },
      dice,
      faces: values.faces ?? [...SIX_SIDES],
      rolls: set.keep === 'nothing' ? undefined : values.rolls,
      'round winner': roundsHaveWinners ? set['round winner'] : undefined,
    },
    notes: allOf(statements, 'note').map(({ value }) => value),
    examples: allOf(statements, 'example').map(({ value }) =>
      value.box ? { ...value, box: boxes[box(value.box)]?.name ?? value.box } : value,
    ),
    farkleWord: set['call a farkle'],
    players: values.players ?? { min: 1 },
    dice,
    sides: values.faces ?? [...SIX_SIDES],
    ...(values.rolls && set.keep !== 'nothing' && { rolls: values.rolls }),
    onePerToken: set['dice to roll'] !== 'all',
    tokens: values.tokens ?? 0,
    negativeTotals: !!values['negative totals'],
    keeping: set.keep,
    scoring,
    banking: {
      guards: buildGuards(statements, dice),
      hotDice: set['hot dice'],
      insurance: !!values.insurance,
      piggyback: values.piggyback ?? 'off',
    },
    triggers: buildTriggers(statements, dice),
    rounds: {
      starter,
      ...(roundsHaveWinners && { winner: set['round winner'] }),
      tied: set['tied round'],
      ante,
    },
    ending: {
      ...(race ? { winner: 'most rounds won', roundsToWin: winner } : { winner }),
      ...(rounds && { rounds }),
      ...(target && { target: { ...target, knock: set.knock, lastRound: set['last round'] } }),
      tie: set.tie,
    },
  };
  return { ...rules, lines: buildLines(statements, rules, usual) };
}
