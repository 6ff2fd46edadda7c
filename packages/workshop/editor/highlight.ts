import { pieces } from '../../language/index.ts';
import { namesIn, pluralOf } from './names.ts';
import { leftSide, signIn } from './statements.ts';

/** Some text of one colour, by its offsets. */
export interface Stretch {
  readonly kind: 'comment' | 'left' | 'number' | 'words' | 'name' | 'if';
  readonly from: number;
  readonly to: number;
}

const NUMBER = /\d+(?:[,.]\d+)*/g;
const IF = /\b(?:if|else)\b/gi;

/** Finds the counters, answers, kinds of die and word faces of this text. */
function nameFinder(text: string): RegExp {
  const { counters, answers, dice, faces } = namesIn(text);
  const wordFaces = faces.filter((face) => typeof face === 'string');
  const names = [
    ...counters,
    ...answers,
    ...dice,
    ...wordFaces.flatMap((face) => [face, pluralOf(face)]),
  ]
    .sort((a, b) => b.length - a.length)
    .map((name) => name.replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&'));
  return new RegExp(`(?<!\\p{L})(?:${names.join('|') || '(?!)'})(?!\\p{L})`, 'giu');
}

/** The colour of each character of a statement. A later coat covers an earlier one. */
function coloursOf(statement: string, names: RegExp): (Stretch['kind'] | undefined)[] {
  const colours = Array<Stretch['kind'] | undefined>(statement.length).fill(undefined);
  const paint = (kind: Stretch['kind'], shape: RegExp): void => {
    for (const { index, 0: found } of statement.matchAll(shape))
      // Where A is a face, "a" and "as" are still English.
      if (!/^as?$/.test(found)) colours.fill(kind, index, index + found.length);
  };
  const sign = signIn(statement);
  const condition = statement.search(/,? if\b/i);
  const guard = /^(?:stop|roll|keep) only if\b/i.exec(statement)?.[0].length;
  const left = Math.min(...[sign?.index ?? -1, condition].filter((at) => at >= 0));
  if (left === Infinity) return [];
  if (sign && /^(game|note|based on|call a \w+)$/.test(leftSide(statement)))
    return colours.fill('left', 0, sign.index).fill('words', sign.index + sign[0].length);
  paint('number', NUMBER);
  paint('if', IF);
  colours.fill('left', 0, guard ?? left);
  paint('name', names);
  return colours;
}

/** How to colour a text. It goes by looks alone, so that it works on half-typed lines too. */
export function stretchesOf(text: string): Stretch[] {
  const names = nameFinder(text);
  return [...pieces(text)].flatMap(({ written, place, comment }): Stretch[] => {
    const { start, end } = place.span;
    if (comment) return [{ kind: 'comment', from: start, to: end }];
    const colours = coloursOf(written, names);
    return colours.flatMap((kind, from) => {
      if (!kind || kind === colours[from - 1]) return [];
      let to = from;
      while (colours[to] === kind) to++;
      return { kind, from: start + from, to: start + to };
    });
  });
}
