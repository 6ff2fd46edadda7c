// Amounts, conditions and patterns, as the engine works them out.
import { distinct, fold, type Dice, type Expression, type FaceValues } from '../../engine/index.ts';
import type { Option as Compiled, Pattern } from '../../engine/index.ts';
import { answerPlaces } from '../rules/counter-names.ts';
import { allOf, type Meaning } from '../rules/meaning.ts';
import { finder } from '../rules/names.ts';
import type { InForce } from '../rules/rules.ts';
import type { Amount, Comparison, Condition, Option, Test } from '../rules/terms.ts';
import { and, atLeast, equal, not, or, remainder, value } from './notation.ts';

/** The rules' own counters are kept apart from those that house rules need. */
export const counterKey = (name: string): string => `counter ${fold(name)}`;

/** Compiles the parts of one game's statements. */
export interface Terms {
  readonly values: FaceValues | undefined;
  amount(amount: Amount): Expression;
  /** As `amount`, but a plain number stays one. */
  setting(amount: number | Amount): number | Expression;
  condition(condition: Condition): Expression;
  /** Its subject is a rival's, and its amounts are the player's. */
  whose(test: Comparison): Expression;
  pattern(pattern: Pattern): Pattern;
  /** Of a scoring line, a box or a hand, where a wild face counts and the last `if` needs no `else`. */
  option(option: Option): Compiled;
}

export function termsFor(statements: readonly Meaning[], settings: InForce, sides: Dice): Terms {
  const valued = allOf(statements, 'value of').map(({ left, value: worth }) => [left, worth]);
  const values = valued[0] && (Object.fromEntries(valued) as FaceValues);
  const withValues = values && { values };
  const places = answerPlaces(statements);
  const rows = allOf(statements, 'box').map(({ left }) => ({ name: left }));
  const row = finder(rows);
  const columns = allOf(statements, 'column').length || 1;

  function amount(given: Amount): Expression {
    if ('left' in given)
      return { kind: given.kind, left: amount(given.left), right: amount(given.right) };
    switch (given.kind) {
      case 'if':
        return {
          kind: 'if',
          test: condition(given.if),
          yes: amount(given.amount),
          no: given.else ? amount(given.else) : value(0),
        };
      case 'showing':
        return { kind: 'showing', of: amount(given.amount), ...withValues };
      case 'sum of others':
        return { kind: given.kind, qualifiers: settings.qualify?.dice ?? [], ...withValues };
      case 'face':
      case 'sum':
      case 'sum of all':
      case 'sum of':
      case 'highest die':
      case 'lowest die':
      case 'alike':
        return { ...given, ...withValues } as Expression;
      case 'counter':
        return { kind: 'counter', name: counterKey(given.counter) };
      case 'word':
        return value(places.get(fold(given.word)) ?? 0);
      case 'box': {
        const cells = Array.from({ length: columns }, (_, at) => at * rows.length + row(given.box));
        return { kind: 'box', boxes: cells };
      }
      case 'round score':
        return { kind: 'roundScore' };
      case 'players':
        return { kind: 'sum for all', of: value(1) };
      case 'number':
      case 'number of':
      case 'times':
      case 'round':
      case 'total':
      case 'tokens':
      case 'seat':
      case 'turn points':
      case 'new total':
      case 'dice kept':
      case 'dice left':
      case 'rolls made':
      case 'kitty':
      case 'open tiles':
        return given as Expression;
    }
  }

  function compare(test: Comparison, bound = amount): Expression {
    const [subject, other] = [amount(test.subject), bound(test.amount)];
    const holds = {
      equal: equal(subject, other),
      'at least': atLeast(subject, other),
      'at most': atLeast(other, subject),
      'more than': not(atLeast(other, subject)),
      'less than': not(atLeast(subject, other)),
      'a multiple of': equal(remainder(subject, other), 0),
      from:
        test.upTo && ({ kind: 'between', of: subject, from: other, to: bound(test.upTo) } as const),
    }[test.how]!;
    return test.not ? not(holds) : holds;
  }

  function test(given: Test): Expression {
    if (given.kind === 'is') return compare(given);
    if (given.kind === 'started') return { kind: 'started round' };
    const has: Expression = { kind: 'has', pattern: pattern(given.pattern) };
    return given.not ? not(has) : has;
  }

  const condition = (given: Condition): Expression =>
    or(...given.map((tests) => and(...tests.map(test))));

  const pattern = (given: Pattern): Pattern =>
    values ? given.map((shape) => ({ ...shape, values })) : given;

  const face = settings.wild;
  const wild = face !== undefined && {
    face,
    others: distinct(sides).filter((each) => each !== face),
  };

  /** The conditions of an `if` chain that ends with no `else`, one of which has to hold. */
  function needed(given: Amount): Condition | undefined {
    if (given.kind !== 'if') return undefined;
    const rest = given.else ? needed(given.else) : [];
    return rest && [...given.if, ...rest];
  }

  return {
    values,
    amount,
    setting: (given) => (typeof given === 'number' ? given : amount(given)),
    condition,
    whose: (given) => compare(given, (part) => ({ kind: 'yours', of: amount(part) })),
    pattern,
    option(given) {
      const shapes = given.pattern && pattern(given.pattern);
      const only = needed(given.amount);
      return {
        ...(shapes && { pattern: wild ? shapes.map((shape) => ({ ...shape, wild })) : shapes }),
        amount: amount(given.amount),
        ...(only && { if: condition(only) }),
      };
    },
  };
}
