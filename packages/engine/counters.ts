import type { Counter } from './program.ts';
import { counted, counterNamed, tell, update, type Game } from './state.ts';

export function setCounter(game: Game, name: string, value: number, seat = game.current): void {
  const { counters } = game.players[seat]!;
  if (counted(game, name, seat) === value) return;
  game.overflow ||= !Number.isSafeInteger(value);
  if (name in counters) {
    update(game, { counters: { ...counters, [name]: value } }, seat);
    if (counterNamed(game.program, name)!.ranks) update(game, { since: ++game.clock }, seat);
  } else if (name in game.counters) game.counters = { ...game.counters, [name]: value };
}

/** Sets it, and tells of the change if it is one of the rules' own. */
export function changeCounter(
  game: Game,
  name: string,
  value: number,
  seat: number,
  line?: string,
): void {
  const change = value - counted(game, name, seat);
  if (change === 0) return;
  setCounter(game, name, value, seat);
  const { label, shared = false, hidden = false } = counterNamed(game.program, name) ?? {};
  if (label)
    tell(
      game,
      { type: 'counter', name: label, value, change, shared, hidden, ...(line && { line }) },
      seat,
    );
}

/** Sends a player's own counters back to their start or, with no seat, the shared ones. */
export function resetCounters(game: Game, when: Counter['each'], seat?: number): void {
  for (const { name, each, shared, start = 0 } of game.program.counters)
    if (each === when && !shared === (seat !== undefined)) setCounter(game, name, start, seat);
}
