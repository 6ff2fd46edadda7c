// What a go that is written down, with no dice, cannot set off or be held to.
import { isDiceTerm, within, type Expression } from './expression.ts';
import type { Effect, Program, Rule } from './program.ts';

const OF_THE_GO: readonly Expression['kind'][] = [
  'dice kept',
  'dice left',
  'may roll',
  'rolls made',
  'open tiles',
];

/** A sum of the dice is not among these: in an amount it counts for 0, as it always has. */
const COUNTS: readonly Expression['kind'][] = [
  ...OF_THE_GO,
  'highest die',
  'lowest die',
  'number of',
  'showing',
];

const OF_DICE: readonly Rule['on']['kind'][] = [
  'each',
  'each die',
  'roll',
  'keep',
  'hot dice',
  'finish',
];

export const readsDice = (condition: Expression): boolean =>
  within(condition, (part) => isDiceTerm(part) || OF_THE_GO.includes(part.kind));

/** Its amounts, and the tests of its WHO. */
export const expressionsOf = (effect: Effect): Expression[] => [
  ...('amount' in effect && effect.amount ? [effect.amount] : []),
  ...('upTo' in effect ? [effect.upTo] : []),
  ...[effect.who, ...('from' in effect ? [effect.from, effect.to] : [])].flatMap((who) =>
    typeof who === 'object' ? who.rivals : [],
  ),
];

const countsDice = (part: Expression): boolean =>
  COUNTS.includes(part.kind) ||
  (part.kind === 'if' && readsDice(part.test)) ||
  (part.kind === 'yours' && readsDice(part));

export const needsDice = ({ on, if: condition, effects }: Rule): boolean =>
  OF_DICE.includes(on.kind) ||
  (!!condition && readsDice(condition)) ||
  effects.flatMap(expressionsOf).some((amount) => within(amount, countsDice));

/** Whether it reads a counter that only a go with dice keeps up. */
export const readsDiceCounter = ({ rules }: Program, condition: Expression): boolean =>
  within(
    condition,
    (part) =>
      part.kind === 'counter' &&
      rules.some(
        (rule) =>
          rule.effects.some((effect) => 'counter' in effect && effect.counter === part.name) &&
          needsDice(rule),
      ),
  );
