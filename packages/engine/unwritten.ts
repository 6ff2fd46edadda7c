// What is missed when a go is written down, and its dice are not told.
import { isDiceTerm, reads, within, type Expression } from './expression.ts';
import { readsMore } from './box-values.ts';
import { expressionsOf, needsDice, readsDice } from './needs-dice.ts';
import type { Effect, Program, Rule } from './program.ts';
import { hasEffect } from './traits.ts';

/** `working`: lines that only bear on what the go scores, which the players can apply themselves. */
export type Missed = 'nothing' | 'working' | 'result';

const readBy = (rule: Rule): Expression[] => [
  ...(rule.if ? [rule.if] : []),
  ...rule.effects.flatMap(expressionsOf),
];

/** A written farkle has no points at stake, and a written go has no middle for a button. */
function isMissed(rule: Rule): boolean {
  const { kind } = rule.on;
  const atStake = (read: Expression): boolean => reads(read, 'turn points', 'new total');
  return (
    needsDice(rule) ||
    kind === 'button' ||
    readBy(rule).some((read) => readsDice(read) || (kind === 'farkle' && atStake(read)))
  );
}

/** Whether nothing but the go's own score can come of it. */
function staysInGo(program: Program, effect: Effect): boolean {
  if (!('counter' in effect))
    return ['farkle', 'reroll', 'add turn points', 'set turn points'].includes(effect.kind);
  const { counter } = effect;
  const readsIt = (read: Expression): boolean =>
    within(read, (part) => part.kind === 'counter' && part.name === counter);
  return (
    program.counters.some(({ name, each }) => name === counter && each === 'turn') &&
    !hasEffect(program, 'go again') &&
    program.rules.every((rule) => isMissed(rule) || !readBy(rule).some(readsIt))
  );
}

const SIMPLE_EFFECTS = ['add', 'subtract', 'wipe', 'send back', 'farkle', 'win', 'move tokens'];
const SIMPLE_TERMS = /^(number|times|face|sum|sum of( all| others)?|alike|[-+x/]|>=|and)$/;

const isSimple = (rule: Rule): boolean =>
  !['keep', 'each die', 'button'].includes(rule.on.kind) &&
  rule.effects.every(({ kind, who }) => !who && SIMPLE_EFFECTS.includes(kind)) &&
  !readBy(rule).some((read) => within(read, ({ kind }) => !SIMPLE_TERMS.test(kind)));

/**
 * Pads were promised that such a game's turns may be written, whatever its lines about dice: it has
 * no counters, conditions, named hands, columns or kinds of dice.
 */
function isAlwaysWritten(program: Program): boolean {
  const { scoring, counters, bankGuards } = program;
  const looksCloser = (part: Expression): boolean => isDiceTerm(part) || part.kind === 'rolls made';
  return (
    !counters.some(({ label }) => label) &&
    !(program.kinds ?? program.tiles ?? program.rollGuards[0] ?? program.keepGuards[0]) &&
    !(scoring.kind === 'hand' && scoring.hands) &&
    !(scoring.kind === 'sheet' && (scoring.columns ?? scoring.boxes.some(readsMore))) &&
    !bankGuards.some((guard) => guard.kind === 'test' && within(guard.holds, looksCloser)) &&
    // A piggyback is offered by a rule for the moment of stopping.
    program.rules.every((rule) => rule.on.kind === 'stop' || !isMissed(rule) || isSimple(rule))
  );
}

function find(program: Program): Missed {
  const { scoring, together, board, rules, bankGuards, target } = program;
  if (scoring.kind === 'none' || together || board.ranksOnly) return 'result';
  if (typeof target?.points === 'object' && readsDice(target.points)) return 'result';
  const refusals = bankGuards.flatMap((guard) =>
    guard.kind === 'test' && readsDice(guard.holds) ? guard.refusal : [],
  );
  // A least score that depends on the dice.
  const needsSome = refusals.some(({ numbers }) => numbers);
  if (!needsSome && isAlwaysWritten(program)) return 'nothing';
  // There is a way to write a farkle.
  const effects = rules
    .filter(isMissed)
    .flatMap((rule) => rule.effects.filter(({ kind }) => kind !== 'farkle'));
  if (!effects.every((effect) => staysInGo(program, effect))) return 'result';
  const guarded = needsSome || refusals.some(({ code }) => code === 'condition');
  return effects[0] || guarded ? 'working' : 'nothing';
}

const known = new WeakMap<Program, Missed>();

export function missedByWriting(program: Program): Missed {
  if (!known.has(program)) known.set(program, find(program));
  return known.get(program)!;
}
