import { fold } from '../../engine/index.ts';
import { builtIn } from '../../games/index.ts';
import { printLeft, printStatement } from '../print/statement.ts';
import { problem, quote, TOO_GREAT, TOP, type Fault, type Place } from '../problem.ts';
import { cut, readLayer, type Report } from './layer.ts';
import { allOf, type Statement } from './meaning.ts';
import { hasInexact, SIX_SIDES, vocabulary, whyTooLong } from './read.ts';
import { tidy } from './tidy.ts';

export type Layer = Statement<null>[];

/** "Ten Thousand" and "Yacht•Sea" are `ten-thousand` and `yacht-sea`. */
const letters = (name: string): string => fold(name).replace(/[^\p{L}\d]/gu, '');

const builtInRead: Record<string, Layer> = {};

/** A built-in game's statements, after those of its own base. */
function builtInLayers(name: string, place: Place, report: Report): Layer[] {
  const key = Object.keys(builtIn).find((game) => letters(game) === letters(name));
  if (!key) {
    const message = `There is no built-in game called ${quote(name)}. There are ${Object.keys(builtIn).join(', ')}.`;
    report.problems.push(problem(place, ['no-such-game', message]));
    return [];
  }
  const known = vocabulary(SIX_SIDES);
  const layer = (builtInRead[key] ??= readLayer(cut(builtIn[key]!, report), known, report));
  const [base] = allOf(layer as Statement[], 'based on');
  return [
    ...(base ? builtInLayers(base.value, place, report) : []),
    layer.map((statement) => ({ ...statement, place, inherited: true })),
  ];
}

/** The layers of the one built-in game that the texts stand on; undefined if it is not to be had. */
export function baseLayers(own: Layer[], report: Report, given?: string): Layer[] | undefined {
  const named = allOf(own.flat() as Statement[], 'based on').filter(({ value }) => value);
  const name = given || named[0]?.value;
  if (!name) return [];
  for (const { value, place } of named)
    if (letters(value) !== letters(name) && (given || place.layer !== named[0]!.place.layer)) {
      const message = `These rules already start from ${quote(name)}, so they cannot also be based on ${quote(value)}.`;
      report.problems.push(problem(place, ['two-bases', message]));
    }
  const place = named.find(({ value }) => letters(value) === letters(name))?.place ?? TOP;
  const layers = builtInLayers(name, place, report);
  return layers.length ? layers : undefined;
}

const MANY = ['note', 'example', 'stop only if'];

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
      const left = printLeft(statement, dice);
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
      else if (kind !== 'game' && !merged.delete(key) && statement.left)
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
