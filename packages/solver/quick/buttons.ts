// What a button does to later turns, which no trial reaches.
import { counted, mover, within, type State } from '../../engine/index.ts';
import { lasts } from './goals.ts';
import type { Judge } from './judge.ts';

/** What the last use of a button is held back for, in log-odds: so much for each turn left, up to a limit. */
const A_TURN = 1 / 8;
const MOST_HELD_BACK = 0.5;

/** What share of the player's stock it uses up; 0 for one that is free. */
function price(state: State, next: State, name: string): number {
  const { program, current } = state;
  const button = program.rules.find(({ on }) => on.kind === 'button' && on.name === name)!;
  const { tokens } = mover(state);
  let stock = next.players[current]!.tokens < tokens ? tokens : Infinity;
  if (button.if)
    within(button.if, (term) => {
      const counter = term.kind === 'counter' ? term.name : term.kind === 'times' && button.tally;
      if (!counter || !lasts(program, term)) return;
      const had = counted(state, counter);
      if (counted(next, counter, current) !== had) stock = Math.max(1, had);
    });
  return 1 / stock;
}

/** In log-odds: what it adds to the turns to come or, failing that, the loss of not having it then. */
export function legacy(state: State, next: State, name: string, judge: Judge): number {
  const { program, current } = state;
  const changed = program.counters.filter(
    ({ name, each, label }) =>
      label && !each && counted(next, name, current) !== counted(state, name),
  );
  const income = (at: State): number =>
    judge.income(changed.map(({ name }) => [name, counted(at, name, current)]));
  const growth = changed[0] ? income(next) - income(state) : 0;
  return growth || -Math.min(MOST_HELD_BACK, judge.turnsLeft * A_TURN) * price(state, next, name);
}
