// Simpler games than the one asked about, made by leaving statements out.
import type { Bonus } from '../engine/index.ts';
import { allOf, asWhen, build, partsOf, type Meaning, type Rules } from '../language/index.ts';
import { BEARS_ON, effectsInTurn, effectsSeenInTurn } from './bearing.ts';
import { gate, type Tuned } from './gate.ts';
import { remembered } from './remembered.ts';
import { signOf } from './traits.ts';

/** Lines are only left out or made plainer, so rules that had passed the gate still do. */
const variant = <R extends Rules>({ dice }: R, statements: readonly Meaning[]): R =>
  build(statements, dice) as R;

const withEffects = (statements: readonly Meaning[], kept = effectsInTurn): Meaning[] =>
  statements.flatMap((says): Meaning[] => {
    if (says.kind !== 'when') return [says];
    const value = kept(says);
    return value[0] ? [{ ...says, value }] : [];
  });

const ofTheTurn = ({ statements }: Rules): Meaning[] =>
  statements.filter(({ kind }) => ['turn', 'some turns'].includes(BEARS_ON[kind]));

/** The terms that are not the same at the start of every turn. A counter is judged by its own line. */
const LASTING: readonly unknown[] = [
  ...['round', 'seat', 'started', 'players', 'tokens', 'kitty'],
  ...['total', 'new total', 'round score', 'box'],
];

/** A pattern, `total of 7`, is of the kind `total` too. */
const lasts = (part: Record<string, unknown>): boolean =>
  LASTING.includes(part.kind) && !('total' in part);

/** Whether a turn reads the game, so that what holds for the first may not hold for another. */
export const turnsDiffer = remembered(
  (rules: Rules): boolean =>
    'line' in gate(rules) &&
    withEffects(ofTheTurn(rules)).some((says) =>
      says.kind === 'counter' ? says.value.each !== 'turn' : partsOf(says).some(lasts),
    ),
);

const loneTurn = remembered((rules: Rules): Rules => {
  const kept = turnsDiffer(rules)
    ? [...withEffects(ofTheTurn(rules), effectsSeenInTurn), ...allOf(rules.statements, 'ante')]
    : withEffects(ofTheTurn(rules));
  const winner = signOf(rules) > 0 ? 'highest total' : 'lowest total';
  kept.push({ kind: 'winner', left: undefined, value: winner });
  kept.push({ kind: 'rounds', left: undefined, value: 'until called' });
  return variant(rules, kept);
});

/** One turn taken by itself: no end in sight, and no effect but on that turn and what it reads. */
export const turnAlone = <R extends Rules>(rules: R): R => loneTurn(rules) as R;

/** The same game, but no `when` line does anything outside the turn. */
export const withoutAsides = remembered((rules: Tuned): Tuned =>
  variant(rules, withEffects(rules.statements)),
);

const only = (rules: Tuned, test: (says: Meaning) => boolean): Tuned =>
  variant(rules, rules.statements.filter(test));

export const withoutReactions = remembered((rules: Tuned): Tuned =>
  only(rules, (says) => !asWhen(says, rules.dice)),
);

export const withBonuses = (rules: Tuned, kept: readonly Bonus[]): Tuned =>
  only(rules, ({ kind, left }) => kind !== 'bonus' || kept.some(({ name }) => name === left));
