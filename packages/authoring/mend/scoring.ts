import { amountOf, reckon } from './amounts.ts';
import type { Context } from './context.ts';
import { matchFrames, meaning, type Frame, type Meaning } from './frame.ts';
import { fits, regroup, type Regrouping } from './regroup.ts';
import { doubts } from './doubts.ts';

/** A statement cut round the patterns that it is about. */
interface Subject {
  readonly patterns: readonly string[];
  readonly before: string;
  readonly after: string;
}

export function subjectOf(tokens: string, kind = 'p'): Subject | undefined {
  const one = `${kind}:\\S+`;
  const next = `(?: (?:COMMA|AND|OR|SLASH))+(?: A)? ${one}`;
  const found = new RegExp(`(?<=^| )${one}(?:${next})*`).exec(tokens);
  if (!found) return undefined;
  return {
    patterns: found[0].match(new RegExp(`(?<=${kind}:)\\S+`, 'g'))!,
    before: tokens.slice(0, found.index).trim(),
    after: tokens.slice(found.index + found[0].length).trim(),
  };
}

/** What may stand before the pattern and mean nothing: "if you roll any …". */
const lead =
  /^(?:(?:IF|EVERYTIME|YOU|PLAYER|ROLL|GET|A|ANY|EACH|FOR|PLAY|USE|WITH|CHANGE|SCORE|POINTS|VALUE|OF|WORTH|COMMA|SIGN|ADD|ALL|YES|IN|CAN|KEEP)(?: |$))*$/;

/** The amount that the statement gives its subject, whichever of them comes first. */
export function amountFor({ before, after }: Subject): string | undefined {
  if (lead.test(before)) {
    // "Any pair number" names dice, and does not say that they pay their number.
    if (/^(NUMBER|FACE|VALUE|DIE)$/.test(after)) return undefined;
    return amountOf(regroup(after, [['^ ROLL|VALUE =SIGN|IS|DASH', '']]));
  }
  const bound = fits(before, 'FOR|IF|EVERYTIME|SIGN|DASH|EACH|POINTS');
  const rest = regroup(before, [['FOR|IF|EVERYTIME|SIGN|DASH|EACH|ROLL|YOU|GET|A|ANY+ $', '']]);
  return bound && /^(ROLL)?$/.test(after) ? amountOf(rest) : undefined;
}

export const denied = 'WORTH SCORE POINTS ANY CAN BONUS MORE BOX VALUE';

/** Each takes the statement with its subject as `IT`. */
function unclear(name: string, dashed: boolean): Frame[] {
  const paysOr = (effect: string): string => `{${name} = $n|when you roll ${name}: ${effect} $n}`;
  const minus: Frame = ['IT MINUS n', 'POINTS', paysOr('lose'), doubts.dash];
  return [
    ['IT', 'CAN WORTH SCORE POINTS ADD', '', doubts.noAmount(name.replaceAll('_', ' '))],
    ['IT n BONUS|PLUS|MORE', 'POINTS ROLL WORTH', paysOr('gain'), doubts.bonus],
    ...(dashed ? [minus] : []),
  ];
}

const eachExtra: readonly Frame[] = [
  ['EACH|p:any_die MORE DOUBLE|DOUBLES|DOUBLED|ADD', 'DIE DICE KIND SCORE POINTS VALUE AFTER', ''],
];

/** "500 each" may be for each pair of three pairs, or for each die of three of a kind. */
const unclearEach = [
  'p:…(?:pairs|triples|_\\d+s) =.*n:…·(?:POINTS·)?EACH',
  'p:(?:pair|…kind) =.*n:…·(?:POINTS·)?EACH(?!·FACE)',
];

const firstRollOnly: Regrouping = [
  'p:<v> (SIGN|IS|DASH|WORTH)? (n:…) POINTS? COMMA|OPEN|AND|ONLY|IF|ROLL* ON|IN FIRSTROLL ONLY|CLOSE* $',
  'p:$1_on_the_first_roll $2 $3',
];

/** Scoring lines: "1500 for three pairs", "we don't play full house". */
export function readScoring(tokens: string, { scoring }: Context): Meaning[] {
  if (scoring === 'sheet') return [];
  if (matchFrames(tokens, eachExtra).length) return [meaning('', doubts.eachExtra)];
  const subject = subjectOf(regroup(tokens, [firstRollOnly]));
  if (!subject || unclearEach.some((shape) => fits(tokens, shape))) return [];
  const { patterns, before, after } = subject;
  const each = (right: string): string => patterns.map((name) => name + right).join('; ');
  const amount = amountFor(subject);
  const pair = /(?:^| )p:(\d+)s AND p:(\d+)s /.exec(tokens);
  if (amount && pair && patterns.length === 2 && !fits(tokens, 'EACH')) {
    return [meaning(`{${each(` = ${amount}`)}|${pair[1]},${pair[2]} = ${amount}}`)];
  }
  if (amount) return [meaning(each(` = ${amount}`))];

  const rest = `${before} IT ${after}`.trim();
  const name = patterns[0]!;
  const factor = /^(?:SIGN |DASH )?(?:by:(\d)|n:(\d) X|X n:(\d))$/
    .exec(reckon(after))
    ?.slice(1)
    .join('');
  if (factor) return [meaning('', doubts.doubleWhat(name.replaceAll('_', ' '), factor))];
  const off = each(': off');
  return matchFrames(rest, [
    ['IT NOT|CANCEL', denied, off],
    ['IT NOTHING', denied, off],
    ['IT ZERO', denied, `{${off}|${each(' = 0')}}`],
    ...unclear(name, fits(rest, '^ IT MINUS')),
  ]);
}
