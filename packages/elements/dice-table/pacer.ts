/** In milliseconds: the longest that jobs in a hurry may share one timer, so that the page never stalls. */
const BURST = 20;

/** Runs one job after a delay. A job outlasts a pause, and its delay then starts again. */
export class Pacer {
  /** Whether each job that a job sets is run at once. */
  hurries = false;

  #timer: ReturnType<typeof setTimeout> | undefined;
  #job: [delay: number, run: () => void] | undefined;
  #paused = true;

  /** Takes the place of any job that is waiting. */
  later(delay: number, run: () => void): void {
    this.cancel();
    this.#job = [delay, run];
    if (!this.#paused) this.#timer = setTimeout(() => this.#run(), this.hurries ? 0 : delay);
  }

  cancel(): void {
    clearTimeout(this.#timer);
    this.#job = undefined;
  }

  hurry(): void {
    this.hurries = true;
    if (this.#job) this.later(...this.#job);
  }

  pause(): void {
    this.#paused = true;
    clearTimeout(this.#timer);
  }

  resume(): void {
    this.#paused = false;
    if (this.#job) this.later(...this.#job);
  }

  #run(): void {
    const until = Date.now() + BURST;
    do {
      const [, run] = this.#job!;
      this.cancel();
      run();
    } while (this.hurries && this.#job && !this.#paused && Date.now() < until);
  }
}
