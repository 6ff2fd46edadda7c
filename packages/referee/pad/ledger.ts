import { diceOnTable, due, fold, mover, questionOf, roleOf } from '../../engine/index.ts';
import { seatOf, standing } from '../../engine/index.ts';
import type { Die, Event, Move, Standing, State } from '../../engine/index.ts';
import { takesNoTurn, type Referee } from '../referee.ts';

/** One thing written on the pad: a go, a shared roll with all that came of it, or a move between those. */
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
  /** How it left the dice, if they were told. */
  dice?: () => readonly Die[];
  /** Whether it is a go, or a shared roll. */
  readonly isGo: boolean;
  /** One that is still being played. */
  open?: boolean;
  /** A `join` under the name of one who left, whose column it takes but not their score. */
  readonly afresh?: boolean;
}

export const opensGo = (move: Move): boolean =>
  !takesNoTurn(move) && roleOf(move) !== 'answer' && !questionOf(move);

export const tellsOf = (events: readonly Event[], ...types: Event['type'][]): boolean =>
  events.some(({ type }) => types.includes(type));

/** Whether the move that led here has finished a go, or all that follows a shared roll. */
export const endsGo = (state: State): boolean =>
  state.program.together
    ? due(state) === 'roll' || tellsOf(state.events, 'turn', 'over')
    : tellsOf(state.events, 'turn end', 'go again', 'over');

/** In whose column a move goes, given who made it. A shared counter's name stands where a player's would. */
export const ownerOf = (state: State, move: Move, player = mover(state).name): string =>
  takesNoTurn(move) && 'name' in move && !adjustsShared(state, move) ? move.name : player;

export const adjustsShared = (state: State, move: Move): boolean =>
  move.type === 'adjust' &&
  seatOf(state, move.name) < 0 &&
  state.program.counters.some(
    ({ label, shared }) => shared && fold(label ?? '') === fold(move.name),
  );

export function boxOf({ events, move }: Mark): string | undefined {
  for (const event of events) if (event.type === 'box') return event.name;
  return 'box' in move ? move.box : undefined;
}

/** The name of one who has left, as the game spells it, after so many steps. */
export const leaverNamed = (referee: Referee, steps: number, name: string): string | undefined =>
  referee.positionAfter(steps).view.away.find((each) => fold(each.name) === fold(name))?.name;

/** The latest place in the record that lies between two turns, or two goes, of a game still going. */
export function latestPlace(referee: Referee, where: 'betweenTurns' | 'beforeGo'): number {
  let at = referee.steps.length;
  while (at && !referee.positionAfter(at).view[where]) at--;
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
    if (!marks.at(-1)?.open) {
      const before = referee.steps.stateAfter(at);
      // An event spells a name as it was first given, whatever the move has.
      const owner = entry.player ?? ownerOf(before, move);
      const player = before.players[seatOf(before, owner)]?.name ?? events[0]?.player ?? owner;
      const afresh = move.type === 'join' && !!leaverNamed(referee, at, player);
      // A button that is chosen before a go leaves it to be begun.
      const isGo = opensGo(move) && move.type !== 'choose';
      marks.push({ from: at, to: at, player, round: before.round, move, events: [], isGo, afresh });
    }
    const mark = marks.at(-1)!;
    const open = mark.isGo && !endsGo(state);
    mark.events.push(...events);
    Object.assign(mark, { to: at + 1, move, after: standing(state), open });
    if (mark.dice || move.type === 'roll') mark.dice = () => diceOnTable(state);
  }
  return marks;
}
