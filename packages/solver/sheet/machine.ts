/**
 * Runs steps that lie in its `buffer` as 32-bit words: the target, where the next step begins, the
 * divisor (a float), then the sources. Every place is given in bytes. Lanes past `lanes` may be left out.
 */
export interface Machine {
  readonly buffer: ArrayBuffer;
  readonly best: (from: number, to: number, lanes: number) => void;
  readonly sum: (from: number, to: number, lanes: number) => void;
  /** Needs no steps: one row gets another, plus an amount. */
  readonly plus: (target: number, source: number, amount: number, lanes: number) => void;
}

/** Without a branch, which the processor would often guess wrong. */
const larger = (a: number, b: number): number => (a + b + Math.abs(a - b)) * 0.5;

/** For pages whose policy bars WebAssembly. It takes four lanes at a time, to read each source once. */
export function plainMachine(bytes: number): Machine {
  const buffer = new ArrayBuffer(bytes);
  const words = new Int32Array(buffer);
  const values = new Float32Array(buffer);

  function best(from: number, to: number, lanes: number): void {
    for (let at = from >> 2, next; at < to >> 2; at = next) {
      next = words[at + 1]! >> 2;
      for (let lane = 0; lane < lanes; lane += 4) {
        let source = (words[at + 3]! >> 2) + lane;
        let a = values[source]!;
        let b = values[source + 1]!;
        let c = values[source + 2]!;
        let d = values[source + 3]!;
        for (let word = at + 4; word < next; word++) {
          source = (words[word]! >> 2) + lane;
          a = larger(a, values[source]!);
          b = larger(b, values[source + 1]!);
          c = larger(c, values[source + 2]!);
          d = larger(d, values[source + 3]!);
        }
        const target = (words[at]! >> 2) + lane;
        values[target] = a;
        values[target + 1] = b;
        values[target + 2] = c;
        values[target + 3] = d;
      }
    }
  }

  function sum(from: number, to: number, lanes: number): void {
    for (let at = from >> 2, next; at < to >> 2; at = next) {
      next = words[at + 1]! >> 2;
      const share = 1 / values[at + 2]!;
      for (let lane = 0; lane < lanes; lane += 4) {
        let a = 0;
        let b = 0;
        let c = 0;
        let d = 0;
        for (let word = at + 3; word < next; word++) {
          const source = (words[word]! >> 2) + lane;
          a += values[source]!;
          b += values[source + 1]!;
          c += values[source + 2]!;
          d += values[source + 3]!;
        }
        const target = (words[at]! >> 2) + lane;
        values[target] = a * share;
        values[target + 1] = b * share;
        values[target + 2] = c * share;
        values[target + 3] = d * share;
      }
    }
  }

  function plus(target: number, source: number, amount: number, lanes: number): void {
    for (let lane = 0; lane < lanes; lane++)
      values[(target >> 2) + lane] = values[(source >> 2) + lane]! + amount;
  }
  return { buffer, best, sum, plus };
}
