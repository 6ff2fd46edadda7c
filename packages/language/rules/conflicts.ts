// The combinations that are errors even when inherited, and what a game cannot do without.
import {
  effectsOf,
  hasEffect,
  holdsFreely,
  keepsScoringDice,
  linesOf,
  loneGroup,
  scoreboard,
} from '../../engine/index.ts';
import type { Rules } from './rules.ts';
import { printStatement } from '../print/statement.ts';
import { byPlace, problem, quote, TOP, type Fault } from '../problem.ts';
import type { Report } from './layer.ts';
import { mentions, valuesOf, type Kind, type Statement } from './meaning.ts';
import { mayRollHotDice } from './possible.ts';
import type { Toggle } from './settings.ts';
import { deedOf } from './terms.ts';

export const mayBeUnread = ({ unread }: Report, kinds: readonly Kind[]): boolean =>
  kinds.some((kind) => unread.has(kind));

/** Whether a sound game would still be one with this toggle on. */
export const mayBeOn = (toggle: Toggle, rules: Rules): boolean =>
  rules.scoring.kind === 'lines' &&
  (toggle !== 'insurance' || (!rules.target?.exact && mayRollHotDice(rules)));

/** The lines of a kind, or those that pass a test. */
type Some = Kind | ((statement: Statement) => unknown);

const isSome = (statement: Statement, some: Some): unknown =>
  typeof some === 'string' ? statement.kind === some : some(statement);

const saying =
  (...parts: string[]): Some =>
  (statement) =>
    mentions(statement, ...parts);

/** Players may `end` the game as a turn starts, so by then that may have done nothing but ask. */
const actsAsTurnStarts: Some = ({ kind, left, value }) =>
  kind === 'when' &&
  left.on.kind === 'turn starts' &&
  value.some(
    (effect) =>
      !deedOf(effect).kind.startsWith('ask') || ('who' in effect && effect.who.kind === 'a rival'),
  );

const NOT_TOGETHER: readonly Kind[] = [
  'box',
  'tiles',
  'cup',
  'dice to roll',
  'farkles',
  'hot dice',
  'insurance',
  'piggyback',
  'knock',
  'last round',
  'round starter',
  'round length',
];

/** `written` is what the family's own texts say, with the lines that turn something off. */
export function checkConflicts(
  rules: Rules,
  statements: readonly Statement[],
  report: Report,
  written: readonly Statement<null>[],
): void {
  const { scoring, ending, keeping, dice, target, board, settings } = rules;
  const values = valuesOf(statements);
  const effects = effectsOf(rules);

  /** Those of the kinds that there are, the family's own and the latest first. */
  const latest = (kinds: readonly Some[]): Statement[] =>
    kinds
      .flatMap(
        (kind) =>
          statements.findLast((each) => isSome(each, kind) && !each.inherited) ??
          statements.find((each) => isSome(each, kind)) ??
          [],
      )
      .sort((a, b) => +!!a.inherited - +!!b.inherited || byPlace(b.place, a.place));

  function clash(found: unknown, kinds: [Some, Some], why = 'Change one of the two.'): void {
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
  clash(true, ['line', 'hand'], oneWay);
  clash(true, ['hand', 'box'], oneWay);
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
  const lowest = values.winner === 'lowest total';
  const lastToken = values.winner === 'holder of the last token';
  clash(exact, ['target', 'insurance']);
  const levelLeads =
    settings.tie[0] === 'last to get there' && settings['last round'] === 'until the lead holds';
  clash(exact && chase && !levelLeads, ['target', 'last round']);
  clash(lowest && chase, ['winner', 'last round']);
  clash(lowest, ['winner', 'qualify']);
  clash(lastToken, ['winner', 'ante']);

  const ownDice = settings['dice to roll'] !== 'all';
  clash(typeof settings['dice to roll'] === 'object', ['dice to roll', 'piggyback']);
  clash(ownDice, ['dice to roll', 'dice set'], 'It would not say which dice to roll.');
  clash(ownDice, ['dice to roll', 'cup']);
  clash(true, ['cup', 'piggyback']);
  clash(true, ['cup', 'dice set'], 'With a cup, “dice” is how many are rolled at once.');
  clash(rules.rounds.winnersPlayOff, ['tied round', 'box']);
  clash(rules.rounds.winnersPlayOff, ['tied round', 'target']);
  clash(ending.overtime, ['tie', 'box']);
  clash(ending.overtime, ['tie', saying('game ends')]);
  clash(
    ending.whenCalled,
    ['rounds', actsAsTurnStarts],
    'Players may end the game as a turn starts, so that line may only “ask”.',
  );

  if (rules.together) {
    const shared = 'In a shared turn, every roll is of all the dice and counts for everyone.';
    for (const kind of NOT_TOGETHER)
      clash(
        rules.statements.some((each) => each.kind === kind),
        ['turns', kind],
        shared,
      );
    clash(true, ['turns', saying('button', 'started', 'land', 'reroll')], shared);
    const anyDie = linesOf(scoring).some(({ pattern }) =>
      pattern.map(loneGroup).some((group) => group?.size === 1 && group.face === undefined),
    );
    const fits =
      scoring.kind === 'lines' ? keeping === 'all scoring dice' && anyDie : keeping === 'nothing';
    const why =
      'In a shared turn nobody chooses dice. It needs “keep: nothing”, or scoring lines with one for “any die” and “keep: all scoring dice”.';
    const [blamed] =
      fits || mayBeUnread(report, ['line', 'keep']) || scoring.kind === 'sheet'
        ? []
        : latest(['turns', 'keep']);
    if (blamed) report.problems.push(problem(blamed.place, ['conflict', why]));
  }

  lack(
    !values.dice,
    [
      'no-dice',
      'Say how many dice there are, as in “dice: 6”, or start from a game, as in “based on: farkle”.',
    ],
    ['dice', 'based on'],
  );
  lack(
    holdsFreely(rules) && !rules.rolls && scoring.kind !== 'lines' && !report.unread.has('line'),
    [
      'no-roll-limit',
      'Players may hold any dice and roll again for ever. Add a limit, such as “rolls: 3”.',
    ],
    ['rolls', 'keep'],
    'keep',
    'score',
    'hand',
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
      hasEffect(rules, 'win', 'go out', 'go out safe') ||
      (values.winner === 'last player with tokens'
        ? losesTokens
        : (ending.afterRound ?? ending.atOnce)));
  lack(
    values.dice && !ends,
    [
      'no-end',
      `This game has no way to end. Add a line such as ${scoring.kind !== 'none' && board.measure === 'total' ? '“target: 10,000” or ' : ''}“rounds: 10”.`,
    ],
    ['target', 'rounds', 'winner', 'box', 'when', 'score', 'hand', 'tokens'],
    'winner',
  );
}
