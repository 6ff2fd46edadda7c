// A shared turn: each player has their own go, and all of them take each stage at once.
import { seatsInGo } from './go.ts';
import { stakeOf, whyNotBank, whyNotRollOn } from './guards.ts';
import { forfeit } from './settling.ts';
import { takeStage } from './stages.ts';
import { goOf, schedule, seatsWhere, turnTo, type Game } from './state.ts';
import { STAGES, type Turn } from './turn-state.ts';

const isUnderWay = ({ rolled, done, next }: Readonly<Turn>): boolean =>
  rolled > 0 && !done && next !== 'turn ends' && next !== 'turn over';

/** Turns to whoever must speak or roll. False if that has ended a go, so that more is due first. */
function turnToMover(game: Game, seats: readonly number[]): boolean {
  for (const seat of seats) {
    if (goOf(game, seat).phase !== 'kept') continue;
    turnTo(game, seat);
    const mayRoll = !whyNotRollOn(game);
    if (!whyNotBank(game, stakeOf(game, mayRoll))) return true;
    if (!mayRoll) {
      forfeit(game, 'stuck');
      return false;
    }
    game.turn.phase = 'bound';
  }
  turnTo(game, seats[0]!);
  return true;
}

/** Takes the earliest stage that is due to anyone. False once the game needs a move. */
export function advanceTogether(game: Game): boolean {
  const goes = game.players.map((_, seat) => goOf(game, seat));
  // A further go waits until this one is over for all.
  const stages = goes.some(isUnderWay) ? STAGES.filter((stage) => stage !== 'go starts') : STAGES;
  const stage = stages.find((each) => goes.some(({ next }) => next === each));
  if (stage) {
    const deeds = seatsWhere(game, (_, seat) => goes[seat]!.next === stage).flatMap((seat) => {
      turnTo(game, seat);
      return takeStage(game) ?? [];
    });
    schedule(game, deeds);
    return true;
  }
  const seats = seatsInGo(game);
  if (seats.length) return !turnToMover(game, seats);
  schedule(game, [{ kind: 'turn over' }]);
  return true;
}
