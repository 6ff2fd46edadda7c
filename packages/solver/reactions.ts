// The lines that do something when something happens: `when`, `for each`, and their short forms.
import type { Effect, Firing, Occasion, Program, Rule } from '../engine/index.ts';
import { remembered } from './remembered.ts';

export type Reaction = Rule & { readonly on: Occasion; readonly line: string };

/** What it takes to tell that a line fires: the dice of one roll, of the whole turn, or the whole game. */
export const SEEN_IN: Record<Occasion['kind'], 'roll' | 'turn' | 'game'> = {
  each: 'roll',
  'each die': 'roll',
  roll: 'roll',
  farkle: 'roll',
  'hot dice': 'turn',
  finish: 'turn',
  'fail to qualify': 'turn',
  keep: 'turn',
  score: 'turn',
  button: 'turn',
  land: 'game',
  'turn starts': 'game',
  'turn ends': 'game',
  'win round': 'game',
  'lose round': 'game',
  'game ends': 'game',
};

/** In firing order. A line's first rule is what it does: any further one only counts for it. */
export const reactionsOf = remembered(({ rules }: Program) =>
  rules.filter(
    (rule): rule is Reaction =>
      rule.on.kind in SEEN_IN && rule === rules.find(({ line }) => line === rule.line),
  ),
);

/** The kinds of effect, as the solvers tell them apart. */
export type Act =
  | Exclude<Effect['kind'], 'add' | 'subtract' | 'wipe'>
  | 'gain'
  | 'loss'
  | 'empty kitty'
  | 'rob a rival';

export function actOf(effect: Effect): Act {
  if (effect.kind === 'add') return 'gain';
  if (effect.kind === 'subtract' || effect.kind === 'wipe') return 'loss';
  if (effect.kind === 'move tokens' && effect.from === 'kitty') return 'empty kitty';
  return effect.kind === 'move tokens' && effect.from === 'a rival' ? 'rob a rival' : effect.kind;
}

export const does = ({ effects }: Rule, ...acts: Act[]): boolean =>
  effects.some((effect) => acts.includes(actOf(effect)));

/** The first line that does any of these things. */
export const lineThatDoes = (rules: Program, ...acts: Act[]): string | undefined =>
  reactionsOf(rules).find((rule) => does(rule, ...acts))?.line;

/** Whether a roll that fires these lines does this, whatever came before it. */
export const surely = (fired: readonly Firing[], act: Act): boolean =>
  fired.some(({ rule }) => !rule.if && does(rule, act));
