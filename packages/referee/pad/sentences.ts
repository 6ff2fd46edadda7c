import type { Event, Move } from '../../engine/index.ts';
import { printMove, type Rules } from '../../language/index.ts';
import { describeParts, narrate, narrateEvent, padWords, refusal } from '../../wording/index.ts';
import { whoWon, type Message, type Value } from '../../wording/index.ts';
import type { Position } from '../position.ts';
import type { Referee } from '../referee.ts';
import type { Mark } from './ledger.ts';
import { isStaleAnswer } from './waiting.ts';

/** As `sayAll` takes them. */
export type Sentences = readonly (Value | false | undefined)[];

/** Whose turn it is, or who won. */
export function whereWeAre({ rules, position }: Referee): Message[] {
  const { current, winners, round } = position.view;
  return current
    ? narrateEvent({ type: 'turn', player: current, round }, rules)
    : [whoWon(winners)];
}

/** The eye is shown what a roll is worth beside the dice; the ear is told with the roll. */
export function bestPick({ view }: Position): Message[] {
  const parts = view.keep?.choices[0]?.parts;
  return parts?.[0] ? [padWords.dice.best({ parts: describeParts(parts) })] : [];
}

/** What happened, without what `whereWeAre` says. Only the game's end can name the line behind it. */
export const happenings = (events: readonly Event[], rules: Rules, withLine = false): Message[] =>
  narrate(
    events.filter(
      (event) => event.type !== 'turn' && (event.type !== 'over' || (withLine && event.line)),
    ),
    rules,
  );

/** What a mark came to, as short as a pencil would write it. */
export function pencilled({ move, events, open, after, afresh }: Mark, rules: Rules): Value {
  const words = padWords.marks;
  if (!after) return move.type === 'write' ? move.points : printMove(move);
  if (afresh) return words.afresh;
  if (move.type === 'adjust') return move.melded ? words.melded : '';
  if (open) return words.open({ points: after.turnPoints });
  for (const event of events)
    if (event.type === 'bank' || event.type === 'box') return event.points;
  if (events.some(({ type }) => type === 'farkle')) return rules.farkleWord;
  const moves: Partial<Record<Move['type'], Message>> = words.moves;
  const unqualified = events.some(
    (each) => each.type === 'nothing' && each.why === 'not qualified',
  );
  return moves[move.type] ?? (unqualified ? words.noScore : 0);
}

/** Why the first waiting mark no longer fits. */
export function whySnagged(referee: Referee, mark: Mark): Message[] {
  const words = padWords.snag;
  const { snag, rules, position } = referee;
  const { question, current } = position.view;
  const why = (): Message[] => {
    if (isStaleAnswer(referee, mark)) return [words.stale];
    if (question) return [words.question({ player: current! })];
    return snag?.code === 'out-of-turn'
      ? [...whereWeAre(referee), words.enterFirst]
      : [refusal(snag!, rules)];
  };
  return [words.entry({ player: mark.player, move: printMove(mark.move) }), ...why(), words.kept];
}
