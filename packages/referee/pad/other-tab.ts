import type { View } from '../../engine/index.ts';
import { padWords } from '../../wording/index.ts';
import type { Referee } from '../referee.ts';
import { History } from './history.ts';
import { marksSince, type Mark } from './ledger.ts';
import type { Scorekeeper } from './scorekeeper.ts';

/** The mark that stands for the same turn, or the same move between turns, in another copy of the game. */
const markLike = (referee: Referee, { player, round, isTurn, move }: Mark): Mark | undefined =>
  marksSince(referee, round).find(
    (mark) =>
      mark.player === player &&
      mark.round === round &&
      !mark.open &&
      (isTurn ? mark.isTurn : JSON.stringify(mark.move) === JSON.stringify(move)),
  );

/** Which move is due, and from whom. Before a roll, the dice on the table are another turn's. */
const spotOf = ({ round, current, due, rolls, dice, winners }: View): string =>
  JSON.stringify([round, current, due, rolls, rolls && dice, winners]);

/** Takes up again what was half entered on another copy. False if that has no place in the game now. */
function resume(keeper: Scorekeeper, before: Referee): boolean {
  const { draft, mending, referee } = keeper;
  keeper.settle();
  if (referee?.began !== before.began) return false;
  const mark = mending?.mark.after && markLike(referee, mending.mark);
  if (mark) keeper.mend(mark);
  if (!mending !== !keeper.mending) return false;
  if (mending?.moves[0] && !keeper.act(mending.moves)) return false;
  const moved = spotOf((mending ?? before).position.view) !== spotOf(keeper.position.view);
  if (moved && !draft.adjusting) return false;
  keeper.jot(draft);
  return true;
}

/** Goes on with a game that has come from storage. What was being entered must not become some other turn. */
export function takeUp(keeper: Scorekeeper, fromOtherTab: boolean, before?: Referee): void {
  const { draft, mending, interrupted } = keeper;
  const drafted = draft.typed || draft.faces.length || draft.picked || draft.box || draft.adjusting;
  const begun = drafted || mending?.mark.after || mending?.moves[0];
  keeper.history = new History(keeper.saves);
  if (fromOtherTab && begun && resume(keeper, before!)) return;
  keeper.settle();
  keeper.interrupted = fromOtherTab && (interrupted || !!begun);
  if (keeper.interrupted) keeper.refuse(padWords.otherTab.interrupted);
}
