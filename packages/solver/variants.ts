// Simpler games than the one asked about, made by leaving statements out.
import type { Bonus } from '../engine/index.ts';
import { asWhen, build, type Meaning, type Rules } from '../language/index.ts';
import { BEARS_ON, effectsInTurn } from './bearing.ts';
import type { Tuned } from './gate.ts';
import { remembered } from './remembered.ts';
import { signOf } from './traits.ts';

/** Lines are only left out or made plainer, so rules that had passed the gate still do. */
const variant = <R extends Rules>({ dice }: R, statements: readonly Meaning[]): R =>
  build(statements, dice) as R;

function forTheTurn(says: Meaning): Meaning[] {
  if (says.kind !== 'when') return [says];
  const value = effectsInTurn(says);
  return value[0] ? [{ ...says, value }] : [];
}

const loneTurn = remembered((rules: Rules): Rules => {
  const kept = rules.statements
    .filter(({ kind }) => ['turn', 'some turns'].includes(BEARS_ON[kind]))
    .flatMap(forTheTurn);
  const winner = signOf(rules) > 0 ? 'highest total' : 'lowest total';
  kept.push({ kind: 'winner', left: undefined, value: winner });
  kept.push({ kind: 'rounds', left: undefined, value: 'until called' });
  return variant(rules, kept);
});

/** One turn taken by itself: no end in sight, and no effect but on that turn. */
export const turnAlone = <R extends Rules>(rules: R): R => loneTurn(rules) as R;

/** The same game, but no `when` line does anything outside the turn. */
export const withoutAsides = remembered((rules: Tuned): Tuned =>
  variant(rules, rules.statements.flatMap(forTheTurn)),
);

const only = (rules: Tuned, test: (says: Meaning) => boolean): Tuned =>
  variant(rules, rules.statements.filter(test));

export const withoutReactions = remembered((rules: Tuned): Tuned =>
  only(rules, (says) => !asWhen(says, rules.dice)),
);

export const withBonuses = (rules: Tuned, kept: readonly Bonus[]): Tuned =>
  only(rules, ({ kind, left }) => kind !== 'bonus' || kept.some(({ name }) => name === left));
