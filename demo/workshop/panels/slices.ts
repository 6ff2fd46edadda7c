import type { Work } from '../../../packages/solver/index.ts';

/** Milliseconds of work before the page gets a turn. */
const SLICE = 12;
/** Milliseconds between reports, which cost a redraw. */
const REPORT = 200;

/** Runs work between keystrokes, and reports on it. Gives a function that drops the work. */
export function inSlices(work: Work<void>, report: (progress: number) => void): () => void {
  let reported = -Infinity;
  const slice = (): void => {
    const until = performance.now() + SLICE;
    let step = work.next();
    while (!step.done && performance.now() < until) step = work.next();
    if (!step.done) timer = setTimeout(slice);
    if (!step.done && until < reported + REPORT) return;
    reported = until;
    report(step.done ? 1 : step.value);
  };
  let timer = setTimeout(slice);
  return () => clearTimeout(timer);
}
