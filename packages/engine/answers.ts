// The moves that both the view and the prompt list.
import { askedOf, pickable, takesTokens, type Asked } from './asking.ts';
import { buttonsOf } from './buttons.ts';
import { due } from './legality.ts';
import type { Move } from './move.ts';
import type { Program } from './program.ts';
import { namesOf, type State } from './state.ts';
import { stops } from './stopping.ts';
import { shuts } from './tiles.ts';

const MOST_STEPS_LISTED = 200;

function numbersToSay({ from, to }: Asked): number[] {
  const steps = Math.min(to - from, MOST_STEPS_LISTED);
  return Array.from({ length: steps + 1 }, (_, step) =>
    step === steps ? to : Math.round(from + ((to - from) / steps) * step),
  );
}

/** The moves that answer what is due, where that is a rival, something to say, or tiles to shut. */
export function answers(state: State): Move[] {
  const awaited = !state.winners && due(state);
  if (awaited === 'shut') return shuts(state).map((tiles) => ({ type: 'shut', tiles }));
  if (awaited === 'say') {
    const asked = askedOf(state)!;
    return (asked.words ?? numbersToSay(asked)).map((value) => ({ type: 'say', value }));
  }
  if (awaited !== 'rival') return [];
  const deed = state.asking!.deed!;
  const type = takesTokens(deed.effect) ? 'take from' : 'pick';
  return namesOf(state, pickable(state, deed)).map((name) => ({ type, name }));
}

/** The moves by which a player stops or, in a shared turn, says that they do not. */
export const decisions = (program: Program): Move[] =>
  program.together && stops(program)[0] ? [...stops(program), { type: 'stay' }] : stops(program);

export const buttonMoves = (program: Program): Move[] =>
  buttonsOf(program).map(({ on }) => ({ type: 'choose', button: on.name }));
