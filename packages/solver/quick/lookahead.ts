// Weighs moves by trying them through the engine, so that it needs to know nothing of the rules.
import { diceDue, hasFarkles, holdsFreely, prompt } from '../../engine/index.ts';
import type { Move, State } from '../../engine/index.ts';
import type { Action } from '../../referee/index.ts';
import { legacy } from './buttons.ts';
import { after } from './hasty.ts';
import { judge } from './judge.ts';
import { sampler } from './sampler.ts';
import { mean } from './trials.ts';

/** About how many moves are tried for one decision, and at least for one option. */
const EFFORT = 200;
const LEAST_EFFORT = 24;

/** A trial stops at once. Each roll that it leaves unused, up to two, counts as this much of a second try. */
const SPARE_ROLL = 0.6;

/** A shared turn, as if the rivals who are still in it had just banked. */
function leftAlone(state: State): State {
  const { current } = state;
  const players = state.players.map((player, seat) => {
    const { go, total, roundScore = 0 } = player;
    if (seat === current || !go || go.done) return player;
    const banked = { total: total + go.points, roundScore: roundScore + go.points, played: true };
    return { ...player, ...banked, go: { ...go, done: true, next: undefined } };
  });
  const steps = state.steps.filter((step) => !('seat' in step) || step.seat === current);
  return { ...state, players, steps };
}

/** How many tries at a good hand the next roll, and those that may follow it, come to. */
function triesLeft({ program, turn }: State): number {
  const builds = program.scoring.kind !== 'lines' && program.keeping !== 'nothing';
  const spare = Math.min((turn.mostRolls || Infinity) - turn.rolls - 1, 2);
  return builds && !hasFarkles(program) ? 1 + Math.max(0, spare) * SPARE_ROLL : 1;
}

/** The mean of the best of so many draws from these values. */
function bestOf(values: number[], tries: number): number {
  const upTo = (at: number): number => (at / values.length) ** tries;
  return values
    .sort((a, b) => a - b)
    .reduce((all, value, at) => all + value * (upTo(at + 1) - upTo(at)), 0);
}

/** Two standard errors of their mean. */
function luckIn(values: readonly number[]): number {
  const usual = mean(values);
  return 2 * Math.sqrt(mean(values.map((value) => (value - usual) ** 2)) / values.length);
}

/** What each option is worth, from 0 to 1. Where `wary`, luck in the trials counts against an answer. */
export function lookAhead(real: State, options: readonly Action[], wary = false): number[] {
  const { program, current: seat, asking } = real;
  const from = program.together ? leftAlone(real) : real;
  const judged = judge(
    from,
    from.players.some((player, at) => player !== real.players[at]),
  );
  const { isOver, handsOnly, sample, press } = sampler(from, judged);

  /** The best of what may follow a move within the go. */
  function weighNext(next: State, move: Move, path: string, effort: number): number {
    const { roll, moves } = prompt(next);
    const keeps = move.type === 'keep';
    // Free dice are held in order to roll the others, and one button is enough to plan for.
    const options: Action[] =
      roll && keeps && holdsFreely(program)
        ? []
        : moves.filter(({ type }) => type !== 'end' && (type !== 'choose' || keeps));
    if (roll) options.push('roll');
    const further = keeps && handsOnly ? path : path + JSON.stringify(move);
    const share = keeps ? effort : effort / options.length;
    return Math.max(0, ...options.map((option) => weigh(next, option, further, share)));
  }

  /** `path` names the moves that led here, as far as they bear on what a roll comes to. */
  function weigh(state: State, action: Action, path: string, effort: number): number {
    if (typeof action !== 'object') {
      const dice = action === 'roll' ? diceDue(state) : action;
      if (program.scoring.kind === 'lines') return press(state, dice);
      return bestOf(sample(state, path, effort, dice), triesLeft(state));
    }
    const next = after(state, action);
    if (!next) return -1;
    if (action.type === 'say') {
      const values = sample(next, path, effort);
      return bestOf(values, next.turn.dice ? triesLeft(next) : 1) - (wary ? luckIn(values) : 0);
    }
    const goEnds = next.asking ?? (next.current !== seat || next.turn.goes > state.turn.goes);
    let value: number;
    if (isOver(next) || asking) value = judged.worth(next);
    else if (goEnds) value = mean(sample(next, path, effort));
    else value = weighNext(next, action, path, effort);
    if (action.type !== 'choose') return value;
    const odds = value * Math.exp(legacy(state, next, action.button, judged));
    return odds / (odds + 1 - value);
  }

  // A bank needs no trials.
  const tried = options.filter((option) => typeof option !== 'object' || option.type !== 'bank');
  const effort = Math.max(EFFORT / tried.length, LEAST_EFFORT);
  return options.map((option) => weigh(from, option, '', effort));
}
