import type { Work } from '../../solver/index.ts';

const PROGRESS_MS = 250;
/** In a page, short enough to fit in a frame and to leave room under 50 ms for a step that runs long. */
const SLICE_MS = 'WorkerGlobalScope' in globalThis ? PROGRESS_MS : 10;

/** The next slice of each job that is running. One queue serves the whole page. */
const queue = new Set<() => void>();
let timer: ReturnType<typeof setTimeout> | undefined;

function schedule(): void {
  const [slice] = queue;
  clearTimeout(timer);
  if (slice) timer = setTimeout(slice);
}

/** How far some work has got. */
export interface Progress<T = unknown> {
  readonly state: 'working' | 'done' | 'failed';
  /** From 0 to 1. */
  readonly progress: number;
  readonly answer?: T;
}

/** Work that is done in time slices, once it is started. It may be stopped, and started again. */
export class Job<T = unknown> implements Progress<T> {
  state: Progress['state'] = 'working';
  progress = 0;
  answer?: T;

  readonly #work: Work<T>;
  readonly #changed: () => void;
  #told = 0;

  /** `changed` is called a few times a second, and at the end, also if the work threw. */
  constructor(work: Work<T>, changed: () => void) {
    this.#work = work;
    this.#changed = changed;
  }

  start(): this {
    this.#told = performance.now();
    queue.add(this.#slice);
    schedule();
    return this;
  }

  stop(): void {
    if (queue.delete(this.#slice)) schedule();
  }

  /** Does the work here and now, and tells nobody. */
  runUntil(until: number): void {
    try {
      while (this.state === 'working' && performance.now() < until) {
        const step = this.#work.next();
        if (step.done) [this.state, this.answer] = ['done', step.value];
        else this.progress = step.value;
      }
    } catch (error) {
      this.state = 'failed';
      reportError(error);
    }
  }

  readonly #slice = (): void => {
    const until = performance.now() + SLICE_MS;
    this.runUntil(until);
    // To the back of the queue, unless it has ended.
    queue.delete(this.#slice);
    if (this.state === 'working') queue.add(this.#slice);
    schedule();
    if (this.state === 'working' && until - this.#told < PROGRESS_MS) return;
    this.#told = until;
    this.#changed();
  };
}
