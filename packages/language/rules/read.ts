import { distinct, fold, MOST_PLAYERS, type Dice } from '../../engine/index.ts';
import { parse } from '../generated/rules.ts';
import { LONGEST_STATEMENT, MOST_BRACKETS } from '../limits.ts';
import { isInexact, quote, TOO_GREAT, tooLarge, type Fault } from '../problem.ts';
import { isNote } from '../text.ts';
import { partsOf, type Meaning } from './meaning.ts';
import { TAKES } from './settings.ts';

/** What the grammar must know of the game's faces. */
export interface Vocabulary {
  readonly sides: Dice;
  readonly words: Dice;
}

/** `earlier` are faces that these replace, which inherited lines may still speak of. */
export const vocabulary = (sides: Dice, earlier: Dice = []): Vocabulary => ({
  sides,
  words: distinct([...sides, ...earlier]).filter((face) => typeof face === 'string'),
});

export const SIX_SIDES = [1, 2, 3, 4, 5, 6];

/** The statement, and with `inside` whatever follows it. */
export function readStatement(
  text: string,
  known: Vocabulary,
  inside = false,
): [meaning: Meaning<null>, rest: string] | undefined {
  const read = parse(text, { ...known, inside }) as [unknown[], string] | undefined;
  if (!read) return undefined;
  const [[kind, value, left], rest] = read;
  return [{ kind, value, left } as Meaning<null>, rest];
}

export function whyTooLong(text: string): Fault | undefined {
  if (isNote(text)) return undefined;
  if (text.length > LONGEST_STATEMENT) return tooLarge('A line', LONGEST_STATEMENT, 'characters');
  let depth = 0;
  for (const char of text)
    if ((depth += +(char === '(') - +(char === ')')) > MOST_BRACKETS)
      return tooLarge('An amount', MOST_BRACKETS, 'brackets within each other');
  return undefined;
}

export const hasInexact = (meaning: Meaning<null>): boolean =>
  partsOf(meaning).flatMap(Object.values).some(isInexact);

function outOfRange({ kind, value }: Meaning): unknown {
  switch (kind) {
    case 'dice':
      return value < 1 || value > 10;
    case 'faces':
      return (
        value.length < 2 ||
        value.length > 20 ||
        // One face may not be the plural of another.
        value.some((face) => value.map(fold).includes(fold(`${face}s`)))
      );
    case 'players':
      return value.min < 1 || value.min > value.max! || (value.max ?? value.min) > MOST_PLAYERS;
    case 'target':
      return !value.points;
    default:
      return value === 0 && ['rolls', 'rounds', 'winner'].includes(kind);
  }
}

/** What is wrong with a statement that the grammar could read, whatever the game. */
export function whyUnsound(meaning: Meaning<null>, text: string): Fault | undefined {
  const { kind, value } = meaning;
  const parts = partsOf(meaning);
  const readings = parts.find((part) => part.readings)?.readings as string[] | undefined;
  if (readings)
    return [
      'two-readings',
      `${quote(text)} has two readings. Write ${readings.map(quote).join(' or ')}, whichever you mean.`,
    ];
  if (hasInexact(meaning)) return TOO_GREAT;
  if (value !== null && outOfRange(meaning as Meaning))
    return [
      'out-of-range',
      `${quote(kind)} takes ${kind === 'players' ? `from 1 to ${MOST_PLAYERS}, the smaller number first` : kind === 'winner' || kind === 'target' ? 'a number from 1 up' : TAKES[kind]}.`,
    ];
  if (
    parts.some(
      (part) =>
        [part.size, part.inARow, part.fromTime, part.multipleOf].includes(0) ||
        (part.min as number) > (part.max as number),
    )
  )
    return ['out-of-range', 'Counts start at 1, and a range runs from its smaller number.'];
  return undefined;
}

export const SIGN = /[:=]|\b(is|are)\b(\s+worth\b)?/i;

export const hasStrangeFace = (meaning: Meaning<null>, { sides }: Vocabulary): boolean =>
  partsOf(meaning).some(({ face }) => face && !sides.includes(face as number));

/** For a line that is not understood: what its left side alone is about. */
export function readLeft(text: string, known: Vocabulary): Meaning<null> | undefined {
  const left = /^stop only if/i.exec(text)?.[0] ?? text.split(SIGN, 1)[0]!;
  const [about] = readStatement(`${left}: off`, known) ?? [];
  return about && !hasStrangeFace(about, known) && !whyUnsound(about, text) ? about : undefined;
}

export function notUnderstood(text: string, about?: Meaning<null>): Fault {
  const left = about?.kind === 'stop only if' ? about.kind : text.split(SIGN, 1)[0]!.trim();
  return [
    'not-understood',
    `${quote(text)} is not understood. ` +
      (about
        ? `${quote(left)} takes ${TAKES[about.kind]}.`
        : 'Rules read like “meld: 500”, “three 1s = 1,000” or “when you farkle: lose 100”.'),
  ];
}
