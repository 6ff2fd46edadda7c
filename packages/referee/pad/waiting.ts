// A correction may leave a later entry that cannot be played: the snag. It and those after it wait.
import { mover, questionOf, roleOf, type Move } from '../../engine/index.ts';
import type { Rules } from '../../language/index.ts';
import type { Referee } from '../referee.ts';
import { inTurn, marksSince, ownerOf, type Mark } from './ledger.ts';

/** Waiting entries have no events, so a player's turns are told apart by their moves. */
function goesOn({ keeping, dice }: Rules, last: Move, move: Move): boolean {
  const unfinished = roleOf(last) === 'opens' || roleOf(last) === 'goes on';
  if (!unfinished || (roleOf(move) !== 'goes on' && roleOf(move) !== 'closes')) return false;
  if (move.type !== 'roll' || keeping === 'any dice') return true;
  // Only where just scoring dice are kept can all be picked up again.
  return keeping === 'scoring dice' || keeping === 'all scoring dice'
    ? last.type !== 'roll'
    : last.type === 'keep' && move.faces.length < dice;
}

/** The first of the marks that are held up by the snag, each in the round it is likely to have. */
export function marksWaiting(referee: Referee, most: number): Mark[] {
  const { rules, entries, steps, position } = referee;
  const { view } = position;
  const rounds = new Map(view.players.map(({ name, played }) => [name, view.round + +played]));
  const marks: Mark[] = [];
  for (let at = steps.length; at < entries.length && marks.length <= most; at++) {
    const entry = entries[at]!;
    if (!('move' in entry)) continue;
    const { move } = entry;
    const last = marks.at(-1);
    const player = ownerOf(move, entry.player ?? last?.player ?? mover(referee.steps.state).name);
    if (last?.player === player && goesOn(rules, last.move, move)) {
      Object.assign(last, { to: at + 1, move });
      continue;
    }
    const isTurn = inTurn(move);
    const round = (isTurn && rounds.get(player)) || (last ?? view).round;
    if (isTurn) rounds.set(player, round + 1);
    marks.push({ from: at, to: at + 1, player, round, move, events: [], isTurn });
  }
  return marks.slice(0, most);
}

/** Whether the first waiting mark answers a question that is no longer asked. */
export function isStaleAnswer(referee: Referee, { move, player }: Mark): boolean {
  const { over, due, current, round } = referee.position.view;
  if (roleOf(move) !== 'answer' || over || due !== 'roll') return false;
  // Unless it is the turn before it that is missing: the round's last, or else the player's own.
  return questionOf(move) === 'tie'
    ? !marksSince(referee, round).some(({ isTurn }) => isTurn)
    : current !== player;
}

/** Whether the snag is a turn gone wrong, rather than a sign that something is missing before it. */
export const mayRetake = ({ snag, position: { view } }: Referee): boolean =>
  snag!.code !== 'out-of-turn' && !view.over && !view.question;
