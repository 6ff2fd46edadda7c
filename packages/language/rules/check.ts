import type { Rules } from './rules.ts';
import { printStatement } from '../print/statement.ts';
import { problem, quote, type Fault } from '../problem.ts';
import { amountChecker } from './amounts.ts';
import { build } from './build.ts';
import { mayBeUnread } from './conflicts.ts';
import { exampleChecker } from './examples.ts';
import { idleChecker } from './idle.ts';
import type { Idle } from './needs.ts';
import type { Report } from './layer.ts';
import type { Kind, Statement } from './meaning.ts';
import { reachChecker } from './reach.ts';

export interface Checked {
  readonly rules: Rules;
  /** Without the inherited lines that were dropped. */
  readonly statements: readonly Statement[];
  /** The family's own lines that cannot take effect. */
  readonly faulty: ReadonlySet<Statement>;
}

/** Faults that belong to the rules as a whole, and so are never put right by dropping a line. */
const STAYS = ['circle', 'too-large', 'unfit-name'];

/** Holds each statement against the game, and drops inherited ones until the rest can all take effect. */
export function check(given: readonly Statement[], dice: number, report: Report): Checked {
  const rules = build(given, dice);
  const whyIdle = idleChecker(rules, given);
  const whyNoAmount = amountChecker(rules);
  const faults = new Map<Statement, Idle>();
  for (const statement of given) {
    const fault = whyIdle(statement) || whyNoAmount(statement);
    if (fault) faults.set(statement, fault);
  }
  const droppable = (statement: Statement, [code]: Idle | Fault): boolean =>
    !!statement.inherited && !STAYS.includes(code);
  const dropped = [...faults].filter((found) => droppable(...found));

  // Examples and bonuses are worked out last, and only by rules that are whole.
  const unsure = mayBeUnread(report, [
    'line',
    'box',
    'score',
    'hand',
    'qualify',
    'when',
    'counter',
    'dice',
    'die',
    'faces',
    'value of',
    'wild',
  ]);
  const faultIn = (...kinds: Kind[]): boolean =>
    [...faults].some(([{ kind }]) => kinds.includes(kind));
  if (!dropped.length && !unsure && !faultIn('line', 'box', 'score', 'hand', 'wild')) {
    const whyFails = exampleChecker(rules);
    const whyOutOfReach = faultIn('section', 'joker box') ? undefined : reachChecker(rules);
    for (const statement of given) {
      const fault =
        !faults.has(statement) &&
        (statement.kind === 'example'
          ? whyFails(statement.value)
          : statement.kind === 'bonus' && whyOutOfReach?.(statement.value));
      if (!fault) continue;
      faults.set(statement, fault);
      if (droppable(statement, fault)) dropped.push([statement, fault]);
      if (STAYS.includes(fault[0])) break;
    }
  }

  const ownCodes = new Set([...faults].map(([{ inherited }, [code]]) => inherited || code));
  for (const [statement, [code, why, ...missing]] of dropped.length ? dropped : faults) {
    if (mayBeUnread(report, code === 'absent-line' ? ['line'] : missing)) continue;
    // The built-in games are sound, so a circle is for the family's own line to answer for.
    if (statement.inherited && !dropped.length && ownCodes.has(code)) continue;
    const line = quote(printStatement(statement, dice));
    const { place, kind } = statement;
    report.problems.push(
      dropped.length
        ? problem(place, ['dropped', `The inherited line ${line} is left out. ${why}`], 'warning')
        : problem(place, [code, kind === 'example' ? why : `${line} cannot take effect. ${why}`]),
    );
  }
  if (!dropped.length) return { rules, statements: given, faulty: new Set(faults.keys()) };
  const gone = new Map(dropped);
  return check(
    given.filter((statement) => !gone.has(statement)),
    dice,
    report,
  );
}
