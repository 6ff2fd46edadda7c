import type { Rules } from '../../language/index.ts';
import { adviser, during, rollOdds } from '../../solver/index.ts';
import type { Adviser, ByDice, Work } from '../../solver/index.ts';
import { inSlices } from '../dice-odds/slices.ts';

/** Best play for one game and one number of players, getting better in the background. */
export class Policy {
  readonly rules: Rules;
  readonly players: number;
  readonly adviser: Adviser;
  /** The chance of a farkle. */
  risks: ByDice = {};
  /** From 0 to 1; undefined once there is nothing more to solve. */
  progress: number | undefined = 0;
  readonly stop: () => void;

  constructor(rules: Rules, players: number, changed: () => void) {
    this.rules = rules;
    this.players = players;
    this.adviser = adviser(rules, players);
    const tell = (progress?: number): void => {
      this.progress = progress;
      changed();
    };
    this.stop = inSlices(this.#solve(), { progress: tell, done: () => tell() });
  }

  *#solve(): Work<void> {
    this.risks = (yield* during(0, 0, rollOdds(this.rules))).farkle;
    yield* this.adviser.improve();
  }
}
