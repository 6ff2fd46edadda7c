import { seededDice } from '../engine/index.ts';
import type { Rules } from '../language/index.ts';
import { fullAdviser } from './advice/adviser.ts';
import { modelOf } from './model/index.ts';
import { playOn } from './playout.ts';
import { openingFor } from './seats.ts';
import { during, type Work } from './work.ts';

const SHEETS = 300;

/** The final totals of sheets that the best bot fills alone, lowest first. */
export function* sheetTotals(rules: Rules): Work<number[]> {
  const model = modelOf(rules);
  const best = fullAdviser(model, 1);
  yield* during(0, 0.1, best.improve());
  const random = seededDice(1);
  const playout = { bots: [best.move], diceFor: () => random, rounds: model.sheet!.boxes.length };
  const totals: number[] = [];
  while (totals.length < SHEETS) {
    const done = 0.1 + (0.9 * totals.length) / SHEETS;
    const { state } = yield* during(done, done, playOn(model, openingFor(rules, 1), playout));
    totals.push(state.players[0]!.total);
    yield done;
  }
  return totals.sort((a, b) => a - b);
}
