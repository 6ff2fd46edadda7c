import { play, prompt, rollDice, seededDice, start } from '../../engine/index.ts';
import type { Rules } from '../../language/index.ts';
import { adviser, during, type Work } from '../../solver/index.ts';

const SHEETS = 300;

/** The final totals of sheets that the best bot fills alone, lowest first. */
export function* sheetTotals(rules: Rules): Work<number[]> {
  const best = adviser(rules, 1);
  yield* during(0, 0.1, best.improve());
  const random = seededDice(1);
  const empty = start({ ...rules, players: { min: 1 } }, ['A']);
  const totals: number[] = [];
  while (totals.length < SHEETS) {
    let state = empty;
    while (!state.winners) {
      const move = best.move(state);
      const result = play(
        state,
        move === 'roll'
          ? { type: 'roll', faces: rollDice(rules, prompt(state).roll, random) }
          : move,
      );
      if (!result.ok) break;
      state = result.state;
      yield 0.1 + (0.9 * totals.length) / SHEETS;
    }
    totals.push(state.players[0]!.total);
  }
  return totals.sort((a, b) => a - b);
}
