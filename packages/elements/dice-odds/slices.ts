import type { Work } from '../../solver/index.ts';

/** Short enough to fit in a frame, and to leave room under 50 ms for a step that runs long. */
const SLICE_MS = 10;

/** Each takes a step, and says whether it has more to do. One queue serves the whole page. */
const jobs = new Set<() => boolean>();
let timer: ReturnType<typeof setTimeout> | undefined;

function schedule(): void {
  clearTimeout(timer);
  timer = jobs.size ? setTimeout(slice) : undefined;
}

function slice(): void {
  const [job] = jobs;
  const until = performance.now() + SLICE_MS;
  let more = false;
  try {
    do more = job!();
    while (more && jobs.has(job!) && performance.now() < until);
  } finally {
    // To the back of the queue, unless it has finished or was stopped.
    if (jobs.delete(job!) && more) jobs.add(job!);
    schedule();
  }
}

export interface Listener {
  /** Called at most a few times a second. */
  progress?(progress: number): void;
  /** Called at the end, also if the work threw. */
  done?(failed: boolean): void;
}

const PROGRESS_MS = 250;

/** Runs work in time slices. Returns what stops it; the same work may then be run again. */
export function inSlices(work: Work<unknown>, listener: Listener = {}): () => void {
  let told = performance.now();
  const job = (): boolean => {
    let step;
    try {
      step = work.next();
    } catch (error) {
      reportError(error);
    }
    if (!step || step.done) {
      listener.done?.(!step);
      return false;
    }
    if (performance.now() - told > PROGRESS_MS) {
      told = performance.now();
      listener.progress?.(step.value);
    }
    return true;
  };
  jobs.add(job);
  schedule();
  return () => {
    if (jobs.delete(job)) schedule();
  };
}
