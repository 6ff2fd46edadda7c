// The combinations that are errors even when inherited, and what a game cannot do without.
import type { Rules } from './rules.ts';
import { printStatement } from '../print/statement.ts';
import { byPlace, problem, quote, TOP, type Fault } from '../problem.ts';
import type { Report } from './layer.ts';
import { valuesOf, type Kind, type Statement } from './meaning.ts';

export const mayBeUnread = ({ unread }: Report, kinds: readonly Kind[]): boolean =>
  kinds.some((kind) => unread.has(kind));

/** `written` is what the family's own texts say, with the lines that turn something off. */
export function checkConflicts(
  rules: Rules,
  statements: readonly Statement[],
  report: Report,
  written: readonly Statement<null>[],
): void {
  const { scoring, ending, keeping, dice, rounds } = rules;
  const values = valuesOf(statements);
  const effects = rules.triggers.flatMap((trigger) => trigger.effects.map(({ kind }) => kind));

  /** Those of the kinds that there are, the family's own and the latest first. */
  const latest = (kinds: readonly Kind[]): Statement[] =>
    kinds
      .flatMap(
        (kind) =>
          statements.findLast((each) => each.kind === kind && !each.inherited) ??
          statements.find((each) => each.kind === kind) ??
          [],
      )
      .sort((a, b) => +!!a.inherited - +!!b.inherited || byPlace(b.place, a.place));

  function clash(found: unknown, kinds: [Kind, Kind], why = 'Change one of the two.'): void {
    const both = found ? latest(kinds) : [];
    const [one, other] = both.map((each) => quote(printStatement(each, dice)));
    if (other)
      report.problems.push(
        problem(both[0]!.place, ['conflict', `${one} cannot go with ${other}. ${why}`]),
      );
  }

  function lack(found: unknown, fault: Fault, missing: Kind[], ...blamed: Kind[]): void {
    if (!found || report.unread.has(undefined) || mayBeUnread(report, missing)) return;
    const cause = written.findLast(({ kind, value }) => (value ? blamed : missing).includes(kind));
    report.problems.push(problem(cause?.place ?? TOP, fault));
  }

  const oneWay = 'A game scores by scoring lines, by a hand or by boxes.';
  clash(true, ['line', 'score'], oneWay);
  clash(true, ['line', 'box'], oneWay);
  clash(true, ['score', 'box'], oneWay);
  clash(!keeping.includes('scoring'), ['line', 'keep'], 'Scoring lines need “keep: scoring dice”.');
  clash(
    values.qualify?.inOrder && keeping !== 'any dice',
    ['qualify', 'keep'],
    '“then” needs “keep: any dice”.',
  );
  clash(
    dice === 1 && values['hot dice'] === 'forced',
    ['hot dice', 'dice'],
    'Nobody could ever stop.',
  );

  const chase = /ahead|lead/.test(values['last round'] ?? '');
  const exact = ending.target?.exact;
  const lowest = ending.winner === 'lowest total';
  const lastToken = ending.winner === 'holder of the last token';
  clash(exact, ['target', 'insurance']);
  clash(exact && chase, ['target', 'last round']);
  clash(lowest && chase, ['winner', 'last round']);
  clash(lowest, ['winner', 'qualify']);
  clash(lastToken, ['winner', 'ante']);

  lack(
    !values.dice,
    [
      'no-dice',
      'Say how many dice there are, as in “dice: 6”, or start from a game, as in “based on: farkle”.',
    ],
    ['dice', 'based on'],
  );
  lack(
    keeping === 'any dice' &&
      !rules.rolls &&
      scoring.kind !== 'lines' &&
      !report.unread.has('line'),
    [
      'no-roll-limit',
      'Players may hold any dice and roll again for ever. Add a limit, such as “rolls: 3”.',
    ],
    ['rolls', 'keep'],
    'keep',
    'score',
    'box',
  );
  const feeds = effects.includes('feed kitty');
  lack(
    lastToken && !feeds && !rounds.ante,
    [
      'no-end',
      'The last token is never reached. Add a line such as “for each 6: put a token in the kitty”.',
    ],
    ['when'],
    'winner',
  );
  const ends =
    ending.target ??
    ending.rounds ??
    ending.roundsToWin ??
    (scoring.kind === 'sheet' ||
      effects.includes('win') ||
      lastToken ||
      (ending.winner === 'last player with tokens' &&
        (rounds.ante || effects.some((effect) => /^(pass|feed|take token)/.test(effect)))));
  lack(
    values.dice && !ends,
    [
      'no-end',
      `This game has no way to end. Add a line such as ${scoring.kind !== 'none' && ending.winner.endsWith('total') ? '“target: 10,000” or ' : ''}“rounds: 10”.`,
    ],
    ['target', 'rounds', 'winner', 'box', 'when', 'score', 'tokens'],
    'winner',
  );
}
