// What may be written down at a position. Only a pad asks, so these are no methods of it.
import * as engine from '../../engine/index.ts';
import type { BoxWay, Move, Writing } from '../../engine/index.ts';
import { Position } from '../position.ts';

/** How a whole turn may be told; undefined where only its dice can. */
export const writingAt = (position: Position): Writing | undefined =>
  engine.writing(Position.stateOf(position));

export const boxWaysAt = (position: Position, box: string): BoxWay[] =>
  engine.boxWays(Position.stateOf(position), box);

export const correctionsAt = (position: Position, player: string): { name: string; move: Move }[] =>
  engine.corrections(Position.stateOf(position), player);

/** Whether one turn's dice can pay just these points. In any doubt, yes. */
export const canScoreAt = (position: Position, points: number): boolean =>
  engine.turnCanScore(Position.stateOf(position).program, points);
