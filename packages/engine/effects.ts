import { answered, ask, askedOf, pickable } from './asking.ts';
import { changeCounter, setCounter } from './counters.ts';
import { fold } from './dice.ts';
import { declare, passesTarget } from './ending.ts';
import type { Happening } from './event.ts';
import { fireAt, seatsOf } from './firing.ts';
import { kindsLeft } from './kinds.ts';
import type { Effect, Holder, Moment } from './program.ts';
import { crossOut } from './sheet.ts';
import { counted, mark, tell, turnTo, update } from './state.ts';
import type { Deed, Exit, Game, State, Step } from './state.ts';
import { KITTY, moveTokens } from './tokens.ts';
import { addToTotal, goBack } from './totals.ts';
import { MOST_EXTRAS } from './turn-state.ts';

const needsRival = (effect: Effect): boolean =>
  effect.who === 'a rival' ||
  (effect.kind === 'move tokens' && [effect.from, effect.to].includes('a rival'));

/** Those that need the go to be still undecided, and do nothing once it has ended. */
function changeGo(game: Game, { effect, amount, line }: Deed): void {
  const { turn } = game;
  if (turn.done || turn.scored !== undefined) return;
  if (effect.kind === 'farkle') {
    turn.farkleLine ??= line;
    turn.next = 'spoil';
  } else if (effect.kind === 'reroll') {
    if (turn.repeat || turn.extras >= MOST_EXTRAS) return;
    Object.assign(turn, { phase: 'bound', repeat: true, keeps: [] });
    turn.extras++;
    turn.rolls--;
    if (turn.next === 'look') turn.next = undefined;
    tell(game, { type: 'reroll', line: line! });
  } else {
    const before = turn.points;
    turn.points = Math.max(0, amount! + (effect.kind === 'add turn points' ? before : 0));
    const points = turn.points - before;
    if (points && line) tell(game, { type: 'turn points', points, turnPoints: turn.points, line });
  }
}

/** One that needs a rival asks for one, and is carried out again with the seat `picked`. */
export function carryOut(game: Game, deed: Deed, picked?: number): void {
  const { effect, line } = deed;
  if (picked === undefined && needsRival(effect))
    return pickable(game, deed).length ? ask(game, 'rival', deed.seat, deed) : undefined;
  const seat = effect.who === 'a rival' ? picked! : deed.seat;
  if (game.program.together) turnTo(game, seat);
  const amount = deed.amount!;
  const { turn } = game;
  const { total, misses } = game.players[seat]!;
  const changed = (points: number, whose = seat): void => {
    if (points)
      tell(game, { type: 'change', points, total: game.players[whose]!.total, line }, whose);
  };
  switch (effect.kind) {
    case 'add':
    case 'subtract': {
      const points = effect.kind === 'add' ? amount : -amount;
      if (points <= 0 || !passesTarget(game, points, seat)) changed(addToTotal(game, points, seat));
      return;
    }
    case 'wipe':
      return changed(addToTotal(game, -Math.max(0, total), seat));
    case 'send back':
      return deed.rivals.forEach((rival) => changed(goBack(game, rival), rival));
    case 'set':
    case 'add to': {
      const base = effect.kind === 'set' ? 0 : counted(game, effect.counter, seat);
      return changeCounter(game, effect.counter, base + amount, seat, line);
    }
    case 'set turn points':
    case 'add turn points':
    case 'farkle':
    case 'reroll':
      return changeGo(game, deed);
    case 'set dice left':
      turn.left = Math.min(amount, turn.dice);
      turn.looseKinds = game.program.kinds && kindsLeft(game.thrown!);
      return;
    case 'move tokens': {
      const seatOf = (holder: Holder): number => {
        if (holder === 'you' || holder === 'kitty') return holder === 'you' ? seat : KITTY;
        if (holder === 'a rival') return picked!;
        return (typeof holder === 'object' ? deed.rivals : seatsOf(game, holder, seat))[0] ?? seat;
      };
      return moveTokens(game, seatOf(effect.from), seatOf(effect.to), amount ?? Infinity, line);
    }
    case 'ask':
      return ask(game, effect.question, seat);
    case 'ask for':
      game.overflow ||= ![amount, deed.upTo].every(Number.isSafeInteger);
      return deed.upTo! >= amount ? ask(game, 'say', seat, deed) : undefined;
    case 'announce': {
      const told = effect.amount && { turnPoints: amount };
      return tell(game, { type: effect.event, ...told } as Happening, seat);
    }
    case 'rescue':
      turn.rescued = true;
      return;
    case 'win':
      return declare(game, [seat], line);
    case 'go again':
      turn.againLine ??= line;
      return;
    case 'miss':
      update(game, { misses: misses + 1 }, seat);
      return tell(game, { type: 'miss', line: line! }, seat);
    case 'cross out':
      return crossOut(game, seat, line!);
    case 'go out':
    case 'go out safe':
      return leaveLater(game, { seat, safe: effect.kind === 'go out safe', line: line! });
    case 'win round':
      if (game.players[seat]!.inRound.claimed) return;
      mark(game, { claimed: true }, seat);
      return tell(game, { type: 'claim', line: line! }, seat);
  }
  effect satisfies never;
}

/** Going out waits until the event's other effects are done, and is one step for all who do. */
function leaveLater(game: Game, exit: Exit): void {
  const found = game.steps.findIndex(({ kind }) => kind !== 'deed');
  const at = found < 0 ? game.steps.length : found;
  const waiting = game.steps[at];
  const earlier = waiting?.kind === 'go out' ? waiting.exits : undefined;
  const step: Step = { kind: 'go out', exits: [...(earlier ?? []), exit] };
  game.steps = [...game.steps.slice(0, at), step, ...game.steps.slice(earlier ? at + 1 : at)];
}

/** Fires the rules of a moment in the midst of a step, where nothing can wait for an answer. */
export function happen(game: Game, moment: Moment, seats?: readonly number[]): void {
  const { current } = game;
  for (const deed of fireAt(game, moment, seats)) carryOut(game, deed);
  turnTo(game, current);
}

/** Answers the effect that is waiting for a rival. */
export const pick = (game: Game, seat: number): void => carryOut(game, answered(game)!, seat);

/** The number that a `say` stands for; NaN if it is not in the form that is asked for. */
export function numberSaid(state: State, said: number | string): number {
  const { words } = askedOf(state)!;
  if (!words) return typeof said === 'number' ? said : NaN;
  return words.findIndex((word) => fold(word) === fold(said)) + 1 || NaN;
}

/** Answers the effect that is waiting for a number. */
export function say(game: Game, said: number | string): void {
  const { counter: name, words, line } = askedOf(game)!;
  const [value, seat] = [numberSaid(game, said), game.current];
  tell(game, { type: 'say', name, value, ...(words && { word: words[value - 1] }), line });
  const { counter } = answered(game)!.effect as Effect & { kind: 'ask for' };
  setCounter(game, counter, value, seat);
}
