import { holdsFreely, keepable, leaders, prompt, seatOf, sorted } from '../../engine/index.ts';
import type { Move, State } from '../../engine/index.ts';
import type { Action } from '../../referee/index.ts';
import { buildingWorth } from './building.ts';
import { pressingWorth } from './pressing.ts';

/** Whether points pile up keep by keep, or the final dice count. */
const presses = (state: State): boolean => state.program.scoring.kind === 'lines';

function answerWorth(state: State, move: Move): number {
  if (move.type === 'take from') return state.players[seatOf(state, move.name)]!.tokens;
  if (move.type === 'knock') return leaders(state).includes(state.current) ? 1 : -1;
  return 0;
}

function worth(state: State, move: Move | 'roll', options: number): number {
  if (move !== 'roll' && (state.asking || move.type === 'shut')) return answerWorth(state, move);
  return presses(state) ? pressingWorth(state, move) : buildingWorth(state, move, options);
}

const MOST_OPTIONS = 256;

/** Where a hand offers too many keeps to weigh, those of neighbouring faces: the highest, all alike, a run. */
function likeliest(state: State, moves: readonly Move[]): readonly Move[] {
  if (moves.length <= MOST_OPTIONS || presses(state)) return moves;
  const all = `,${sorted(keepable(state))},`;
  return moves.filter((move) => move.type !== 'keep' || all.includes(`,${move.faces},`));
}

/** A sensible move for any rules, found at once. It never calls the end of a game: people do that. */
export function quickMove(state: State): Action {
  const { roll, moves } = prompt(state);
  const options: (Move | 'roll')[] = likeliest(state, moves).filter(({ type }) => type !== 'end');
  if (roll) options.push('roll');
  // Dice were held in order to roll the others.
  if (roll && state.turn.phase === 'kept' && holdsFreely(state.program)) return 'roll';
  const worths = options.map((move) => (options[1] ? worth(state, move, options.length) : 0));
  return options[worths.indexOf(Math.max(...worths))] ?? options[0]!;
}
