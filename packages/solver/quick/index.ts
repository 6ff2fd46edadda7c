import { distinct, holdsFreely, keepable, prompt } from '../../engine/index.ts';
import { sameDice, sorted } from '../../engine/index.ts';
import type { Move, State } from '../../engine/index.ts';
import type { Action } from '../../referee/index.ts';
import { answer } from './answering.ts';
import { building } from './building.ts';
import { best, bestShut } from './hasty.ts';
import { lookAhead } from './lookahead.ts';
import { diceTellAll } from './plain.ts';
import { pressingWorth } from './pressing.ts';

/** The most moves that are each weighed: by rules of thumb, and by looking ahead at holds or at scoring keeps. */
const MOST_PLAIN = 256;
const MOST_HOLDS = 64;
const MOST_SCORING = 3;

/** A go in which nothing is at risk is rolled on no more often than this. */
const PATIENCE = 60;

/** Whether points pile up keep by keep, or the final dice count. */
const presses = ({ program }: State): boolean => program.scoring.kind === 'lines';

/** Of the scoring keeps, the one that pays most, and the smallest that pays most for each die. */
function richest({ turn: { keeps } }: State, moves: readonly Move[]): Move[] {
  const perDie = (): number[] =>
    keeps.map(({ points, dice }) => points / dice.length - dice.length / 1e6);
  return distinct([keeps[0]!, best(keeps, perDie)]).map(({ dice }) =>
    moves.find((move) => move.type === 'keep' && sameDice(move.faces, dice))!,
  );
}

/** Holds of neighbouring faces: the highest, all alike, a run. */
function neighbours(state: State, moves: readonly Move[]): Move[] {
  const all = `,${sorted(keepable(state))},`;
  return moves.filter((move) => move.type !== 'keep' || all.includes(`,${move.faces},`));
}

/** Those worth weighing, where there are too many keeps. */
function likeliest(state: State, moves: readonly Move[], plain: boolean): readonly Move[] {
  if (!presses(state))
    return moves.length > (plain ? MOST_PLAIN : MOST_HOLDS) ? neighbours(state, moves) : moves;
  const many = moves.length > MOST_SCORING && moves[0]!.type === 'keep';
  return many && !plain ? richest(state, moves) : moves;
}

/** A sensible move for any rules, found at once. It never calls the end of a game: people do that. */
export function quickMove(state: State): Action {
  const { program, turn } = state;
  const { roll, fewest = roll, moves: all } = prompt(state);
  const offered = all.filter(({ type }) => type !== 'end');
  if (state.asking) return answer(state, offered);
  if (offered[0]?.type === 'shut') return bestShut(offered);
  // Dice were held in order to roll the others.
  if (roll && turn.phase === 'kept' && holdsFreely(program)) return 'roll';

  const plain = diceTellAll(program);
  const moves = likeliest(state, offered, plain);
  const buttons = moves.filter(({ type }) => type === 'choose');
  const stops = moves.filter(({ type }) => type === 'bank' || type === 'score');
  let options: (Move | 'roll')[] = moves.filter(({ type }) => type !== 'choose');
  if (roll) options.push('roll');
  if (turn.rolls > PATIENCE && stops[0]) options = stops;

  if (plain) {
    const worths = (): number[] =>
      options.map(
        presses(state) ? (move) => pressingWorth(state, move) : building(state, options.length),
      );
    options = [best(options, worths)];
  } else {
    // Where rolling on can do no better, it stops.
    options = distinct([...stops, ...options]);
  }
  const fewerDice = Array.from({ length: roll - fewest }, (_, more) => fewest + more);
  const actions = [...options, ...fewerDice, ...buttons];
  return best(actions, () => lookAhead(state, actions));
}
