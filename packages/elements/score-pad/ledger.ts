import {
  due,
  leaverNamed,
  mover,
  traits,
  type Due,
  type Event,
  type Move,
  type State,
} from '../../engine/index.ts';
import { takesNoTurn, type Referee } from '../../referee/index.ts';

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
  /** The game after it. Absent while it waits behind an entry that cannot be played. */
  state?: State;
  readonly isTurn: boolean;
  /** A turn that is still being played. */
  open?: boolean;
  /** A `join` under the name of one who left, whose column it takes but not their score. */
  readonly afresh?: boolean;
}

const ANSWERS: Partial<Record<Move['type'], Due>> = {
  knock: 'knock',
  'play on': 'knock',
  split: 'tie',
  ride: 'tie',
};

const inTurn = (move: Move): boolean => !takesNoTurn(move) && !ANSWERS[move.type];

/** Whether a correction has left the move as the answer to a question that is no longer asked. */
export function isStaleAnswer(state: State, { move, player }: Mark): boolean {
  if (!ANSWERS[move.type] || state.winners || due(state) !== 'roll') return false;
  // Unless it is the turn before it that is missing.
  return ANSWERS[move.type] === 'knock' ? mover(state).name !== player : !state.roundBegun;
}

const ownerOf = (move: Move, player: string): string =>
  takesNoTurn(move) && 'name' in move ? move.name : player;

export const endsTurn = (events: readonly Event[]): boolean =>
  events.some(({ type }) => type === 'turn end' || type === 'over');

export function boxOf({ events, move }: Mark): string | undefined {
  for (const event of events) if (event.type === 'box') return event.name;
  return 'box' in move ? move.box : undefined;
}

/** The latest place in the record that lies between two turns of a game still going. */
export function betweenTurns(match: Referee): number {
  let at = match.steps.length;
  while (at && (match.stateAfter(at).turn.phase !== 'start' || match.stateAfter(at).winners)) at--;
  return at;
}

/** What has been played from this round on. Earlier rounds cost nothing, however many there are. */
export function marksSince(match: Referee, firstRound: number): Mark[] {
  const marks: Mark[] = [];
  let at = match.shown;
  while (at && match.stateAfter(at - 1).round >= firstRound) at--;
  for (; at < match.shown; at++) {
    const { entry, events, state } = match.steps.at(at);
    // The end of a game is told by its result, and taken back by an undo.
    if (!('move' in entry) || entry.move.type === 'end') continue;
    const { move } = entry;
    const before = match.stateAfter(at);
    const isTurn = inTurn(move);
    if (!marks.at(-1)?.open) {
      // The engine spells a name as it was first given, whatever the record has.
      const player = takesNoTurn(move)
        ? (events[0] ?? { player: ownerOf(move, '') }).player
        : mover(before).name;
      const afresh = move.type === 'join' && !!leaverNamed(before, player);
      const { round } = before;
      marks.push({ from: at, to: at, player, round, move, events: [], isTurn, afresh });
    }
    const mark = marks.at(-1)!;
    mark.events.push(...events);
    Object.assign(mark, { to: at + 1, move, state, open: isTurn && !endsTurn(events) });
  }
  return marks;
}

/** Entries that cannot be played yet have no events, so their turns are told apart by their moves. */
function goesOn(match: Referee, { move: last, isTurn }: Mark, move: Move): boolean {
  const { holdsFreely, scoring } = traits(match.rules);
  const told = /^(write|farkle|piggyback)$/.test(move.type);
  if (!isTurn || !inTurn(move) || told || /^(write|farkle|bank|score)$/.test(last.type))
    return false;
  if (move.type !== 'roll' || holdsFreely) return true;
  return scoring === 'lines'
    ? last.type !== 'roll'
    : last.type === 'keep' && move.faces.length < match.rules.dice;
}

/** The first of the marks that are held up by the match's snag, each in the round it is likely to have. */
export function marksWaiting(match: Referee, most: number): Mark[] {
  const { state, entries } = match;
  const rounds = new Map(state.players.map(({ name, played }) => [name, state.round + +played]));
  const marks: Mark[] = [];
  for (let at = match.steps.length; at < entries.length && marks.length <= most; at++) {
    const entry = entries[at]!;
    if (!('move' in entry)) continue;
    const { move } = entry;
    const last = marks.at(-1);
    const player = ownerOf(move, entry.player ?? last?.player ?? mover(state).name);
    if (last?.player === player && goesOn(match, last, move)) {
      Object.assign(last, { to: at + 1, move });
      continue;
    }
    const isTurn = inTurn(move);
    const round = (isTurn && rounds.get(player)) || (last ?? state).round;
    if (isTurn) rounds.set(player, round + 1);
    marks.push({ from: at, to: at + 1, player, round, move, events: [], isTurn });
  }
  return marks.slice(0, most);
}
