import type { State } from '../../engine/index.ts';
import type { Form } from '../advice/outlook.ts';
import type { Work } from '../work.ts';
import type { History } from './histories.ts';
import type { Race } from './race.ts';

/**
 * For games that are not quite the race: the chance against one rival of a player who does not
 * knock, as if no farkle had been counted. A knock is weighed elsewhere, against all the rivals.
 */
export function* againstOne({ chart, turns }: Race): Work<(state: State) => Form['race']> {
  const { all, histories, at, goal, top, optional } = chart.sides;
  // The chart has the better of knocking and playing on, so the rivals' turns are worked out again.
  const replies = all
    .filter(({ level }) => optional && level === top)
    .flatMap((rival) => all.map((mover) => ({ mover, rival, first: false, chance: 0, doubt: 0 })));
  yield* turns.weighing(replies);
  const playingOn = new Map(
    replies.map((turn) => [chart.entry(turn.rival, turn.mover), 1 - turn.chance]),
  );
  const historyOf = (seat: number, onBoard: boolean): History =>
    onBoard ? histories.onBoard(histories.first(seat)) : histories.first(seat);

  return (state) => (total, onBoard, rival) => {
    const later = +(state.current > rival.seat);
    const own = Math.floor(total / histories.plan.step);
    const theirs = Math.floor(rival.total / histories.plan.step);
    // From the target on only the lead matters.
    const back = Math.max(own, theirs) >= goal ? Math.max(own, theirs) - top : 0;
    const entry = chart.entry(
      at(historyOf(later, onBoard), own - back),
      at(historyOf(1 - later, rival.onBoard), theirs - back),
    );
    return playingOn.get(entry) ?? chart.chances[entry]!;
  };
}
