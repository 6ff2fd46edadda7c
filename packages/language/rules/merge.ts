import { fold } from '../../engine/index.ts';
import { GAMES } from '../../games/index.ts';
import { printLeft, printStatement, printWhen } from '../print/statement.ts';
import { problem, quote, TOO_GREAT, TOP, type Fault, type Place } from '../problem.ts';
import { pieces as piecesOf, type Piece } from '../text.ts';
import { cut, readLayer, type Report } from './layer.ts';
import { allOf, type Statement, type StatementOf } from './meaning.ts';
import { hasInexact, whyTooLong } from './read.ts';
import { tidy } from './tidy.ts';
import { vocabularyOf } from './vocabulary.ts';

export type Layer = Statement<null>[];

/** "Ten Thousand" and "Yacht•Sea" are `ten-thousand` and `yacht-sea`. */
const letters = (name: string): string => fold(name).replace(/[^\p{L}\d]/gu, '');

/** A built-in game's texts and statements, each after those of its own base. */
export interface Base {
  readonly pieces: readonly Piece[][];
  readonly layers: readonly Layer[];
}

const NO_BASE: Base = { pieces: [], layers: [] };

/** The `based on` lines of some texts. They are read first, since the base has faces and names of its own. */
function basesNamed(texts: readonly Piece[][]): StatementOf<'based on'>[] {
  const lines = texts.flat().filter(({ text }) => /^based on/i.test(text));
  const read = readLayer(lines, vocabularyOf([]), { problems: [], unread: new Set() });
  return allOf(read as Statement[], 'based on').filter(({ value }) => value);
}

const builtInRead: Record<string, Base> = {};

const builtInIds = (): string[] => Object.keys(GAMES.module.builtIn);

const keyOf = (name: string): string | undefined =>
  builtInIds().find((game) => letters(game) === letters(name));

function readBuiltIn(key: string, report: Report): Base {
  const own = cut(GAMES.module.builtIn[key]!, report);
  const [named] = basesNamed([own]);
  const base = named ? builtInBase(keyOf(named.value)!, report) : NO_BASE;
  const pieces = [...base.pieces, own];
  return { pieces, layers: [...base.layers, readLayer(own, vocabularyOf(pieces), report)] };
}

const builtInBase = (key: string, report: Report): Base =>
  (builtInRead[key] ??= readBuiltIn(key, report));

/** The id of the built-in game that some sound texts stand on, if they stand on any. */
export function baseIdOf(texts: readonly string[], given?: string): string | undefined {
  const name = given || basesNamed(texts.map((text) => [...piecesOf(text)]))[0]?.value;
  return name && keyOf(name);
}

/** The one built-in game that the texts stand on; undefined if it is not to be had. */
export function baseOf(
  texts: readonly Piece[][],
  report: Report,
  given?: string,
): Base | undefined {
  const named = basesNamed(texts);
  const name = given || named[0]?.value;
  if (!name) return NO_BASE;
  for (const { value, place } of named)
    if (letters(value) !== letters(name) && (given || place.layer !== named[0]!.place.layer)) {
      const message = `These rules already start from ${quote(name)}, so they cannot also be based on ${quote(value)}.`;
      report.problems.push(problem(place, ['two-bases', message]));
    }
  const place = named.find(({ value }) => letters(value) === letters(name))?.place ?? TOP;
  const key = keyOf(name);
  if (!key) {
    const message = `There is no built-in game called ${quote(name)}. There are ${builtInIds().join(', ')}.`;
    report.problems.push(problem(place, ['no-such-game', message]));
    return undefined;
  }
  const { pieces, layers } = builtInBase(key, report);
  const inherited = (layer: Layer): Layer =>
    layer.map((statement) => ({ ...statement, place, inherited: true }));
  return { pieces, layers: layers.map(inherited) };
}

const MANY = ['note', 'example', 'stop only if', 'roll only if', 'keep only if'];

/** Puts each layer on top of those before it. */
export function merge(layers: readonly Layer[], dice: number, report: Report): Statement[] {
  const merged = new Map<unknown, Statement>();
  for (const layer of layers) {
    const seen = new Map<unknown, Place>();
    for (const [key, { kind, inherited }] of merged) {
      const cleared = (line: Statement<null>): boolean =>
        line.kind === kind && !line.left && !line.value;
      // A family's own notes and examples outlive a further layer; a built-in game's do not.
      const builtInAside = inherited && (kind === 'note' || kind === 'example');
      if (MANY.includes(kind) && (builtInAside || layer.some(cleared))) merged.delete(key);
    }
    for (const written of layer) {
      const statement = tidy(written, dice);
      const { kind, value, place } = statement;
      // A button is known by its name alone.
      const button = kind === 'when' && statement.left.on.kind === 'button' && statement.left.on;
      const left = button ? printWhen({ on: button }, dice) : printLeft(statement, dice);
      const text = value === null ? left : printStatement(statement as Statement, dice);
      const many = MANY.includes(kind);
      const key = kind === 'note' ? statement : fold(kind === 'example' ? text : left);
      const earlier = seen.get(key);
      let fault: Fault | undefined = hasInexact(statement) ? TOO_GREAT : whyTooLong(text);
      if (fault) report.unread.add(kind);
      else if (earlier && !many)
        fault = [
          'duplicate',
          `${quote(left)} is already set on line ${earlier.line}. Keep one of the two.`,
        ];
      else if (value !== null) merged.set(key, statement as Statement);
      else if (kind !== 'game' && !merged.delete(key) && statement.left !== undefined)
        fault = [
          'nothing-to-remove',
          `There is no ${quote(left)} line to turn off. Remove this one.`,
        ];
      if (fault) report.problems.push(problem(place, fault));
      seen.set(key, earlier ?? place);
    }
  }
  return [...merged.values()].filter(({ kind }) => kind !== 'based on');
}
