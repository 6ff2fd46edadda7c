import { seededDice, type Event, type Move } from '../../engine/index.ts';
import type { Rules } from '../../language/index.ts';
import { Referee, type Position } from '../index.ts';

/** Rules can bar both keeping and stopping, which leaves only rolling. */
const MOST_MOVES = 500;

/** A family with real dice, who play by whim and know nothing of any pad. */
export class RealTable {
  readonly referee: Referee;
  readonly #random;

  constructor(rules: Rules, names: string[], seed = rules.name) {
    this.referee = new Referee(rules, names);
    this.referee.seed(seed);
    this.#random = seededDice(seed);
  }

  /** What they would do there. They mostly stop when they may, so that a game does not last. */
  whim(position: Position): Move {
    const { keep, due, roll, offers, round, asked } = position.view;
    const any = <T>(all: readonly T[]): T => all[this.#random(all.length)]!;
    const open = offers.filter(({ refusal }) => !refusal).map(({ move }) => move);
    const end = open.find(({ type }) => type === 'end');
    const others = open.filter((move) => move !== end);
    const choices = keep?.choices ?? [];
    if (end && round > 3) return end;
    if (asked && !asked.words)
      return {
        type: 'say',
        value: asked.from + this.#random(Math.min(asked.to - asked.from + 1, 20)),
      };
    if (due === 'keep' || (choices[0] && !this.#random(3))) {
      const { dice: faces, kinds } = due === 'keep' && this.#random(4) ? choices[0]! : any(choices);
      return { type: 'keep', faces, ...(kinds && { kinds }) };
    }
    if (others[0] && (!roll.dice || this.#random(4))) return any(others);
    const { dice, fewest = dice } = roll;
    return this.referee.throwDice(position, fewest + this.#random(Math.min(dice - fewest + 1, 4)));
  }

  /** Plays on to where a go, or else a shared roll, could begin. */
  playGo(): { moves: Move[]; events: Event[] } {
    const { referee } = this;
    const [moves, events]: [Move[], Event[]] = [[], []];
    for (;;) {
      if (moves.length > MOST_MOVES) throw new Error('The go does not end.');
      const move = this.whim(referee.position);
      const result = referee.play(move);
      if (!result.ok) throw new Error(`${JSON.stringify(move)}: ${result.reason.code}`);
      moves.push(move);
      events.push(...result.events);
      const { over, beforeGo, together, due } = result.position.view;
      if (over || beforeGo || (together && due === 'roll')) return { moves, events };
    }
  }
}
