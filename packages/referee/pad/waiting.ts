// A correction may leave a later entry that cannot be played: the snag. It and those after it wait.
import { hasEffect, questionOf, roleOf, type Move } from '../../engine/index.ts';
import type { Rules } from '../../language/index.ts';
import type { Referee } from '../referee.ts';
import { latestPlace, marksSince, opensGo, ownerOf, type Mark } from './ledger.ts';
import { Stayers } from './shared-rolls.ts';

/** Waiting entries have no events, so a player's goes are told apart by their moves. */
function goesOn({ keeping, dice }: Rules, last: Move, move: Move): boolean {
  if (questionOf(move) === 'rival' || move.type === 'say') return true;
  const unfinished = roleOf(last) === 'opens' || roleOf(last) === 'goes on';
  if (!unfinished || (roleOf(move) !== 'goes on' && roleOf(move) !== 'closes')) return false;
  if (move.type !== 'roll' || keeping === 'any dice' || keeping === 'all or none') return true;
  if (last.type === 'shut' || last.type === 'choose') return true;
  // Only where just scoring dice are kept can all be picked up again.
  return keeping === 'scoring dice' || keeping === 'all scoring dice'
    ? last.type !== 'roll'
    : last.type === 'keep' && move.faces.length < dice;
}

/**
 * The first of the marks that are held up by the snag, each in the round it is likely to have. Of a
 * shared turn, all that is left is one mark, which keeps its first move.
 */
export function marksWaiting(referee: Referee, most: number): Mark[] {
  const { rules, entries, steps, position } = referee;
  const { view } = position;
  const again = hasEffect(rules, 'go again');
  const rounds = new Map(view.players.map(({ name, played }) => [name, view.round + +played]));
  const stayers = new Stayers();
  for (const entry of entries.slice(latestPlace(referee, 'beforeGo'), steps.length))
    stayers.carriesOn(entry);
  const marks: Mark[] = [];
  for (let at = steps.length; at < entries.length && marks.length <= most; at++) {
    const entry = entries[at]!;
    if (!('move' in entry)) continue;
    const { move } = entry;
    const last = marks.at(-1);
    const player = ownerOf(steps.state, move, entry.player ?? last?.player);
    const isGo = opensGo(move);
    const sameTurn = last?.isGo && (view.together || last.player === player);
    const carriesOn = stayers.carriesOn(entry) || (isGo && move.type !== 'roll');
    if (sameTurn && (view.together ? carriesOn : goesOn(rules, last.move, move))) {
      last.to = at + 1;
      if (!view.together) last.move = move;
      continue;
    }
    let { round } = last ?? view;
    if (view.together) round += +(!!sameTurn && !(again && isGo));
    else if (isGo && !(again && sameTurn) && !rules.rounds.untilWon) {
      round = rounds.get(player) ?? round;
      rounds.set(player, round + 1);
    }
    marks.push({ from: at, to: at + 1, player, round, move, events: [], isGo });
  }
  return marks.slice(0, most);
}

/** Whether the first waiting mark answers a question that is no longer asked. */
export function isStaleAnswer(referee: Referee, { move, player }: Mark): boolean {
  const { over, due, current, round } = referee.position.view;
  if (roleOf(move) !== 'answer' || over || due !== 'roll') return false;
  // Unless it is the turn before it that is missing: the round's last, or else the player's own.
  return questionOf(move) === 'tie'
    ? !marksSince(referee, round).some(({ isGo }) => isGo)
    : current !== player;
}

/** Where to enter the snag anew from, if it has gone wrong, rather than being a sign that something is missing. */
export function retakeFrom(referee: Referee, mark: Mark): number | undefined {
  const { code } = referee.snag!;
  const { over, question, together } = referee.position.view;
  if (['not-an-answer', 'not-a-rival', 'no-token'].includes(code)) return mark.from;
  const wrong = mark.isGo && code !== 'out-of-turn' && !over && !question && !together;
  return wrong ? latestPlace(referee, 'beforeGo') : undefined;
}
