// Weighs moves by trying them through the engine, so that it needs to know nothing of the rules.
import { counted, hasFarkles, holdsFreely, mover, prompt, sorted } from '../../engine/index.ts';
import { throwDice, within } from '../../engine/index.ts';
import type { Move, State } from '../../engine/index.ts';
import type { Action } from '../../referee/index.ts';
import { mostRolls } from '../standing.ts';
import { appraised } from './building.ts';
import { lasts } from './goals.ts';
import { after, hurry } from './hasty.ts';
import { judge } from './judge.ts';
import { paysByDice } from './plain.ts';
import { BATCH, mean, MOST_TRIALS, trialDice } from './trials.ts';

/** About how many moves are tried for one decision, and how far one trial is followed. */
const EFFORT = 200;
const LEAST_EFFORT = 24;
const HORIZON = 16;
const LEAST_TRIALS = 12;

/** A shared turn, as if the rivals who are still in it had just banked. */
function leftAlone(state: State): State {
  const { current, steps } = state;
  const players = state.players.map((player, seat) => {
    const { go, total, roundScore = 0 } = player;
    if (seat === current || !go || go.done) return player;
    const banked = { total: total + go.points, roundScore: roundScore + go.points, played: true };
    return { ...player, ...banked, go: { ...go, done: true, next: undefined } };
  });
  return {
    ...state,
    players,
    steps: steps.filter((step) => !('seat' in step) || step.seat === current),
  };
}

/** What share of the player's stock a button uses up; 0 for one that is free. */
function price(state: State, next: State, name: string): number {
  const { program, current } = state;
  const button = program.rules.find(({ on }) => 'name' in on && on.name === name)!;
  let stock = next.players[current]!.tokens < mover(state).tokens ? mover(state).tokens : Infinity;
  if (button.if)
    within(button.if, (term) => {
      const counter = term.kind === 'counter' ? term.name : term.kind === 'times' && button.tally;
      if (
        counter &&
        lasts(program, term) &&
        counted(next, counter, current) !== counted(state, counter)
      )
        stock = Math.max(1, counted(state, counter));
    });
  return 1 / stock;
}

/** The mean of the best of so many draws from these values. */
function bestOf(values: number[], tries: number): number {
  const upTo = (at: number): number => (at / values.length) ** tries;
  return values
    .sort((a, b) => a - b)
    .reduce((all, value, at) => all + value * (upTo(at + 1) - upTo(at)), 0);
}

/** What each option is worth. Where `wary`, luck in the trials counts against it. */
export function lookAhead(real: State, options: readonly Action[], wary = false): number[] {
  const { program, current: seat, round, asking } = real;
  const from = program.together ? leftAlone(real) : real;
  const supposed = from.players.some((player, at) => player !== real.players[at]);
  const { worth, turnsLeft } = judge(from, supposed || undefined);
  const { name } = mover(from);
  const lines = program.scoring.kind === 'lines';
  // Then a hand is worth the same, whichever of its dice were held.
  const handsOnly = !lines && !program.rules.some(({ on }) => /^(roll|each|keep)/.test(on.kind));
  const pointsOnly = handsOnly && paysByDice(program) && !program.rules.some(({ line }) => line);
  const known = new Map<string, number>();
  let spent = 0;

  const isOver = ({ winners, events, round: now }: State): unknown =>
    winners ??
    (asking && program.rounds.ranking
      ? now > round
      : events.some((event) => event.type === 'turn end' && event.player === name));

  /** Follows trials from here, with a roll of so many dice first, if any. */
  function sample(state: State, path: string, effort: number, dice?: number): number[] {
    const values: number[] = [];
    const limit = spent + effort;
    for (let trial = 0; trial < MOST_TRIALS; trial++) {
      if (trial >= LEAST_TRIALS && spent > limit + (trial % BATCH ? effort : 0)) break;
      const random = trialDice(trial);
      const roll = dice ? throwDice(state, random, dice) : undefined;
      const held = handsOnly && dice! < state.turn.dice ? state.turn.held : [];
      const hand = roll?.faces.concat(held);
      const key = hand && path + (pointsOnly ? appraised(program, hand).best : sorted(hand));
      let value = known.get(key!);
      spent += 0.1;
      if (value === undefined) {
        let at = (roll && after(state, roll)) ?? state;
        const faces = at.thrown?.faces;
        for (let moves = 0; moves < HORIZON && !isOver(at); moves++) {
          at = hurry(at, random) ?? at;
          spent += 1 + at.turn.tiles.length;
        }
        spent++;
        value = worth(at);
        if (key && at.thrown?.faces === faces) known.set(key, value);
      }
      values.push(value);
    }
    return values;
  }

  /** `path` names the moves that led here, as far as they bear on what a roll comes to. */
  function weigh(state: State, action: Action, path: string, effort: number): number {
    if (typeof action !== 'object') {
      const values = sample(state, path, effort, action === 'roll' ? prompt(state).roll : action);
      const more = Math.min(mostRolls(state) - state.turn.rolls - 1, 2);
      const builds = program.scoring.kind === 'hand' && program.keeping !== 'nothing';
      return bestOf(values, builds && !hasFarkles(program) ? 1 + more * 0.6 : 1);
    }
    const next = after(state, action);
    if (!next) return -1;
    const { type } = action;
    if (type === 'say') {
      const values = sample(next, path, effort);
      const usual = mean(values);
      const luck = Math.sqrt(mean(values.map((value) => (value - usual) ** 2)) / values.length);
      return usual - +wary * 2 * luck;
    }
    let value: number;
    if (isOver(next) || asking) value = worth(next);
    else if (next.asking || next.current !== seat || next.turn.goes > state.turn.goes)
      value = mean(sample(next, path, effort));
    else {
      const { roll, moves } = prompt(next);
      // Free dice are held in order to roll the others, and one button is enough to plan for.
      const rolls = roll && type === 'keep' && holdsFreely(program);
      const open = ({ type: then }: Move): boolean =>
        !rolls && then !== 'end' && (then !== 'choose' || type === 'keep');
      const then: Action[] = [...moves.filter(open), ...(roll ? ['roll' as const] : [])];
      const further = type === 'keep' && handsOnly ? path : path + JSON.stringify(action);
      const share = type === 'keep' ? effort : effort / then.length;
      value = Math.max(...then.map((each) => weigh(next, each, further, share)));
    }
    if (type !== 'choose') return value;
    return (
      value - value * (1 - value) * Math.min(0.5, turnsLeft / 8) * price(state, next, action.button)
    );
  }

  const tried = options.filter((option) => (option as Move).type !== 'bank').length;
  const effort = Math.max(EFFORT / tried, LEAST_EFFORT);
  return options.map((option) => weigh(from, option, '', effort));
}
