import { fold, roleOf, standing } from '../../engine/index.ts';
import type { Event, Move, Standing } from '../../engine/index.ts';
import { takesNoTurn, type Referee } from '../referee.ts';

/** One thing written on the pad: a whole turn, or a move made between turns. */
export interface Mark {
  /** Its entries run from `from` up to, but not including, `to`. */
  readonly from: number;
  to: number;
  readonly player: string;
  readonly round: number;
  /** The last of its moves. */
  move: Move;
  readonly events: Event[];
  /** How it left the game. Absent while it waits behind an entry that cannot be played. */
  after?: Standing;
  readonly isTurn: boolean;
  /** A turn that is still being played. */
  open?: boolean;
  /** A `join` under the name of one who left, whose column it takes but not their score. */
  readonly afresh?: boolean;
}

export const inTurn = (move: Move): boolean => !takesNoTurn(move) && roleOf(move) !== 'answer';

/** In whose column a move goes, given who made it. */
export const ownerOf = (move: Move, player: string): string =>
  takesNoTurn(move) && 'name' in move ? move.name : player;

export const endsTurn = (events: readonly Event[]): boolean =>
  events.some(({ type }) => type === 'turn end' || type === 'over');

export function boxOf({ events, move }: Mark): string | undefined {
  for (const event of events) if (event.type === 'box') return event.name;
  return 'box' in move ? move.box : undefined;
}

/** The name of one who has left, as the game spells it, after so many steps. */
export const leaverNamed = (referee: Referee, steps: number, name: string): string | undefined =>
  referee.positionAfter(steps).view.away.find((each) => fold(each.name) === fold(name))?.name;

/** The latest place in the record that lies between two turns of a game still going. */
export function betweenTurns(referee: Referee): number {
  let at = referee.steps.length;
  while (at && !referee.positionAfter(at).view.betweenTurns) at--;
  return at;
}

/** What has been played from this round on. Earlier rounds cost nothing, however many there are. */
export function marksSince(referee: Referee, firstRound: number): Mark[] {
  const marks: Mark[] = [];
  let at = referee.shown;
  while (at && referee.steps.stateAfter(at - 1).round >= firstRound) at--;
  for (; at < referee.shown; at++) {
    const { entry, events, state } = referee.steps.at(at);
    // The end of a game is told by its result, and taken back by an undo.
    if (!('move' in entry) || entry.move.type === 'end') continue;
    const { move } = entry;
    const isTurn = inTurn(move);
    if (!marks.at(-1)?.open) {
      // An event spells a name as it was first given, whatever the move has.
      const player = entry.player ?? events[0]?.player ?? ownerOf(move, '');
      const afresh = move.type === 'join' && !!leaverNamed(referee, at, player);
      const { round } = referee.steps.stateAfter(at);
      marks.push({ from: at, to: at, player, round, move, events: [], isTurn, afresh });
    }
    const mark = marks.at(-1)!;
    const open = isTurn && !endsTurn(events);
    mark.events.push(...events);
    Object.assign(mark, { to: at + 1, move, after: standing(state), open });
  }
  return marks;
}
