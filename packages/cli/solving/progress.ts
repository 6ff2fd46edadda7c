import { finish, type Work } from '../../solver/index.ts';
import type { Output } from '../command.ts';

/** Runs the work. If it takes a while, a terminal gets one line that counts up, and a log a few lines. */
export function withProgress<T>(work: Work<T>, doing: string, stderr: Output, now = Date.now): T {
  const pause = stderr.isTTY ? 200 : 2000;
  let due = now() + Math.max(pause, 600);
  let shown = '';
  const result = finish(work, (done) => {
    if (now() < due) return;
    due = now() + pause;
    const line = `${doing}: ${Math.floor(100 * done)}%`;
    if (line !== shown) stderr.write(stderr.isTTY ? `\r${line}` : `${line}\n`);
    shown = line;
  });
  if (shown && stderr.isTTY) stderr.write(`\r${' '.repeat(shown.length)}\r`);
  return result;
}
