import { say } from '../wording/index.ts';
import type { Output } from './command.ts';
import { excerpt, visible } from './excerpt.ts';
import type { Fault } from './fault.ts';
import { columnsOf, harmless, painter, width, wrap, type Paint } from './terminal.ts';

/** More than anybody reads. `--json` gives them all. */
const mostShown = 50;

function describe(fault: Fault, columns: number, paint: Paint): string {
  const { file, line, column = 1, severity, source, suggestion } = fault;
  const colour = severity === 'error' ? 'red' : 'yellow';
  const place = harmless(line ? `${file}:${line}:${column}` : file);
  const parts = [
    `${paint('bold', `${place}:`)} ${paint(colour, severity)} ${paint('dim', `(${fault.code})`)}`,
  ];
  const gutter = `  ${line} | `;
  if (source?.text.trim()) {
    const start = column - 1;
    const room = columns - gutter.length;
    const { before, marked, after } = excerpt(source.text, start, start + source.length, room);
    const indent = ' '.repeat(gutter.length + width(before));
    const marks = paint(colour, '^'.repeat(width(marked) || 1));
    parts.push(`${paint('dim', gutter)}${before}${marked}${after}\n${indent}${marks}`);
  }
  parts.push(wrap(harmless(fault.message), columns - 2).replace(/^/gm, '  '));
  if (suggestion !== undefined)
    parts.push(paint('dim', gutter) + paint('green', visible(suggestion)));
  return parts.join('\n\n');
}

/** Each fault with its line, a mark under the spot, what is wrong, and the mend if there is one. */
export function report(faults: readonly Fault[], output: Output): string {
  const shown = faults
    .slice(0, mostShown)
    .map((fault) => describe(fault, columnsOf(output), painter(output)));
  const more = faults.length - mostShown;
  if (more > 0) shown.push(`... and ${say(more)} more. --json lists them all.`);
  return shown.join('\n\n');
}
