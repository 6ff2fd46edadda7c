import { fold, sorted, type Dice } from '../../engine/index.ts';
import { compile } from '../compile/compile.ts';
import { printStatement, printValue } from '../print/statement.ts';
import { allOf, mentions, valuesOf, type Kind, type Meaning, type Values } from './meaning.ts';
import { finder, spans } from './names.ts';
import { SIX_SIDES } from './read.ts';
import type { InForce, Rules } from './rules.ts';
import { TAKES } from './settings.ts';
import { sortedBy } from './tidy-terms.ts';

/** Scoring lines stand as on a card: single dice, dice alike, then the rest, each by size. */
function rank(statement: Meaning, dice: number): string {
  const { kind, left } = statement;
  if (kind === 'when') return left.on.kind === 'each' || left.on.kind === 'each die' ? '' : kind;
  if (kind === 'box' || kind === 'note' || kind === 'hand' || kind === 'column') return '';
  if (kind === 'counter') return fold(left);
  const text = printStatement(statement, dice);
  const shape = kind === 'line' && left[0]!;
  if (!shape || shape.kind !== 'groups') return `z${text}`;
  const size = shape.groups.reduce((all, group) => all + group.size, 0);
  return `${+(shape.groups.length > 1)} ${size} ${shape.groups[0]?.face ?? ''} ${text}`;
}

function inOrder(statements: readonly Meaning[], dice: number): Meaning[] {
  const kinds = Object.keys(TAKES);
  return sortedBy(statements, (each) => `${kinds.indexOf(each.kind)} ${rank(each, dice)}`);
}

/** A copy of part of a statement, with the names of its counters and boxes respelled. */
function respelled<Part>(part: Part, names: Record<string, (name: string) => string>): Part {
  if (typeof part !== 'object' || !part) return part;
  if (Array.isArray(part)) return part.map((item) => respelled(item, names)) as Part;
  return Object.fromEntries(
    Object.entries(part).map(([key, field]) => [
      key,
      typeof field === 'string' ? (names[key]?.(field) ?? field) : respelled(field, names),
    ]),
  ) as Part;
}

const speller = (names: readonly string[]): ((name: string) => string) => {
  const place = finder(names.map((name) => ({ name })));
  return (name) => names[place(name)] ?? name;
};

/** Spells each name as its own line does, and puts sections and bonuses in the order of the sheet. */
function spelled(statements: readonly Meaning[]): Meaning[] {
  const boxes = allOf(statements, 'box').map(({ left }) => ({ name: left }));
  const box = finder(boxes);
  const boxName = (name: string): string => boxes[box(name)]?.name ?? name;
  const namesOf = (kind: 'counter' | 'die'): string[] =>
    allOf(statements, kind).map(({ left }) => left);
  const names = { box: boxName, counter: speller(namesOf('counter')) };
  const dieName = speller(namesOf('die'));
  const faces = allOf(statements, 'die').flatMap(({ value }) =>
    value.filter((face) => typeof face === 'string'),
  );
  const faceName = speller(faces);
  // Weights go by the order of the sides.
  const plainSides = (sides: Dice): Dice =>
    allOf(statements, 'weights')[0] || sides.some((face) => typeof face === 'string')
      ? sides
      : sorted(sides);
  const ends = (span: string): number[] => spans(span, box)[0] ?? [];
  const sections = sortedBy(
    allOf(statements, 'section'),
    ({ left, value }) => `${ends(value).join(' ')} ${left}`,
  );
  const section = finder(sections.map(({ left }) => ({ name: left })));
  const bonuses = sortedBy(
    allOf(statements, 'bonus'),
    ({ left, value }) => `${section(value.section)} ${value.reaches} ${left}`,
  );
  const inSheetOrder = {
    section: sections.map(({ left, value }) => {
      const span = ends(value).map((at) => boxes[at]!.name);
      return { left, value: span.join(' to ') };
    }),
    bonus: bonuses.map(({ left, value }) => {
      const name = sections[section(value.section)]?.left ?? value.section;
      return { left, value: { ...value, section: name } };
    }),
  };
  return statements.map(({ kind, left, value }) => {
    if (kind === 'section' || kind === 'bonus') return { kind, ...inSheetOrder[kind].shift() };
    if (kind === 'joker box') return { kind, value: boxName(value) };
    if (kind === 'faces') return { kind, value: plainSides(value) };
    if (kind === 'die')
      return {
        kind,
        left,
        value: value.map((face) => (typeof face === 'string' ? faceName(face) : face)),
      };
    if (kind === 'weights of') return { kind, left: dieName(left), value };
    if (kind === 'cup' || kind === 'dice set')
      return { kind, value: value.map(({ count, name }) => ({ count, name: dieName(name) })) };
    return respelled({ kind, ...(left !== undefined && { left }), value }, names);
  }) as Meaning[];
}

/** What holds where the text is silent. Some defaults depend on what it does say. */
function defaultsFor(values: Values, has: (kind: Kind) => boolean): Omit<InForce, 'dice'> {
  const { target, winner } = values;
  const together = values.turns === 'together';
  const ofLines = together ? 'all scoring dice' : 'scoring dice';
  return {
    game: 'Dice',
    'call a farkle': 'farkle',
    players: { min: 1 },
    turns: 'one at a time',
    farkles: 'on',
    'round length': 'one turn each',
    'tied losers': 'all lose',
    faces: [...SIX_SIDES],
    'dice to roll': 'all',
    keep: has('line')
      ? ofLines
      : has('box') || has('score') || has('hand')
        ? 'any dice'
        : 'nothing',
    joker: 'forced',
    'hot dice': 'optional',
    'round starter': 'first seat',
    'round winner': winner === 'lowest total' ? 'lowest score' : 'highest score',
    'tied round': 'nobody wins',
    winner: 'highest total',
    knock: 'automatic',
    'last round': target?.exact || together ? 'none' : 'one turn each',
    tie: [target ? 'first to get there' : 'shared'],
  };
}

/** Makes a game of the statements, sound or not: the checker then holds each of them against it. */
export function build(given: readonly Meaning[], dice: number): Rules {
  const ordered = spelled(inOrder(given, dice));
  const values = valuesOf(ordered);
  const usual = defaultsFor(values, (kind) => kind in values);
  const hasJoker = values['joker box'] && values.joker !== 'off';

  // The canonical text leaves out what changes nothing.
  const statements = ordered.filter((statement) => {
    const { kind } = statement;
    if (kind === 'rolls') return (values.keep ?? usual.keep) !== 'nothing';
    if (!hasJoker && (kind === 'joker' || kind === 'joker box' || kind === 'joker bonus'))
      return false;
    const value = (usual as Record<Kind, unknown>)[kind];
    return !value || printValue({ kind, value } as Meaning, dice) !== printValue(statement, dice);
  });
  const settings = { ...usual, ...valuesOf(statements), dice };
  const { winner, ante, 'round starter': starter } = settings;
  const roundsAreWon =
    typeof winner === 'number' ||
    winner === 'most rounds won' ||
    starter === 'last winner' ||
    starter === 'last loser' ||
    allOf(statements, 'when').some((line) => mentions(line, 'win round', 'lose round'));
  if (!roundsAreWon && !ante) delete settings['round winner'];
  return { ...compile(statements, settings), statements, settings };
}
