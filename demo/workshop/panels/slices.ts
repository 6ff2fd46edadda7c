import type { Work } from '../../../packages/solver/index.ts';

/** Milliseconds of work before the page gets a turn. */
const SLICE = 12;

/** Runs work between keystrokes, and tells of each slice. Gives a function that drops the work. */
export function inSlices(work: Work<void>, onSlice: (progress: number) => void): () => void {
  const slice = (): void => {
    const until = performance.now() + SLICE;
    let step = work.next();
    while (!step.done && performance.now() < until) step = work.next();
    if (!step.done) timer = setTimeout(slice);
    onSlice(step.done ? 1 : step.value);
  };
  let timer = setTimeout(slice);
  return () => clearTimeout(timer);
}
