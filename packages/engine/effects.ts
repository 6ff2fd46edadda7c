import { finish, passesTarget } from './ending.ts';
import { fireAt } from './firing.ts';
import type { Happening } from './event.ts';
import type { Holder, Moment } from './program.ts';
import type { Question } from './projection.ts';
import { schedule, seatsWhere, setCounter, tell } from './state.ts';
import type { Deed, Game, State } from './state.ts';
import { KITTY, moveTokens } from './tokens.ts';
import { addToTotal, goBack } from './totals.ts';

export const rivalsWithTokens = (state: State): number[] =>
  seatsWhere(state, (player, seat) => seat !== state.current && player.tokens);

function ask(game: Game, question: Question, seat: number): void {
  game.current = seat;
  game.asking = { question, phase: game.turn.phase };
  game.turn.phase = 'asked';
}

export function answered(game: Game): void {
  game.turn.phase = game.asking!.phase;
  game.asking = undefined;
}

/** One that needs a rival asks for one, and waits to be carried out again with the seat `picked`. */
export function carryOut(game: Game, deed: Deed, picked?: number): void {
  const { effect, seat, line } = deed;
  const amount = deed.amount!;
  const { players, turn } = game;
  const { total } = players[seat]!;
  const changed = (points: number, whose = seat): void => {
    if (points)
      tell(game, { type: 'change', points, total: game.players[whose]!.total, line }, whose);
  };
  switch (effect.kind) {
    case 'add':
    case 'subtract': {
      const points = effect.kind === 'add' ? amount : -amount;
      if (points <= 0 || !passesTarget(game.program, total + points))
        changed(addToTotal(game, points, seat));
      return;
    }
    case 'wipe':
      return changed(addToTotal(game, -Math.max(0, total), seat));
    case 'send back':
      return deed.rivals.forEach((rival) => changed(goBack(game, rival), rival));
    case 'set':
      return setCounter(game, effect.counter, amount, seat);
    case 'set turn points':
      turn.points = amount;
      return;
    case 'set dice left':
      turn.left = Math.min(amount, turn.dice);
      return;
    case 'move tokens': {
      const seats: Record<Holder, number | undefined> = {
        you: seat,
        'next player': (seat + 1) % players.length,
        'previous player': (seat + players.length - 1) % players.length,
        'a rival': picked,
        kitty: KITTY,
      };
      const [from, to] = [seats[effect.from], seats[effect.to]];
      if (from !== undefined && to !== undefined)
        return moveTokens(game, from, to, deed.amount ?? Infinity, line);
      if (!rivalsWithTokens(game).length) return;
      schedule(game, [deed]);
      return ask(game, 'rival', seat);
    }
    case 'ask':
      return ask(game, effect.question, seat);
    case 'announce': {
      const told = effect.amount && { turnPoints: amount };
      return tell(game, { type: effect.event, ...told } as Happening, seat);
    }
    case 'farkle':
      turn.farkleLine ??= line;
      return;
    case 'rescue':
      turn.rescued = true;
      return;
    case 'win':
      return finish(game, [seat], line);
  }
  effect satisfies never;
}

/** Fires the rules of a moment in the midst of a step, where nothing can wait for an answer. */
export function happen(game: Game, moment: Moment, seats?: readonly number[]): void {
  for (const deed of fireAt(game, moment, seats)) carryOut(game, deed);
}

/** Answers the effect that is waiting for a rival. */
export function pick(game: Game, seat: number): void {
  const [waiting, ...rest] = game.steps;
  game.steps = rest;
  answered(game);
  carryOut(game, waiting as Deed, seat);
}
