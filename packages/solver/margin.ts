/** The 95% margin of the mean of so many trials, each of this variance. */
const margin = (variance: number, trials: number): number => 1.96 * Math.sqrt(variance / trials);

/** That of the share of trials in which something of this chance happens. */
export const shareMargin = (chance: number, trials: number): number =>
  margin(chance * (1 - chance), trials);

/** That of the difference of two means, from their own. */
export const changeMargin = (before: number, after: number): number => Math.hypot(before, after);

/** How likely something may still be, at the same 95%, that none of so many trials has met. */
export const unseen = (trials: number): number => Math.min(1, 3 / trials);

/** A running mean, and its margin. */
export class Tally {
  count = 0;
  mean = 0;
  #squares = 0;

  add(value: number): void {
    const off = value - this.mean;
    this.mean += off / ++this.count;
    this.#squares += off * (value - this.mean);
  }

  get error(): number {
    return this.count > 1 ? margin(this.#squares / (this.count - 1), this.count) : 0;
  }

  /** For a share, a margin that stays honest when every trial, or none, came out one way. */
  get shareError(): number {
    const { count, mean } = this;
    return count && (mean === 0 || mean === 1 || count < 2) ? unseen(count) : this.error;
  }
}
