// npm run fuzz -- [SEEDS] [FIRST SEED]
import { fuzz, trials } from '../testing/fuzz.ts';

const [seeds = 5000, first = 1] = process.argv.slice(2).map(Number);
if (!Number.isInteger(seeds) || !Number.isInteger(first)) {
  console.error('Usage: npm run fuzz -- [how many seeds] [the first seed]');
  process.exit(2);
}

for (const trial of trials) {
  let sound = 0;
  let failed = 0;
  let slowest = { seed: first, time: 0 };
  for (let seed = first; seed < first + seeds; seed++) {
    const began = performance.now();
    try {
      sound += +fuzz(trial, seed);
    } catch (error) {
      if (++failed <= 5) console.error(`${(error as Error).message}\n`);
      process.exitCode = 1;
    }
    const time = performance.now() - began;
    if (time > slowest.time) slowest = { seed, time };
  }
  console.log(
    `${trial}: ${seeds} tried, ${sound} sound, ${failed} failed; slowest ${slowest.time.toFixed(0)} ms (seed ${slowest.seed})`,
  );
}
