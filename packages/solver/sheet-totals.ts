import { seededDice, type SheetScoring } from '../engine/index.ts';
import type { Rules } from '../language/index.ts';
import { fullAdviser } from './advice/adviser.ts';
import { playOn } from './playout.ts';
import { openingFor } from './staging.ts';
import { during, type Work } from './work.ts';

const SHEETS = 300;

/** The final totals of sheets that the best bot fills alone, lowest first. */
export function* sheetTotals(rules: Rules): Work<number[]> {
  const best = fullAdviser(rules, 1);
  yield* during(0, 0.1, best.improve());
  const random = seededDice(1);
  const rounds = (rules.scoring as SheetScoring).boxes.length;
  const playout = { bots: [best.move], diceFor: () => random, rounds };
  const totals: number[] = [];
  while (totals.length < SHEETS) {
    const done = 0.1 + (0.9 * totals.length) / SHEETS;
    const { state } = yield* during(done, done, playOn(openingFor(rules, 1), playout));
    totals.push(state.players[0]!.total);
    yield done;
  }
  return totals.sort((a, b) => a - b);
}
