// The one way in which the game asks a player something.
import type { Effect } from './program.ts';
import type { Question } from './projection.ts';
import { counterNamed, seatsWhere, turnTo, type Deed, type Game, type State } from './state.ts';

/** With no `deed` to go on with, the move stays with the one who was asked. */
export function ask(game: Game, question: Question, seat: number, deed?: Deed): void {
  const back = deed ? game.current : seat;
  turnTo(game, seat);
  game.asking = { question, phase: game.turn.phase, seat: back, deed };
  game.turn.phase = 'asked';
}

export function answered(game: Game): Deed | undefined {
  const { phase, seat, deed } = game.asking!;
  game.turn.phase = phase;
  game.asking = undefined;
  turnTo(game, seat);
  return deed;
}

export const takesTokens = (effect: Effect): boolean =>
  effect.kind === 'move tokens' && effect.from === 'a rival';

/** The rivals who may be picked for this effect. */
export const pickable = (state: State, { effect, seat }: Deed): number[] =>
  seatsWhere(
    state,
    ({ out, tokens }, other) => other !== seat && !out && (tokens || !takesTokens(effect)),
  );

/** A counter that the player has to set by `say`. */
export interface Asked {
  readonly counter: string;
  readonly from: number;
  readonly to: number;
  /** What is said in place of 1, 2 and so on. */
  readonly words?: readonly string[];
  readonly line: string;
}

export function askedOf({ program, asking }: State): Asked | undefined {
  if (asking?.question !== 'say') return undefined;
  const { effect, amount, upTo, line } = asking.deed!;
  const { counter, words } = effect as Effect & { kind: 'ask for' };
  const { label } = counterNamed(program, counter)!;
  return { counter: label!, from: amount!, to: upTo!, ...(words && { words }), line: line! };
}
