import { distinct, fold, MOST_PLAYERS, type Dice } from '../../engine/index.ts';
import { parse } from '../generated/rules.ts';
import { LONGEST_STATEMENT, MOST_BRACKETS } from '../limits.ts';
import { isInexact, quote, TOO_GREAT, tooLarge, type Fault } from '../problem.ts';
import { isNote } from '../text.ts';
import { diceIn, isGuard, partsOf, type Meaning } from './meaning.ts';
import { isNameWord } from './names.ts';
import { TAKES } from './settings.ts';
import { rangeOf, type Amount, type Comparison } from './terms.ts';
import { tidySetting } from './tidy-terms.ts';

/** What the grammar must know of the game's faces and names. */
export interface Vocabulary {
  readonly sides: Dice;
  /** Its word faces, and any that they replace. */
  readonly words: Dice;
  readonly counters: readonly string[];
  /** The words that its `ask` effects offer. */
  readonly answers: readonly string[];
  /** The longest name first. */
  readonly boxes: readonly string[];
}

export const SIX_SIDES = [1, 2, 3, 4, 5, 6];

type Read = [meaning: Meaning<null>, rest: string];

function read(text: string, known: Vocabulary, how: object): Read | undefined {
  const found = parse(text, { ...known, isNameWord, ...how }) as [unknown[], string] | undefined;
  if (!found) return undefined;
  const [[kind, value, left], rest] = found;
  return [{ kind, value, left } as Meaning<null>, rest];
}

/** A box's name may hold any words, so the grammar is told which one each `box NAME` term means. */
function withBoxesFound(text: string, { boxes }: Vocabulary): string {
  const [first, ...rest] = text.split(/(?<=[ (:=+*×/-]box )/i);
  const found = rest.map((after) => {
    const at = boxes.findIndex(
      (name) =>
        fold(after.slice(0, name.length)) === fold(name) &&
        !/[\p{L}\d]/u.test(after[name.length] ?? ''),
    );
    return at < 0 ? after : `\0${at}${after.slice(boxes[at]!.length)}`;
  });
  return first + found.join('');
}

/** The statement, and with `inside` whatever follows it. Only a plain one counts as inside other text. */
export const readStatement = (text: string, known: Vocabulary, inside = false): Read | undefined =>
  read(text, known, { inside }) ??
  (inside ? undefined : read(withBoxesFound(text, known), known, { general: true }));

/** For a line that is not understood: what it would say if every strange word were a declared name. */
export const readWithAnyNames = (text: string, known: Vocabulary): Meaning<null> | undefined =>
  read(withBoxesFound(text, known), known, { general: true, guess: true })?.[0];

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

const repeats = (names: Dice): boolean => distinct(names.map(fold)).length < names.length;

/** Whether it is a plain number, and less than that. */
const isBelow = (value: number | Amount, least: number): boolean =>
  (tidySetting(value, 1) as number) < least;

function outOfRange({ kind, value }: Meaning): unknown {
  switch (kind) {
    case 'dice':
      return value < 1 || value > 10;
    case 'dice set':
    case 'cup':
      return (
        value.some(({ count }) => !count) ||
        diceIn(value) > (kind === 'cup' ? 100 : 10) ||
        repeats(value.map(({ name }) => name))
      );
    case 'faces':
    case 'die':
      return (
        value.length < 2 ||
        value.length > 20 ||
        // One face may not be the plural of another.
        value.some((face) => value.map(fold).includes(fold(`${face}s`)))
      );
    case 'weights':
    case 'weights of':
      return value.some((weight) => weight < 1 || weight > 1_000_000);
    case 'tiles':
      return value.length > 12 || value.includes(0) || repeats(value);
    case 'column':
      return (
        value.includes(0) ||
        value.filter((way) => typeof way === 'number').length > 1 ||
        (value.includes('top to bottom') && value.includes('bottom to top'))
      );
    case 'tie':
      return value.slice(0, -1).some((each) => each === 'shared' || each === 'the tied play on');
    case 'players':
      return value.min < 1 || value.min > value.max! || (value.max ?? value.min) > MOST_PLAYERS;
    case 'target':
      return isBelow(value.points, 1);
    case 'rolls':
      return isBelow(value, 1);
    case 'meld':
    case 'minimum':
      return isBelow(value, 0);
    case 'dice to roll': {
      const fewest = typeof value === 'object' && value.fewest && tidySetting(value.fewest, 1);
      return typeof fewest === 'number' && isBelow((value as { most: Amount }).most, fewest);
    }
    default:
      return value === 0 && ['rounds', 'winner'].includes(kind);
  }
}

/** The `if`s that may do without an `else`: the last of a scoring line, or of an option. */
function lastIfs({ kind, value }: Meaning<null>): unknown[] {
  const last = (amount: Amount): Amount =>
    amount.kind === 'if' && amount.else ? last(amount.else) : amount;
  if (value && kind === 'line') return [last(value)];
  return value && (kind === 'box' || kind === 'hand')
    ? value.map(({ amount }) => last(amount))
    : [];
}

function isBackwards(part: Record<string, unknown>): boolean {
  const {
    min = 0,
    max = Infinity,
    multipleOf,
  } = (part.kind === 'is' && rangeOf(part as unknown as Comparison)) || {};
  return (
    [part.size, part.inARow, part.fromTime, multipleOf].includes(0) ||
    (part.how === 'from' && min > max)
  );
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
  if (parts.some((part) => part.kind === 'if' && !part.else && !lastIfs(meaning).includes(part)))
    return [
      'not-understood',
      `${quote(text)} does not say what holds otherwise. ` +
        (kind === 'when'
          ? 'Put the “if” before the colon, as in “when you farkle, if total is 0: gain 50”, or add “, else 0”.'
          : 'Add that after the condition, as in “500 if total is 0, else 300”.'),
    ];
  if (value !== null && outOfRange(meaning as Meaning))
    return [
      'out-of-range',
      `${quote(kind === 'dice set' ? 'dice' : kind)} takes ${kind === 'players' ? `from 1 to ${MOST_PLAYERS}, the smaller number first` : kind === 'winner' || kind === 'target' ? 'a number from 1 up' : TAKES[kind]}.`,
    ];
  if (parts.some(isBackwards))
    return ['out-of-range', 'Counts start at 1, and a range runs from its smaller number.'];
  return undefined;
}

export const SIGN = /[:=]|\b(is|are)\b(\s+worth\b)?/i;

export const hasStrangeFace = (meaning: Meaning<null>, { sides }: Vocabulary): boolean =>
  partsOf(meaning).some(({ face }) => face && !sides.includes(face as number));

/** An `is` or `are` after `if` never splits a line. */
const leftOf = (text: string): string =>
  /^(stop|roll|keep) only if/i.exec(text)?.[0] ??
  text.split(/\bif\b/i.test(text.split(SIGN, 1)[0]!) ? /[:=]/ : SIGN, 1)[0]!.trim();

/** For a line that is not understood: what its left side alone is about. */
export function readLeft(text: string, known: Vocabulary): Meaning<null> | undefined {
  const [about] = readStatement(`${leftOf(text)}: off`, known) ?? [];
  return about && !hasStrangeFace(about, known) && !whyUnsound(about, text) ? about : undefined;
}

export function notUnderstood(text: string, about?: Meaning<null>): Fault {
  const left = about && isGuard(about) ? about.kind : leftOf(text);
  return [
    'not-understood',
    `${quote(text)} is not understood. ` +
      (about
        ? `${quote(left)} takes ${TAKES[about.kind]}.`
        : 'Rules read like “meld: 500”, “three 1s = 1,000” or “when you farkle: lose 100”.'),
  ];
}
