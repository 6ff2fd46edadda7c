// All that one event fires is worked out before any of it happens. A reader goes from the top down
// instead, so the card says where that would mislead.
import { distinct, type Occasion } from '../../engine/index.ts';
import { allOf, amountsIn, amountsOfEffect, operandsOf } from '../../language/index.ts';
import type { Amount, Effect, MeaningOf, Rules, When } from '../../language/index.ts';
import { list, type Value } from '../message.ts';
import { amountWords } from './terms.ts';

const eventOf = (on: Occasion): unknown => {
  if (on.kind === 'button') return on;
  if (on.kind === 'each' || on.kind === 'each die') return 'roll';
  return on.kind === 'fail to qualify' ? 'finish' : on.kind;
};

/** The terms of the player's own that an effect changes. */
function changedBy(effect: Effect): Amount[] {
  const { kind } = effect;
  if ('counter' in effect && effect.counter) return [{ kind: 'counter', counter: effect.counter }];
  if (kind === 'add' || kind === 'take' || kind === 'set') return [{ kind: 'turn points' }];
  if (kind === 'gain' || kind === 'lose' || kind === 'lose all') return [{ kind: 'total' }];
  if (kind === 'feed kitty' || kind === 'draw tokens' || kind === 'take kitty')
    return [{ kind: 'tokens' }, { kind: 'kitty' }];
  if (kind === 'make') return changedBy(effect.effect).filter((term) => term.kind === 'kitty');
  return 'amount' in effect ? [{ kind: 'tokens' }] : [];
}

const termsIn = (amount: Amount): Amount[] => [amount, ...operandsOf(amount).flatMap(termsIn)];

const same = (a: Amount, b: Amount): boolean =>
  a.kind === b.kind && (a.kind !== 'counter' || a.counter === (b as typeof a).counter);

/** Lines for two boxes never fire together, nor do lines for two faces of a game's only die. */
const apart = ({ on: a }: When, { on: b }: When, { dice }: Rules): boolean =>
  'pattern' in a && 'pattern' in b
    ? dice === 1 && JSON.stringify(a) !== JSON.stringify(b)
    : 'box' in a && 'box' in b && a.box !== b.box;

/** What a line reads that it, or a line above it, may be changing at the same moment. */
function staleTerms({ left, value }: MeaningOf<'when'>, rules: Rules): Amount[] {
  const lines = allOf(rules.statements, 'when');
  const changed = lines
    .slice(
      0,
      lines.findIndex((line) => line.left === left),
    )
    .filter((line) => eventOf(line.left.on) === eventOf(left.on) && !apart(line.left, left, rules))
    .flatMap((line) => line.value.flatMap(changedBy));
  const read = (amounts: Amount[]): Amount[] =>
    amounts.flatMap(termsIn).filter((term) => changed.some((other) => same(term, other)));
  const stale = read(amountsIn(left.if));
  for (const effect of value) {
    stale.push(...read(amountsOfEffect(effect)));
    changed.push(...changedBy(effect));
  }
  return stale;
}

/** Names what these lines take as it stood before the event, where a reader might think otherwise. */
export function staleWords(lines: readonly MeaningOf<'when'>[], rules: Rules): Value | undefined {
  const all = lines.flatMap((line) => staleTerms(line, rules));
  const terms = distinct(all.map((term) => all.find((other) => same(term, other))!));
  return terms[0] && list(terms.map((term) => amountWords(term, rules)));
}
