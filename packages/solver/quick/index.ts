import { distinct, holdsFreely, keepable, leaders, prompt } from '../../engine/index.ts';
import { sameDice, seatOf, sorted } from '../../engine/index.ts';
import type { Move, State } from '../../engine/index.ts';
import type { Action } from '../../referee/index.ts';
import { building } from './building.ts';
import { bestShut } from './hasty.ts';
import { lookAhead } from './lookahead.ts';
import { diceTellAll, hasSideEffects } from './plain.ts';
import { pressingWorth } from './pressing.ts';

/** Whether points pile up keep by keep, or the final dice count. */
const presses = (state: State): boolean => state.program.scoring.kind === 'lines';

function answerWorth(state: State, move: Move): number {
  if (move.type === 'take from') return state.players[seatOf(state, move.name)]!.tokens;
  if (move.type === 'knock') return leaders(state).includes(state.current) ? 1 : -1;
  return 0;
}

/** Of the scoring keeps, the one that pays most, and the one that pays most for each die. */
function richest({ turn }: State, moves: readonly Move[]): readonly Move[] {
  const { keeps } = turn;
  if (moves[0]!.type !== 'keep') return moves;
  const perDie = () => keeps.map(({ points, dice }) => points / dice.length - dice.length / 1e6);
  return distinct([keeps[0]!, best(keeps, perDie)]).map(({ dice }) =>
    moves.find((move) => move.type === 'keep' && sameDice(move.faces, dice))!,
  );
}

/** Where there are too many keeps to weigh, those of neighbouring faces: the highest, all alike, a run. */
function likeliest(state: State, moves: readonly Move[], plain: boolean): readonly Move[] {
  if (moves.length <= (plain ? 256 : presses(state) ? 3 : 64)) return moves;
  if (presses(state)) return plain ? moves : richest(state, moves);
  const all = `,${sorted(keepable(state))},`;
  return moves.filter((move) => move.type !== 'keep' || all.includes(`,${move.faces},`));
}

/** The first, among equals. */
function best<Option>(options: readonly Option[], worths: () => number[]): Option {
  const all = options.length > 1 ? worths() : [];
  const top = Math.max(...all) - 1e-12;
  return options.find((_, at) => all[at]! >= top) ?? options[0]!;
}

const tried = (state: State, options: readonly Action[], wary?: boolean): Action =>
  best(options, () => lookAhead(state, options, wary));

/** Of a wide range it weighs a few, and stays with a modest one unless another is clearly better. */
function answer(state: State, moves: readonly Move[]): Action {
  const { type } = moves[0]!;
  if (type === 'say' && moves[12]) {
    const few = [0.1, 0.3, 0.5, 0.7, 1];
    return tried(
      state,
      few.map((share) => moves[Math.round(share * (moves.length - 1))]!),
      true,
    );
  }
  const tries = type === 'take from' ? hasSideEffects(state.program) : state.asking!.deed;
  return tries
    ? tried(state, moves)
    : best(moves, () => moves.map((move) => answerWorth(state, move)));
}

/** A go in which nothing is at risk is not rolled on for ever. */
const PATIENCE = 60;

/** A sensible move for any rules, found at once. It never calls the end of a game: people do that. */
export function quickMove(state: State): Action {
  const { program, turn } = state;
  const { roll, fewest = roll, moves: all } = prompt(state);
  if (state.asking)
    return answer(
      state,
      all.filter(({ type }) => type !== 'end'),
    );
  if (all[0]?.type === 'shut') return bestShut(all);
  // Dice were held in order to roll the others.
  if (roll && turn.phase === 'kept' && holdsFreely(program)) return 'roll';

  const plain = diceTellAll(program);
  const moves = likeliest(state, all, plain);
  const buttons = moves.filter(({ type }) => type === 'choose');
  let options: (Move | 'roll')[] = moves.filter(({ type }) => type !== 'end' && type !== 'choose');
  if (roll) options.push('roll');
  const stops = moves.filter(({ type }) => type === 'bank' || type === 'score');
  if (turn.rolls > PATIENCE && stops[0]) options = stops;

  if (plain) {
    const chosen = best(options, () =>
      options.map(
        presses(state) ? (move) => pressingWorth(state, move) : building(state, options.length),
      ),
    );
    options = [chosen];
  }
  const fewer = Array.from({ length: roll - fewest }, (_, more) => fewest + more);
  return tried(state, [...options, ...fewer, ...buttons]);
}
