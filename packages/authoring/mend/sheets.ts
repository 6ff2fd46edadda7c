import type { Context, Named } from './context.ts';
import { matchFrames, meaning, type Frame, type Meaning } from './frame.ts';
import { findPatterns } from './patterns.ts';
import { regroup } from './regroup.ts';
import { amountFor, denied, subjectOf } from './scoring.ts';
import { tokenise } from './tokens.ts';
import { bindUnits } from './units.ts';

const aliases = new WeakMap<Context, (readonly [tokens: string, box: number])[]>();

/** Each box by its name, and by its pattern where that is all that it asks for. The longest first. */
function aliasesOf(context: Context): (readonly [string, number])[] {
  const read = (text: string): string =>
    findPatterns(bindUnits(tokenise(text, context) ?? '', context), context);
  const found =
    aliases.get(context) ??
    [
      ...context.boxes.map(({ name }, at) => [read(name), at] as const),
      ...context.boxes.map(
        ({ value }, at) => [read(/^([^=]*)=[^=]*$/.exec(value)?.[1] ?? ''), at] as const,
      ),
      ['YACHT', context.boxes.findIndex(({ value }) => /^(five|5) of a kind/.test(value))] as const,
    ]
      .filter(([tokens, at]) => tokens && at >= 0)
      .sort(([a], [b]) => b.split(' ').length - a.split(' ').length);
  aliases.set(context, found);
  return found;
}

function boxLine({ name, value }: Named, right: string): string | undefined {
  const [pattern, amount, more] = value.split('=');
  if (right === 'off') return `box ${name}: off`;
  if (more !== undefined) return undefined;
  return `box ${name}: ${amount === undefined ? '' : `${pattern!.trim()} = `}${right}`;
}

function readBox(tokens: string, context: Context): Meaning[] {
  const named = aliasesOf(context).reduce(
    (now, [alias, at]) => now.replaceAll(` ${alias} `, ` box:${at} `),
    ` ${tokens} `,
  );
  const subject = subjectOf(
    regroup(named.trim(), [
      ['<=box:… BOX', ''],
      ['BOX =box:…', ''],
    ]),
    'box',
  );
  if (subject) {
    const rest = `${subject.before} IT ${subject.after}`.trim();
    const [off] = matchFrames(rest, [['IT NOT|CANCEL', denied, 'off']]);
    const right = amountFor(subject) ?? off?.lines[0];
    const lines = subject.patterns.map((at) => right && boxLine(context.boxes[+at]!, right));
    if (lines.every(Boolean)) return [meaning(lines.join('; '))];
    if (right) return [];
  }

  // A pattern that has no box yet gets one, named after it.
  const fresh = subjectOf(regroup(tokens, [['ADD|BOX', '']]));
  const amount = fresh?.patterns.length === 1 && !subject && amountFor(fresh);
  if (!amount || fresh.patterns[0]!.includes('{')) return [];
  const pattern = fresh.patterns[0]!.replaceAll('_', ' ');
  const name = pattern.replace(/\b(?!(?:of|a|and|or|in|on|the)\b)[a-z]/g, (first) =>
    first.toUpperCase(),
  );
  return [meaning(`box ${name}: ${pattern} = ${amount}`)];
}

const jokerBonus = 'POINTS WORTH MORE EACH SCORE BONUS nth';

const jokers: readonly Frame[] = [
  ['JOKER NOT', 'CAN ANY', 'joker: off'],
  ['JOKER FORCED', '', 'joker: forced'],
  ['JOKER FREE|ANY', 'OPTIONAL CAN GO BOX', 'joker: free'],
  ['JOKER', 'CAN', 'joker: {forced|free}'],
  ['JOKER BONUS n', jokerBonus, 'joker bonus: $n'],
  ['YACHT BONUS|MORE|nth:2 n', jokerBonus, 'joker bonus: $n'],
  ['JOKER|YACHT BONUS NOT', 'POINTS MORE', 'joker bonus: off'],
];

function bonusFrames({ bonuses }: Context): Frame[] {
  const [, points, section, reaches] =
    /^(\S+) when (.+) reaches (\S+)$/.exec(bonuses[0]?.value ?? '') ?? [];
  if (bonuses.length !== 1 || !section) return [];
  const left = `bonus ${bonuses[0]!.name}`;
  const may = 'IF UPPER POINTS WORTH SCORE TOTAL SET';
  return [
    ['BONUS NOT', may, `${left}: off`],
    ['BONUS n', may, `${left}: $n when ${section} reaches ${reaches}`],
    ['BONUS least', may, `${left}: ${points} when ${section} reaches $least`],
    ['BONUS|UPPER n least', `${may} GAIN MORE`, `${left}: $n when ${section} reaches $least`],
  ];
}

/** Boxes, the bonus and jokers. What a line does not speak of stays as it is. */
export function readSheet(tokens: string, context: Context): Meaning[] {
  if (context.scoring !== 'sheet') return [];
  const marked = regroup(tokens, [
    ['MUST|AT|REACH|THRESHOLD|ATLEAST|TARGET+ ONLY|SIGN|IS|OF? <n> POINTS? ORMORE?', 'least:$1'],
    ['<n> POINTS? ORMORE', 'least:$1'],
    ['IF YOU? GET|SCORE <n> =POINTS|IN|ON', 'least:$1'],
    ['^ <n> POINTS? (IN|ON)? (UPPER)? TO|FOR GET? (UPPER)? BONUS $', 'least:$1 BONUS'],
  ]);
  const framed = [...matchFrames(tokens, jokers), ...matchFrames(marked, bonusFrames(context))];
  return framed.length ? framed : readBox(tokens, context);
}
