import { isMove, whyNotPlayers } from '../../engine/index.ts';
import { Referee } from '../../referee/index.ts';
import { rereadRules } from '../base/index.ts';
import type { SharedGame } from '../dice-table/adviser.ts';

const referees = new WeakMap<SharedGame, Referee | undefined>();

/** This script's own copy of a table's game, brought up to date. None if it cannot follow the game. */
export function shadowOf(game: SharedGame): Referee | undefined {
  const { ruleLines, players, bots, moves } = game;
  if (!referees.has(game)) {
    const rules = rereadRules({ lines: ruleLines });
    const plays = rules && !whyNotPlayers(rules, players);
    referees.set(game, plays ? new Referee(rules, players, [], bots) : undefined);
  }
  const referee = referees.get(game);
  const fresh = referee && moves.slice(referee.steps.length);
  // A later build may have moves that this one does not know.
  return fresh?.every((move) => isMove(move) && referee!.play(move).ok) ? referee : undefined;
}
