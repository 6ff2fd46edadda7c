import { without, type Dice } from './dice.ts';
import { evaluate, scopeOf, type Scope } from './evaluate.ts';
import type { Expression } from './expression.ts';
import { matches, type Throw } from './pattern.ts';
import type { Effect, Moment, Program, Rule } from './program.ts';
import { linesOf, qualifiersOf } from './scoring.ts';
import { counted, mover, setCounter, type Deed, type Game, type State } from './state.ts';

/** What has just happened, for rule lines to answer. */
export interface Scene {
  readonly roll?: Throw;
  readonly hand?: Throw;
  /** A farkle of this many dice; 0 if the number is not known. */
  readonly farkle?: number;
  readonly hotDice?: boolean;
  readonly unqualified?: boolean;
  readonly landed?: boolean;
}

export interface Firing {
  readonly rule: Rule;
  /** The ways in which its pattern was found; none for a rule without one. */
  readonly found: readonly Dice[];
}

/** One entry for each time that the rule fires. */
function answers({ on }: Rule, scene: Scene): Dice[][] {
  if ('face' in on)
    return scene.roll?.dice.filter((face) => face === on.face).map((face) => [[face]]) ?? [];
  if ('pattern' in on) {
    const dice = on.kind === 'roll' ? scene.roll : scene.hand;
    const found = dice ? matches(on.pattern, dice).map((match) => match.dice) : [];
    return found.length ? [found] : [];
  }
  const happened =
    on.kind === 'farkle'
      ? scene.farkle !== undefined && (on.dice ?? scene.farkle) === scene.farkle
      : (on.kind === 'hot dice' && scene.hotDice) ||
        (on.kind === 'fail to qualify' && scene.unqualified) ||
        (on.kind === 'land' && scene.landed);
  return happened ? [[]] : [];
}

export function firings({ rules }: Program, scene: Scene): Firing[] {
  const fired: Firing[] = [];
  for (const rule of rules) for (const found of answers(rule, scene)) fired.push({ rule, found });
  return fired;
}

/** Where a pattern was found in several ways, each amount is its greatest. */
export const deedsOf = (
  effects: readonly Effect[],
  scopes: readonly Scope[],
  line?: string,
  rivals: readonly number[] = [],
): Deed[] =>
  effects.map((effect) => {
    const { amount } = effect as { amount?: Expression };
    return {
      kind: 'deed',
      effect,
      amount: amount && Math.max(...scopes.map((scope) => evaluate(amount, scope))),
      seat: scopes[0]!.seat!,
      rivals,
      line,
    };
  });

/** Counts each event for the player, and gives what is due. `all` are the dice in question. */
export function fire(
  game: Game,
  fired: readonly Firing[],
  all: Dice,
  rivals?: readonly number[],
): Deed[] {
  const { scoring } = game.program;
  const deeds: Deed[] = [];
  for (const { rule, found } of fired) {
    const needed = qualifiersOf(scoring);
    const qualifiers = without(all, needed) && needed;
    const times = rule.tally ? counted(game, rule.tally) + 1 : undefined;
    if (times) setCounter(game, rule.tally!, times);
    const [lines, seat] = [linesOf(scoring), game.current];
    const { boxes } = mover(game);
    const scopes: Scope[] = [];
    for (const matched of found.length ? found : [all]) {
      const scope = { all, matched, qualifiers, times, lines, boxes, state: game, seat };
      if (!rule.if || evaluate(rule.if, scope)) scopes.push(scope);
    }
    if (scopes[0]) deeds.push(...deedsOf(rule.effects, scopes, rule.line, rivals));
  }
  return deeds;
}

/** What is due at this moment to the player or, where they have won together, to each of them. */
export function fireAt(game: State, moment: Moment, seats?: readonly number[]): Deed[] {
  const deeds: Deed[] = [];
  for (const rule of game.program.rules) {
    if (rule.on.kind !== moment) continue;
    for (const seat of seats ?? [game.current]) {
      const scope = seats ? { ...scopeOf(game, seat), winners: seats.length } : scopeOf(game);
      if (!rule.if || evaluate(rule.if, scope))
        deeds.push(...deedsOf(rule.effects, [scope], rule.line));
    }
  }
  return deeds;
}
