import { copy } from '../engine/index.ts';
import * as language from '../language/index.ts';
import { opened, reading, type Rules, type State } from './public-edge.ts';
import { Referee } from './referee.ts';
import { replay as playThrough, type ReplayProblem } from './replay.ts';
import { wordedReason, type Reason } from './worded.ts';

export type GameRecord = Omit<language.GameRecord, 'playersLine' | 'totalsLine'>;

/** Takes text, or a file's bytes. Never throws. There is no `record` if there is any problem. */
export const parseRecord = (
  text: string | Uint8Array,
): { record?: GameRecord; problems: readonly language.Problem[] } =>
  reading(text, 'A record is a text, or the bytes of one.', (read) =>
    copy(language.parseRecord(read)),
  );

export const printRecord: (record: GameRecord) => string = language.printRecord;

/**
 * Plays a record up to its first `problem`. There is no `state` if the game cannot start. A problem
 * has a `reason` where the rules refuse a move, or the players.
 */
export function replay(
  rules: Rules,
  record: GameRecord,
): { state?: State; problem?: ReplayProblem & { readonly reason?: Reason } } {
  const checked = opened(rules);
  const { state, problem, reason } = playThrough(checked, record);
  return {
    ...(state && { state: state as unknown as State }),
    ...(problem && {
      problem: { ...copy(problem), ...(reason && { reason: wordedReason(reason, checked) }) },
    }),
  };
}

/**
 * The text of a saved game, with these rules and the totals that they give. If the record cannot be
 * played it throws a RangeError, whose `cause` is the problem.
 */
export function printSave(rules: Rules, { players, entries }: GameRecord): string {
  const { problem } = replay(rules, { players, entries });
  if (problem) throw new RangeError(problem.message, { cause: problem });
  return printRecord(new Referee(opened(rules), players, entries).record());
}
