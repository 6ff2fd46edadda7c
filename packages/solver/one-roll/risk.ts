// The risk of the next roll in a game under way, where it hangs on more than the number of dice.
import { count, diceDue, drawOf, mover, play, prompt } from '../../engine/index.ts';
import type { Move, State } from '../../engine/index.ts';
import type { Chance } from '../results.ts';
import { finish } from '../work.ts';
import { keepsMayFarkle } from './verdict.ts';
import { allWays, chanceOf, outcomesOf, type DiceSet } from './ways.ts';

/** Few enough to be played while a screen is drawn: four ordinary dice have 126. */
const MOST_ROLLS = 130;

/** In a shared turn, as if this player and all who have yet to speak stayed in. */
function atRoll(state: State): State | undefined {
  if (diceDue(state)) return state;
  const stayed = play(state, { type: 'stay' });
  return stayed.ok ? atRoll(stayed.state) : undefined;
}

function dueToBeRolled(state: State, dice: number): DiceSet {
  const { program } = state;
  if (!program.kinds) return program;
  const { sure, cup } = drawOf(state, dice);
  const kinds = program.kinds.map((kind) => ({
    ...kind,
    count: count(cup, kind.name),
    sure: count(sure, kind.name),
  }));
  return { ...program, kinds, cup: true };
}

/** Whether the move is a farkle for the player, or leaves only keeps that are. */
function farkles(state: State, move: Move, name: string): boolean {
  const result = play(state, move);
  if (!result.ok) return false;
  if (result.events.some((event) => event.type === 'farkle' && event.player === name)) return true;
  if (move.type !== 'roll' || !keepsMayFarkle(state.program)) return false;
  const { roll, moves } = prompt(result.state);
  const fatal = (next: Move): boolean => next.type === 'keep' && farkles(result.state, next, name);
  return !roll && moves.length > 0 && moves.every(fatal);
}

/** The chance that the roll now on offer, of so many dice, is a farkle. Undefined if it has too many outcomes. */
export function riskNow(from: State, dice: number): Chance | undefined {
  const state = atRoll(from);
  if (!state) return undefined;
  const outcomes = finish(outcomesOf(dueToBeRolled(state, dice), dice, MOST_ROLLS));
  const bad = outcomes?.filter(({ faces, kinds }) =>
    farkles(
      state,
      { type: 'roll', faces, ...(state.program.kinds && { kinds }) },
      mover(from).name,
    ),
  );
  return bad && chanceOf(allWays(bad), allWays(outcomes!));
}
