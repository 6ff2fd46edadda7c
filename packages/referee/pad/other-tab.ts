import type { View } from '../../engine/index.ts';
import { padWords } from '../../wording/index.ts';
import type { Referee } from '../referee.ts';
import { History } from './history.ts';
import { marksSince, type Mark } from './ledger.ts';
import type { Scorekeeper } from './scorekeeper.ts';

/** The mark that stands for the same go, or the same move between goes, in another copy of the game. */
function markLike(referee: Referee, before: Referee, mark: Mark): Mark | undefined {
  const { player, round, isGo, move } = mark;
  const alike = (game: Referee): Mark[] =>
    marksSince(game, round).filter(
      (each) =>
        (each.player === player || (isGo && game.rules.together)) &&
        each.round === round &&
        !each.open &&
        (isGo ? each.isGo : JSON.stringify(each.move) === JSON.stringify(move)),
    );
  return alike(referee)[alike(before).findIndex(({ from }) => from === mark.from)];
}

/** Which move is due, and from whom. Before a turn, the dice on the table are another turn's. */
function spotOf(view: View): string {
  const { round, current, due, rolls, dice, winners, asked, tiles, playOff, betweenTurns } = view;
  const { roundScore } = view.players.find(({ name }) => name === current) ?? {};
  const go = [rolls, (rolls || !betweenTurns) && dice, roundScore, asked?.counter, tiles];
  return JSON.stringify([round, playOff, current, due, go, winners]);
}

/** Takes up again what was half entered on another copy. False if that has no place in the game now. */
function resume(keeper: Scorekeeper, before: Referee): boolean {
  const { draft, mending, referee } = keeper;
  keeper.settle();
  if (referee?.began !== before.began) return false;
  const mark = mending?.mark.after && markLike(referee, before, mending.mark);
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
  const { typed, faces, picked, box, adjusting, tiles, banking } = draft;
  const drafted = typed || faces.length || picked || box || adjusting || tiles || banking;
  const begun = drafted || mending?.mark.after || mending?.moves[0];
  keeper.history = new History(keeper.saves);
  if (fromOtherTab && begun && resume(keeper, before!)) return;
  keeper.settle();
  keeper.interrupted = fromOtherTab && (interrupted || !!begun);
  if (keeper.interrupted) keeper.refuse(padWords.otherTab.interrupted);
}
