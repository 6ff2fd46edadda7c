import { fold } from './dice.ts';
import { evaluate, scopeOf } from './evaluate.ts';
import { rulesOn } from './firing.ts';
import type { Program, Rule } from './program.ts';
import type { Reason } from './reason.ts';
import { counted, type State } from './state.ts';

export type Button = Rule & { readonly on: { readonly kind: 'button'; readonly name: string } };

export const buttonsOf = (program: Program): readonly Button[] =>
  rulesOn(program, 'button') as readonly Button[];

export const buttonNamed = (program: Program, name: string): Button | undefined =>
  // Folding is slow, and a prompt's moves spell the name exactly.
  buttonsOf(program).find(({ on }) => on.name === name) ??
  buttonsOf(program).find(({ on }) => fold(on.name) === fold(name));

/** For a player who may roll or stop. */
export function whyNotChoose(state: State, button: Button): Reason | undefined {
  const { on, tally, line } = button;
  if (state.turn.chosen.includes(on.name)) return { code: 'chosen', name: on.name };
  const times = tally ? counted(state, tally) + 1 : undefined;
  return !button.if || evaluate(button.if, { ...scopeOf(state), times })
    ? undefined
    : { code: 'not-offered', name: on.name, line: line! };
}
