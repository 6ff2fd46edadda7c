import {
  fold,
  mover,
  play,
  start,
  whyNotPlayers,
  type Move,
  type State,
} from '../../engine/index.ts';
import type { Rules } from '../rules/rules.ts';
import { problem, TOP, type Fault, type Problem } from '../problem.ts';
import { explain } from '../refusals.ts';
import { plain, withoutStop } from '../text.ts';
import type { LongRecord } from './record.ts';

export interface Replayed {
  /** As far as the game got; absent if it could not start. */
  readonly state?: State;
  /** A record knows only the line of each entry, so its span is empty. */
  readonly problem?: Problem;
}

/** Spells a box as the rules do, whatever has become of its quotes and dashes. */
export const respelled = (move: Move): Move =>
  'box' in move && move.box ? { ...move, box: withoutStop(plain(move.box)) || move.box } : move;

/** Plays a record through, up to the first move that is refused. */
export function replay(rules: Rules, record: Omit<LongRecord, 'moves'>): Replayed {
  const at = (fault: Fault, line = 1): Problem => problem({ ...TOP, line }, fault);
  const unfit = whyNotPlayers(rules, record.players);
  if (unfit) return { problem: at([unfit.code, explain(unfit, rules)], record.playersLine) };

  let state = start(rules, record.players);
  for (const entry of record.entries) {
    if ('note' in entry) continue;
    const { move, player, line } = entry;
    const { name } = mover(state);
    if (player !== undefined && player !== name && fold(player) !== fold(name) && !state.winners)
      return {
        state,
        problem: at(['wrong-player', `It is ${name}’s turn, not ${player}’s.`], line),
      };
    const result = play(state, respelled(move));
    if (!result.ok)
      return { state, problem: at([result.reason.code, explain(result.reason, rules)], line) };
    state = result.state;
  }

  const saved = record.totals?.join(', ');
  const totals = state.players.map(({ total }) => total).join(', ');
  if (saved === undefined || saved === totals) return { state };
  const message = `The totals were saved as ${saved}, but the moves now give ${totals}.`;
  return { state, problem: at(['totals-differ', message], record.totalsLine) };
}
