import { due, mover, type State } from '../../engine/index.ts';
import type { Referee } from '../../referee/index.ts';
import { padWords as words } from '../wording/index.ts';
import { marksSince, type Mark } from './ledger.ts';
import type { Scorekeeper } from './scorekeeper.ts';

/** The mark that stands for the same turn, or the same move between turns, in another copy of the game. */
const markLike = (match: Referee, { player, round, isTurn, move }: Mark): Mark | undefined =>
  marksSince(match, round).find(
    (mark) =>
      mark.player === player &&
      mark.round === round &&
      !mark.open &&
      (isTurn ? mark.isTurn : JSON.stringify(mark.move) === JSON.stringify(move)),
  );

/** Which move is due, and from whom. */
const spotOf = (state: State): string =>
  JSON.stringify([
    state.round,
    mover(state).name,
    due(state),
    state.turn.rolls,
    state.turn.loose,
    state.winners,
  ]);

/** Takes up again what was half entered on `before`. False if that has no place in the game now. */
function resume(keeper: Scorekeeper, before: Referee): boolean {
  const { draft, mending, match } = keeper;
  keeper.settle('');
  if (match?.began !== before.began) return false;
  const mark = mending?.mark.state && markLike(match, mending.mark);
  if (mark) keeper.mend(mark);
  if (!mending !== !keeper.mending) return false;
  if (mending?.moves[0] && !keeper.act(mending.moves)) return false;
  if (!draft.adjusting && spotOf((mending ?? before).state) !== spotOf(keeper.state)) return false;
  keeper.jot(draft);
  return true;
}

/** Another tab has changed the game. What was being entered here must not become some other turn. */
export function carryOver(keeper: Scorekeeper, before: Referee | undefined): void {
  const { draft, mending, interrupted } = keeper;
  const drafted = draft.typed || draft.faces.length || draft.picked || draft.box || draft.adjusting;
  const begun = drafted || mending?.mark.state || mending?.moves[0];
  if (begun && resume(keeper, before!)) return;
  keeper.settle('');
  keeper.interrupted = interrupted || !!begun;
  if (keeper.interrupted) keeper.say(words.interrupted, true);
}
