// Turns that all share: one roll for everybody, and then who banks.
import type { Move } from '../../engine/index.ts';
import type { Entry } from '../../language/index.ts';
import type { Position } from '../position.ts';
import type { Referee } from '../referee.ts';
import { tellsOf } from './ledger.ts';

const [STAY, BANK] = [{ type: 'stay' }, { type: 'bank' }] as const;

export interface Decision {
  readonly player: string;
  readonly move: Move;
  /** What they have at stake. */
  readonly points: number;
}

/** What each who has yet to speak does, if just these bank by choice. It stops short of any question. */
export function decisions(from: Position, banking: readonly string[]): Decision[] {
  const all: Decision[] = [];
  for (let position = from; position.view.due === 'decide' && !position.view.over;) {
    const { current, turnPoints: points, offers } = position.view;
    const mayStay = offers.some(({ move, refusal }) => move.type === 'stay' && !refusal);
    const move = mayStay && !banking.includes(current!) ? STAY : BANK;
    const tried = position.try(move);
    all.push({ player: current!, move, points });
    if (!tried.ok) break;
    position = tried.position;
  }
  return all;
}

/** Follows a record, to tell a roll that carries a turn on: it is made by someone who has just stayed. */
export class Stayers {
  readonly #names = new Set<string | undefined>();

  carriesOn(entry: Entry): boolean {
    if (!('move' in entry)) return false;
    if (entry.move.type === 'stay') this.#names.add(entry.player);
    if (entry.move.type !== 'roll') return false;
    const stayed = this.#names.has(entry.player);
    this.#names.clear();
    return stayed;
  }
}

/**
 * The rest of a shared turn, once these moves have replaced the entries `from` one `to` another. Its
 * rolls and banks stand, but who stays and who rolls follow from who is now still in. It gives the
 * new entries, and how far the old ones that they replace run.
 */
export function restOfTurn(
  referee: Referee,
  from: number,
  to: number,
  moves: readonly Move[],
): { rest: Entry[]; end: number } {
  const { entries } = referee;
  const stayers = new Stayers();
  const made: Entry[] = [];
  let position = referee.positionAfter(from);
  let ended = false;
  const make = (move: Move): boolean => {
    const tried = position.try(move);
    if (!tried.ok) return false;
    position = tried.position;
    ended ||= tellsOf(tried.events, 'turn', 'over');
    return !!made.push({ move });
  };
  moves.forEach(make);
  for (const entry of entries.slice(from, to)) stayers.carriesOn(entry);

  let end = to;
  for (; end < entries.length; end++) {
    const entry = entries[end]!;
    if (!('move' in entry)) {
      made.push(entry);
      continue;
    }
    const { move, player } = entry;
    const carriesOn = stayers.carriesOn(entry);
    // A stay that is no longer asked for keeps this turn's rolls from being taken for the next's.
    if (ended && carriesOn) made.push({ move: STAY, player });
    if (ended) break;
    const decides = move.type === 'stay' || move.type === 'bank';
    const { standing } = position.view.players.find(({ name }) => name === player) ?? {};
    if (decides && (!standing || (standing.hasStayed && move.type === 'stay'))) continue;
    if (decides || carriesOn) while ((carriesOn || position.view.current !== player) && make(STAY));
    const isTheirs = carriesOn || !player || position.view.current === player;
    if (!isTheirs || !make(move)) break;
  }
  return { rest: made.slice(moves.length), end };
}
