// The combinations that are errors even when inherited, and what a game cannot do without.
import { effectsOf, keepsScoringDice, scoreboard } from '../../engine/index.ts';
import type { Rules } from './rules.ts';
import { printStatement } from '../print/statement.ts';
import { byPlace, problem, quote, TOP, type Fault } from '../problem.ts';
import type { Report } from './layer.ts';
import { valuesOf, type Kind, type Statement } from './meaning.ts';
import { mayRollHotDice } from './possible.ts';
import type { Toggle } from './settings.ts';

export const mayBeUnread = ({ unread }: Report, kinds: readonly Kind[]): boolean =>
  kinds.some((kind) => unread.has(kind));

/** Whether a sound game would still be one with this toggle on. */
export const mayBeOn = (toggle: Toggle, rules: Rules): boolean =>
  rules.scoring.kind === 'lines' &&
  (toggle !== 'insurance' || (!rules.target?.exact && mayRollHotDice(rules)));

/** `written` is what the family's own texts say, with the lines that turn something off. */
export function checkConflicts(
  rules: Rules,
  statements: readonly Statement[],
  report: Report,
  written: readonly Statement<null>[],
): void {
  const { scoring, ending, keeping, dice, target, board } = rules;
  const values = valuesOf(statements);
  const effects = effectsOf(rules);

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
  clash(!keepsScoringDice(rules), ['line', 'keep'], 'Scoring lines need “keep: scoring dice”.');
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

  const chase = ['roll until ahead', 'until the lead holds'].includes(rules.settings['last round']);
  const exact = target?.exact;
  const lowest = board.lowestWins;
  const lastToken = values.winner === 'holder of the last token';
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
  lack(
    lastToken && !scoreboard(rules).shows.includes('kitty'),
    [
      'no-end',
      'The last token is never reached. Add a line such as “for each 6: put a token in the kitty”.',
    ],
    ['when'],
    'winner',
  );
  const losesTokens = effects.some((each) => each.kind === 'move tokens' && each.from !== 'kitty');
  const ends =
    target ??
    values.rounds ??
    (scoring.kind === 'sheet' ||
      effects.some(({ kind }) => kind === 'win') ||
      (values.winner === 'last player with tokens'
        ? losesTokens
        : (ending.afterRound ?? ending.atOnce)));
  lack(
    values.dice && !ends,
    [
      'no-end',
      `This game has no way to end. Add a line such as ${scoring.kind !== 'none' && board.measure === 'total' ? '“target: 10,000” or ' : ''}“rounds: 10”.`,
    ],
    ['target', 'rounds', 'winner', 'box', 'when', 'score', 'tokens'],
    'winner',
  );
}
