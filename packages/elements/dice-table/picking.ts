import { due, handOf, play, prompt, rollLimit, whyNot, without } from '../../engine/index.ts';
import type { Dice, Event, Move, Reason, Rules, State } from '../../engine/index.ts';
import { explain } from '../../language/index.ts';
import { describeParts, narrateEvent, number, tableWords as words } from '../wording/index.ts';
import type { TableDie } from './dice-on-table.ts';

/** A move, or a roll whose dice have yet to be thrown. */
export type Action = Move | 'roll';

export interface Keep {
  readonly type: 'keep';
  readonly faces: Dice;
}

export const keepsOffered = (state: State): Keep[] =>
  prompt(state).moves.filter((move): move is Keep => move.type === 'keep');

/** The keep that the picked dice would make; none if no keep is needed and no die is picked. */
export function pickedKeep(state: State, dice: readonly TableDie[]): Keep | undefined {
  const faces = dice.flatMap(({ face, held, aside }) => (held && !aside ? [face!] : []));
  const open = state.turn.phase === 'rolled' && !state.winners;
  return open && (faces.length || due(state) === 'keep') ? { type: 'keep', faces } : undefined;
}

/** Why tapping this die would change nothing. */
export function whyNotTap(state: State, die: TableDie): Reason | string | undefined {
  const reason = whyNot(state, { type: 'keep', faces: [] });
  if (state.winners || state.turn.phase !== 'rolled') return reason;
  if (due(state) === 'decide' && state.turn.rolls >= rollLimit(state))
    return { code: 'no-rolls-left' };
  return die.aside ? words.setAside : undefined;
}

/** The state once the picked dice are kept, or as it is if they cannot be. */
export function afterKeeping(state: State, keep: Keep | undefined): State {
  const result = keep && play(state, keep);
  return result?.ok ? result.state : state;
}

/** Whether the keep settles matters by itself, so that there is no rolling or banking after it. */
export const keepIsFinal = (state: State, keep: Keep | undefined): boolean => {
  const after = afterKeeping(state, keep);
  return after !== state && (after.turn.phase !== 'kept' || !!after.winners);
};

/** All that one press of a button stands for. */
export function movesFor(state: State, keep: Keep | undefined, action: Action): Action[] {
  // After these the player has to roll, so there is nothing to confirm.
  const thenRoll = action !== 'roll' && /^(insure|piggyback)$/.test(action.type);
  const rest: Action[] = thenRoll ? [action, 'roll'] : [action];
  if (!keep || (action !== 'roll' && due(state) !== 'keep')) return rest;
  return keepIsFinal(state, keep) ? [keep] : [keep, ...rest];
}

function outcome(event: Event, rules: Rules): string {
  if (event.type === 'keep' && event.parts[0])
    return describeParts(event.parts) + (event.parts[1] ? ` = ${number(event.points)}.` : '.');
  if (event.type === 'bank') return words.handScores(event.points);
  if (event.type === 'hot dice') return narrateEvent(event, rules);
  return (event.type === 'nothing' && words.comesToNothing[event.why]) || '';
}

/** What the dice are worth as the player has picked them, or why they cannot be kept. */
export function worthOf(state: State, dice: readonly TableDie[]): string {
  const { rules } = state;
  const { scoring } = rules;
  const keep = pickedKeep(state, dice);
  const mustKeep = due(state) === 'keep';
  const kept = keep?.faces.length ? play(state, keep) : undefined;
  if (kept && !kept.ok) return explain(kept.reason, rules);
  const result = mustKeep ? kept : scoring.kind === 'hand' && play(state, { type: 'bank' });
  const told =
    result && result.ok
      ? result.events
          .map((event) => outcome(event, rules))
          .filter(Boolean)
          .join(' ')
      : '';
  if (scoring.kind !== 'hand' || told) return told;
  const have = mustKeep ? [...state.turn.held, ...(keep?.faces ?? [])] : handOf(state).dice;
  const missing = have.reduce((left: Dice, face) => without(left, [face]) ?? left, scoring.qualify);
  return missing.length ? words.toQualify(missing) : '';
}

/** What a player who cannot see the mat needs to hear before their move. */
export function cue(state: State): string {
  const { winners, turn } = state;
  const limit = rollLimit(state);
  if (winners) return '';
  if (turn.phase !== 'rolled' || limit === Infinity) {
    const extra = prompt(state).moves.map(({ type }) => words.offers[type] ?? '');
    return words.questions[due(state)] ?? extra.join('');
  }
  return `${words.rollCount(turn.rolls, limit)}. ${keepsOffered(state)[0] ? '' : words.chooseBox}`;
}
