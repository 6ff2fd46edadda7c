import { diceDue, justBegun, mover, play, prompt } from '../../engine/index.ts';
import type { Event, State } from '../../engine/index.ts';
import type { Rules } from '../../language/index.ts';
import { remembered } from '../remembered.ts';
import type { Odds } from '../results.ts';
import { openingFor } from '../staging.ts';
import { usualPlayers } from '../traits.ts';

const MOST_QUESTIONS = 1000;

/** A new game at its first roll, each question before it having had the first answer on offer. */
export const atFirstRoll = remembered((rules: Rules): { state: State; said: Odds['said'] } => {
  let state = openingFor(rules, usualPlayers(rules));
  const events: Event[] = [];
  for (let asked = 0; state.asking && !state.winners && asked < MOST_QUESTIONS; asked++) {
    const result = play(state, prompt(state).moves[0]!);
    if (!result.ok) break;
    state = result.state;
    events.push(...result.events);
  }
  // Some games are over before anyone rolls.
  if (!diceDue(state)) return { state: justBegun(rules), said: [] };
  const said = events.flatMap((event) =>
    event.type === 'say' && event.player === mover(state).name
      ? { counter: event.name, value: event.word ?? event.value }
      : [],
  );
  return { state, said };
});
