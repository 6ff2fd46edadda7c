import { builtIn } from '../../games/index.ts';
import { isKnown, phrasesAt } from './lexicon.ts';
import { numberWords } from './numbers.ts';

/** What the rest of a file says, as far as that can be told while some of its lines are wrong. */
export interface Context {
  /** Whether the file itself has a `game` line. */
  readonly named: boolean;
  /** Whether a last round follows the target, though the file itself does not say so. */
  readonly unsaidLastRound: boolean;
  readonly dice: number;
  readonly faces: readonly string[];
  readonly scoring: 'lines' | 'hand' | 'sheet' | 'none';
  /** Right sides by their left sides in lower case, inherited ones included. */
  readonly values: ReadonlyMap<string, string>;
  readonly boxes: readonly Named[];
  readonly bonuses: readonly Named[];
  /** The file's own words, such as faces and names of boxes, each with the word or token that it is. */
  readonly words: ReadonlyMap<string, string>;
}

export interface Named {
  readonly name: string;
  readonly value: string;
}

/** More than any sheet has. It keeps a file of nothing but boxes quick to mend. */
const mostNamed = 60;

const sides = (statement: string): string[] =>
  /^(.*?)\s*[:=]\s*(.*?)\.?$/.exec(statement.trim())?.slice(1) ?? [];

function withBase(statements: readonly string[]): string[][] {
  const own = statements.map(sides).filter((pair) => pair.length);
  const base = own.find(([left]) => /^based on$/i.test(left!))?.[1];
  const name = base?.toLowerCase().replace(/[^a-z]+/g, '-') ?? '';
  return Object.hasOwn(builtIn, name) ? [...withBase(builtIn[name]!.split('\n')), ...own] : own;
}

function facesOf(text = '1 to 6'): string[] {
  const [, low, high] = /^(\d\d?) to (\d\d?)$/.exec(text) ?? [];
  if (!low) return [...new Set(text.split(/[\s,]+/))].slice(0, 20);
  return Array.from({ length: Number(high) - Number(low) + 1 }, (_, at) => `${Number(low) + at}`);
}

/** `statements` are those of the file that need no mending, or have been mended. */
export function contextOf(statements: readonly string[]): Context {
  const pairs = withBase(statements.filter((statement) => statement.length < 300));
  const values = new Map(pairs.map(([left, right]) => [left!.toLowerCase(), right!]));
  for (const [left, right] of values) if (/^(off|no|none)$/i.test(right)) values.delete(left);
  const headed = (kind: string): Named[] =>
    [...new Map(pairs.map(([left]) => [left!.toLowerCase(), left!]))]
      .filter(([key]) => key.startsWith(`${kind} `) && values.has(key))
      .slice(0, mostNamed)
      .map(([key, left]) => ({ name: left.slice(kind.length).trim(), value: values.get(key)! }));
  const [boxes, bonuses] = [headed('box'), headed('bonus')];
  const faces = facesOf(values.get('faces'));

  const words = new Map<string, string>();
  for (const word of boxes.flatMap(({ name }) => name.toLowerCase().match(/\p{L}+/gu) ?? [])) {
    if (!isKnown(word)) words.set(word, `name:${word}`);
  }
  for (const face of faces.filter((face) => /^\p{L}+$/u.test(face))) {
    const word = face.toLowerCase();
    if (/^(LEFT|RIGHT|KITTY|A)$/.test(phrasesAt([word], 0)[0]?.[0] ?? '')) continue;
    words.set(word, `a face:${face}`).set(`${word}s`, `face:${face}`);
  }
  const farkleWord = values.get('call a farkle')?.toLowerCase();
  if (farkleWord && !isKnown(farkleWord)) {
    for (const ending of ['', 's', 'es', 'ed']) words.set(farkleWord + ending, 'farkle');
  }

  const dice = values.get('dice')?.toLowerCase() ?? '';
  const tokensOnly =
    values.has('dice to roll') || [...values.keys()].some((k) => /^for each/.test(k));
  return {
    named: statements.some((statement) => /^\s*game\s*[:=]/i.test(statement)),
    unsaidLastRound:
      !/^none$/i.test(pairs.findLast(([left]) => /^last round$/i.test(left!))?.[1] ?? '') &&
      !statements.some((statement) => /^\s*last round\s*[:=]/i.test(statement)),
    dice: Math.min(10, Number(dice) || Math.max(0, numberWords.indexOf(dice)) || 6),
    faces,
    scoring: boxes.length ? 'sheet' : values.has('score') ? 'hand' : tokensOnly ? 'none' : 'lines',
    values,
    boxes,
    bonuses,
    words,
  };
}

/** The number in a setting's value: 10000 for `target: exactly 10,000`. */
export const numberIn = ({ values }: Context, setting: string): string | undefined =>
  /\d[\d,]*/.exec(values.get(setting) ?? '')?.[0].replaceAll(',', '');
