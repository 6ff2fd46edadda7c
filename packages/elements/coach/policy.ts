import { traits, type Rules, type State } from '../../engine/index.ts';
import { adviser, during, odds, type Adviser, type Odds, type Work } from '../../solver/index.ts';
import { inSlices } from '../dice-odds/slices.ts';

/** Best play for one game and one number of players, getting better in the background. */
export class Policy {
  readonly adviser: Adviser;
  odds?: Odds;
  /** From 0 to 1; undefined once there is nothing more to solve. */
  progress: number | undefined = 0;
  readonly stop: () => void;
  readonly #rules: Rules;
  readonly #players: number;

  constructor({ rules, players }: State, changed: () => void) {
    this.#rules = rules;
    this.#players = players.length;
    this.adviser = adviser(rules, players.length);
    const tell = (progress?: number): void => {
      this.progress = progress;
      changed();
    };
    this.stop = inSlices(this.#solve(), { progress: tell, done: () => tell() });
  }

  *#solve(): Work<void> {
    if (traits(this.#rules).farkles) this.odds = yield* during(0, 0, odds(this.#rules));
    yield* this.adviser.improve();
  }

  fits({ rules, players }: State): boolean {
    const sameRules =
      rules === this.#rules || rules.lines.join('\n') === this.#rules.lines.join('\n');
    return sameRules && players.length === this.#players;
  }
}
