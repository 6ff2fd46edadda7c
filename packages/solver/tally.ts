/** A running mean, and its 95% margin. */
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
    return this.count > 1 ? 1.96 * Math.sqrt(this.#squares / (this.count - 1) / this.count) : 0;
  }
}

/** The 95% margin of a share, which stays honest when every trial, or none, came out one way. */
export const shareError = ({ count, mean, error }: Tally): number =>
  count && (mean === 0 || mean === 1 || count < 2) ? Math.min(1, 3 / count) : error;
