import { remembered } from './remembered.ts';

/**
 * A long computation. It yields its progress, from 0 to 1, every few milliseconds of work, so that
 * a page can run it in time slices, and drop it by no longer asking for more.
 */
export type Work<T> = Generator<number, T>;

/** Runs work to its end. */
export function finish<T>(work: Work<T>, onProgress?: (progress: number) => void): T {
  for (;;) {
    const step = work.next();
    if (step.done) return step.value;
    onProgress?.(step.value);
  }
}

/** Work as one stretch of a longer job: its progress runs from `from` to `to`. */
export function* during<T>(from: number, to: number, work: Work<T>): Work<T> {
  for (;;) {
    const step = work.next();
    if (step.done) return step.value;
    yield from + (to - from) * step.value;
  }
}

/**
 * Does the work once for each key. Everyone who asks drives the same run, so work that one caller
 * dropped is taken up by the next where it stopped.
 */
export function once<Key extends object, T>(begin: (key: Key) => Work<T>): (key: Key) => Work<T> {
  const runOf = remembered((key: Key): { work: Work<T>; step?: IteratorResult<number, T> } => ({
    work: begin(key),
  }));
  return function* (key) {
    const run = runOf(key);
    for (;;) {
      if (!run.step?.done) run.step = run.work.next();
      if (run.step.done) return run.step.value;
      yield run.step.value;
    }
  };
}
