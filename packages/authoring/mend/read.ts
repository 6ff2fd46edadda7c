import { number } from '../../language/index.ts';
import { readBanking } from './banking.ts';
import type { Context } from './context.ts';
import { mentionsCounter } from './declared.ts';
import { readEnding } from './ending.ts';
import { readEquipment } from './equipment.ts';
import { asComment, exactly, type Meaning } from './frame.ts';
import { readHeading } from './headings.ts';
import { readNames } from './names.ts';
import { doubted, whyNoRule } from './not-rules.ts';
import { findPatterns } from './patterns.ts';
import { fits } from './regroup.ts';
import { readSaying } from './sayings.ts';
import { readScoring } from './scoring.ts';
import { readSentence } from './sentences.ts';
import { readSheet } from './sheets.ts';
import { misgrouped, repunctuations, respellings } from './spelling.ts';
import { bare, tokenise } from './tokens.ts';
import { readTrigger } from './triggers.ts';
import { bindUnits } from './units.ts';
import { doubts } from './doubts.ts';

/** No rule takes this many letters to say. */
const longestStatement = 240;
const mostClauses = 6;
/** A sentence is tried in several ways, and takes the patience of this many phrases. */
const sentenceCost = 2;

/** `words` are the tokens before any were joined up. */
type Reader = (tokens: string, context: Context, words: string) => Meaning[];

const readers: readonly Reader[] = [
  readScoring,
  readSheet,
  readTrigger,
  readBanking,
  readEnding,
  readEquipment,
];

/** How many more phrases may be read. It bounds the work on a file of any size. */
export interface Patience {
  left: number;
}

function readPhrase(text: string, context: Context, patience: Patience): Meaning[] {
  const words = tokenise(text, context);
  if (!words || patience.left-- <= 0) return [];
  const tokens = findPatterns(bindUnits(words, context), context);
  const meanings = readers.flatMap((reader) => reader(tokens, context, words));
  return [...new Map(meanings.map((one) => [one.lines.join('\n'), one])).values()];
}

/** "1s are 100 and 5s are 50": each clause must have one meaning, and must not lean on another. */
function readClauses(text: string, context: Context, patience: Patience): Meaning[] {
  const pieces = text.split(
    /((?:,? +| *\()(?:and|but|n?or|&|except(?: for| that)?) +|[,.!] +(?![^()]*\))| +\/ +|\s*[|\t]\s*)/i,
  );
  const whole = pieces.length > 1 && pieces.length < 2 * mostClauses && tokenise(text, context);
  if (!whole) return [];
  // In "no straights or three pairs" the "no" carries over. With "and", nobody can tell.
  const carried =
    /\bn?or\b/i.test(text) && fits(whole, '^ YOU? NOT') && !/\d|\b(and|but)\b/i.test(text);
  const leans = (tokens: string, last: boolean): boolean =>
    (!last && fits(tokens, 'IF')) ||
    (fits(whole, 'NOT|OFF|WITHOUT') && !fits(tokens, 'NOT|OFF|WITHOUT|YES|CAN|MUST|ON|#?\\d…'));

  const from = (start: number): string[] | undefined => {
    for (let end = pieces.length - (start ? 0 : 2); end > start; end -= 2) {
      const clause = (carried && start ? 'no ' : '') + pieces.slice(start, end).join('');
      const last = end === pieces.length;
      if (leans(tokenise(clause, context) ?? '', last)) continue;
      if (!last && !carried && /\bn?or\b/i.test(pieces[end]!)) continue;
      const [only, other] = readPhrase(clause, context, patience);
      const rest = only && !only.doubt && !other && (last ? [] : from(end + 1));
      if (rest) return [only.lines[0]!, ...rest];
    }
    return undefined;
  };
  const lines = from(0);
  // In "three of a kind = 100 x face, but 1s are 1000" the 1s are three of them.
  const elided = /of a kind = .*; \d+s = (?!(?:100|\d\d?)\b)/.test(lines?.join('; ') ?? '');
  // In "four of a kind = 1000, 4 dice" the count is of that line, and not of the game.
  const glossed = / = [^;]*; dice: \d+$/.test(lines?.join('; ') ?? '');
  return lines && !elided && !glossed ? exactly(lines.join('; ')) : [];
}

function readLoosely(text: string, context: Context, patience: Patience): Meaning[] {
  const slip = misgrouped(text);
  if (slip) {
    const lines = slip.texts.flatMap((one) => readPhrase(one, context, patience)[0]?.lines ?? []);
    if (lines.length) return [grouped({ lines, doubt: slip.doubt }, slip.texts.join())];
  }
  // A dash before a number is a minus where that makes sense, and otherwise a bullet.
  for (const typed of new Set([text, text.replace(/^\p{Pd}/u, '')])) {
    const whole = readPhrase(typed, context, patience);
    const meanings = whole.length ? whole : readClauses(typed, context, patience);
    if (meanings.length) return meanings;
  }
  // Words in brackets make no rule of their own, but nobody can tell that they change none.
  const [, rule, aside] = /^([^()]+?)\s*(\([^()]*\))\.?$/.exec(text) ?? [];
  if (!rule) return [];
  const lines = readLoosely(rule, context, patience).flatMap((one) => one.lines);
  const remarked = lines.map((line) => `${line} ${asComment(aside!)}`);
  return lines[0] ? [{ lines: remarked, doubt: doubts.brackets }] : [];
}

/** Numbers are written as they were typed: with their commas, or without. */
function grouped(meaning: Meaning, typed: string): Meaning {
  if (!/\d,\d{3}\b/.test(typed)) return meaning;
  const lines = meaning.lines.map((line) => line.replace(/\d{4,15}/g, (n) => number(+n)));
  return { ...meaning, lines };
}

/** The first of the ways of reading that makes anything of it. */
function readOwnWords(text: string, context: Context, patience: Patience): Meaning[] {
  const ways = [
    () => readNames(text),
    () => readSaying(text, context),
    // The lexicon would take "lose 2 marks" for points, even where marks are counted.
    () =>
      mentionsCounter(text, context)
        ? []
        : readLoosely(text, context, patience).map((one) => grouped(one, text)),
    () => ((patience.left -= sentenceCost) > 0 ? readSentence(text, context) : []),
  ];
  return ways.reduce<Meaning[]>((found, way) => (found[0] ? found : way()), []);
}

/** Whether it leaves play as it is. */
const onlyNames = ({ lines }: Meaning): boolean =>
  lines.every((line) => /^(?:note|game):/.test(line));

/**
 * What a statement may mean, as lists to be tried in turn: the first with a line that the file
 * accepts is the answer.
 */
export function readStatement(
  typed: string,
  context: Context,
  opens: boolean,
  patience: Patience,
): Meaning[][] {
  if (typed.length > longestStatement || patience.left <= 0) return [];
  const remark = /^(?:\/\/+|\/\*|<!--)\s*(.*?)\s*(?:\*\/|-->)?$/.exec(typed);
  if (remark) return [exactly(`# ${remark[1]}`)];
  // An example in brackets is no rule, and is kept as a comment.
  const [, rule = typed, example] =
    /^(.*\d.*?)\s*[(,]\s*((?:e\.?g|i\.?e|ex|(?:for )?example)\b[^()]*)\)?\.?$/i.exec(typed) ?? [];
  const text = bare(rule);
  if (example) {
    return readStatement(rule, context, false, patience)
      .concat([exactly(text)])
      .map((meanings) =>
        meanings.map((one) => ({ ...one, lines: one.lines.map((line) => `${line} # ${example}`) })),
      );
  }
  const loose = readOwnWords(text, context, patience);
  const doubt = whyNoRule(text);
  const checked = (meanings: Meaning[]): Meaning[] =>
    doubt && !meanings.every(onlyNames) ? doubted(meanings, typed, doubt) : meanings;
  const repunctuated = checked(repunctuations(text));
  const heading = readHeading(typed, text, context, opens);
  return [
    checked(respellings(text, context)),
    checked(loose),
    ...(loose.length ? [] : doubt ? [heading, repunctuated] : [repunctuated, heading]),
    checked(text === typed ? [] : exactly(text)),
  ].filter((meanings) => meanings.length);
}
