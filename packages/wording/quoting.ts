// Which rule line the log quotes for an event.
import { linesOf, type Event, type Program } from '../engine/index.ts';
import { lineOf } from './gathering.ts';
import { narrationWords as words } from './generated/en.ts';
import type { Message } from './message.ts';
import { quotedLine } from './quoted-lines.ts';

/** None where the sentence itself names the line, as of a box or a hand, or where the dice do. */
export function lineBehind(event: Event, rules: Program): string | undefined {
  const line = lineOf(event);
  if (event.type === 'keep')
    return linesOf(rules.scoring).find(
      (each) =>
        each.pattern.some(({ usingKept }) => usingKept) &&
        event.parts.some((part) => part.line === each.line),
    )?.line;
  if (event.type !== 'tokens')
    return ['bank', 'box', 'bonus', 'say'].includes(event.type) ? undefined : line;
  const routine = rules.rules.some(
    (rule) =>
      rule.line === line &&
      (rule.on.kind === 'each' ? !rule.if : ['round begins', 'game won'].includes(rule.on.kind)),
  );
  return routine ? undefined : line;
}

/** The line as the rule card words it. */
export function quote(line: string, rules: Program): Message[] {
  const rule = quotedLine(line, rules);
  return rule ? [words.rule({ rule })] : [];
}
