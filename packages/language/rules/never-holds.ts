// Warns of `stop only if` lines under which nobody could ever bank.
import { distinct, holds, type Condition, type Rules } from '../../engine/index.ts';
import { printStatement } from '../print/statement.ts';
import { problem, quote, type Problem } from '../problem.ts';
import type { Checked } from './check.ts';
import { allOf } from './meaning.ts';

/** Tests of totals and of multiples are taken to pass, so a warning is never wrong. */
const mayHold = (condition: Condition, { dice, onePerToken }: Rules): boolean =>
  condition.some((all) => {
    const tests = all.filter(({ quantity, multipleOf }) => !/total/.test(quantity) && !multipleOf);
    const edges = distinct(tests.flatMap(({ min = 0, max = 0 }) => [min - 1, min, max, max + 1]));
    for (let rolled = onePerToken ? 1 : dice; rolled <= dice; rolled++)
      for (let kept = 1; kept <= rolled; kept++) {
        const rest = { total: 0, 'new total': 0, 'dice kept': kept, 'dice left': rolled - kept };
        if ([0, ...edges].some((points) => holds([tests], { ...rest, 'turn points': points })))
          return true;
      }
    return false;
  });

export const neverHolding = ({ rules, statements }: Checked): Problem[] =>
  allOf(statements, 'stop only if')
    .filter(({ left }) => !mayHold(left!, rules))
    .map((statement) => {
      const line = quote(printStatement(statement, rules.dice));
      const message = `${line} never holds, so it refuses every bank.`;
      return problem(statement.place, ['never-holds', message], 'warning');
    });
