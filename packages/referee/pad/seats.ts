import { fold, whyNotNewPlayers, type Reason } from '../../engine/index.ts';
import type { Entry } from '../../language/index.ts';
import { padWords as words, refusal } from '../../wording/index.ts';
import type { Referee } from '../referee.ts';
import { beginning } from './history.ts';
import { leaverNamed } from './ledger.ts';
import type { Scorekeeper } from './scorekeeper.ts';

/** Judges only the names, not how many they are. */
const whyNotNames = ({ rules }: Referee, ...names: string[]): Reason | undefined =>
  whyNotNewPlayers({ ...rules, players: { min: 1 } }, names);

/** While a correction waits, the game stands in a past round. Only the mend itself may be made there. */
function seat(keeper: Scorekeeper, type: 'join' | 'leave' | 'rejoin', name: string): boolean {
  const { referee, snagged, mending } = keeper;
  const { snag, rules } = referee;
  const about = type === 'leave' ? snag && 'name' in snag && snag.name : snagged?.player;
  if (mending?.mark.after || (snag && fold(about || '') !== fold(name)))
    return keeper.refuse(words.correction.finishFirst);
  const reason = type === 'join' && whyNotNames(referee, name);
  if (reason) return keeper.refuse(refusal(reason, rules));
  return keeper.act([{ type, name }], referee.steps.length);
}

export const leave = (keeper: Scorekeeper, name: string): boolean => seat(keeper, 'leave', name);

/** One who has left comes back with all that they had. */
export function join(keeper: Scorekeeper, name: string): boolean {
  const back = leaverNamed(keeper.referee, keeper.referee.steps.length, name);
  return seat(keeper, back ? 'rejoin' : 'join', back ?? name);
}

/** Everybody who has ever had a seat in the game, and any shared counter that stands in the record as they do. */
const everyone = ({ players, entries }: Referee): string[] =>
  players.concat(
    entries.flatMap((entry) => ('move' in entry && 'name' in entry.move && entry.move.name) || []),
  );

/** The same game, as if the player had had the new name from the start. */
function renamed(referee: Referee, from: string, to: string): Referee {
  const swap = (name: string): string => (fold(name) === fold(from) ? to : name);
  const entries = referee.entries.map((entry): Entry => {
    if (!('move' in entry)) return entry;
    const { move, player } = entry;
    return {
      move: 'name' in move ? { ...move, name: swap(move.name) } : move,
      player: player && swap(player),
    };
  });
  return referee.copy({
    players: referee.players.map(swap),
    entries,
    bots: referee.bots.map(swap),
    renamings: [...referee.renamings, [from, to, Date.now()]],
  });
}

/** Those who have left are still in the record, so their names are taken too. */
export function rename(keeper: Scorekeeper, from: string, to: string): boolean {
  const { referee, mending } = keeper;
  if (mending?.mark.after) return keeper.refuse(words.correction.finishFirst);
  const taken = fold(to) !== fold(from) && everyone(referee).map(fold).includes(fold(to));
  const reason = taken ? whyNotNames(referee, to, to) : whyNotNames(referee, to);
  if (reason) return keeper.refuse(refusal(reason, referee.rules));
  keeper.history.make(beginning(renamed(referee, from, to), true));
  keeper.settle([words.players.renamed({ from, to })]);
  return true;
}
