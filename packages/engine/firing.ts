// Which rules answer an event, and what they make due. Nothing here changes the game.
import { valueOfFace, type Dice } from './dice.ts';
import { evaluate, greatest, scopeOf, type Scope } from './evaluate.ts';
import type { Expression } from './expression.ts';
import { needsDice } from './needs-dice.ts';
import { matches, type Throw } from './pattern.ts';
import type { Effect, Moment, Program, Rule, Who } from './program.ts';
import { counted, rivalsOf, type Deed, type State } from './state.ts';
import { NO_TURN } from './turn-state.ts';

export interface Firing {
  readonly rule: Rule;
  /** The ways in which its pattern was found; none for a rule without one. */
  readonly found: readonly Dice[];
}

type EventKind = Rule['on']['kind'];

/** These lines fire as one event with those of another kind. */
const PART_OF: Partial<Record<EventKind, EventKind>> = {
  each: 'roll',
  'each die': 'roll',
  'fail to qualify': 'finish',
};

const NONE = [] as const;
const sorted = new WeakMap<Program, Map<EventKind, Rule[]>>();
let latest: { program: Program; byEvent: Map<EventKind, Rule[]> } | undefined;

function byEventOf(program: Program): Map<EventKind, Rule[]> {
  let byEvent = sorted.get(program);
  if (!byEvent) {
    sorted.set(program, (byEvent = new Map()));
    for (const rule of program.rules) {
      const kind = PART_OF[rule.on.kind] ?? rule.on.kind;
      byEvent.set(kind, [...(byEvent.get(kind) ?? []), rule]);
    }
  }
  return byEvent;
}

/** The rules that wait for one event, in firing order. A move asks this a dozen times of one game. */
export function rulesOn(program: Program, event: EventKind): readonly Rule[] {
  if (latest?.program !== program) latest = { program, byEvent: byEventOf(program) };
  return latest.byEvent.get(event) ?? NONE;
}

/** One entry for each time that these dice fire a rule for the event. */
export function firings(program: Program, event: EventKind, thrown: Throw): Firing[] {
  const value = (face: Dice[number]): number => valueOfFace(face, program.values);
  return rulesOn(program, event).flatMap((rule): Firing[] => {
    const { on } = rule;
    if (on.kind === 'each' || on.kind === 'each die')
      return thrown.dice
        .filter((face) => on.kind !== 'each' || face === on.face)
        .sort((a, b) => value(a) - value(b))
        .map((face) => ({ rule, found: [[face]] }));
    if (!('pattern' in on)) return [{ rule, found: NONE }];
    const found = matches(on.pattern, thrown).map((match) => match.dice);
    return found.length ? [{ rule, found }] : [];
  });
}

/** For an event whose lines have no pattern. */
export const plainFirings = (program: Program, event: EventKind): Firing[] =>
  rulesOn(program, event).map((rule) => ({ rule, found: NONE }));

/** The seats that a WHO stands for, other than one that is picked. */
export function seatsOf(state: State, who: Who, seat: number, yours?: readonly Scope[]): number[] {
  const rivals = rivalsOf(state, seat);
  if (typeof who === 'object')
    return rivals.filter((rival) => evaluate(who.rivals, { ...scopeOf(state, rival), yours }));
  return who === 'next player' ? rivals.slice(0, 1) : rivals.slice(-1);
}

/** Where a pattern was found in several ways, each amount is its greatest. */
export function deedsOf(
  effects: readonly Effect[],
  scopes: readonly Scope[],
  line?: string,
  landedOn: readonly number[] = NONE,
): Deed[] {
  const { state, seat: own } = scopes[0] as Required<Scope>;
  const deeds: Deed[] = [];
  for (const effect of effects) {
    const { who, amount, upTo } = effect as { who?: Who; amount?: Expression; upTo?: Expression };
    const deed = (seat: number, rivals = landedOn): unknown =>
      deeds.push({
        kind: 'deed',
        effect,
        amount: amount && greatest(amount, scopes),
        upTo: upTo && greatest(upTo, scopes),
        seat,
        rivals,
        line,
      });
    const group =
      effect.kind === 'move tokens' &&
      [effect.from, effect.to].find((it) => typeof it === 'object');
    if (group) for (const other of seatsOf(state, group, own, scopes)) deed(own, [other]);
    else if (!who || who === 'a rival') deed(own);
    else for (const seat of seatsOf(state, who, own, scopes)) deed(seat);
  }
  return deeds;
}

/**
 * What these lines make due for a player, once their event has been counted. `about` may give the
 * dice in question, and `landedOn` are the rivals for `send back`.
 */
export function fire(
  state: State,
  fired: readonly Firing[],
  about?: Pick<Scope, 'all' | 'go' | 'seat'>,
  landedOn?: readonly number[],
): Deed[] {
  const seat = about?.seat ?? state.current;
  const deeds: Deed[] = [];
  const { out, boxes } = state.players[seat]!;
  if (out) return deeds;
  const blind = (about?.go ?? state.turn).written;
  for (const { rule, found } of fired) {
    const { tally, line } = rule;
    const times = tally ? counted(state, tally, seat) + 1 : undefined;
    const scope = { all: about?.all, go: about?.go, times, boxes, state, seat };
    if (tally)
      deeds.push(...deedsOf([{ kind: 'set', counter: tally, amount: { kind: 'times' } }], [scope]));
    if (blind && needsDice(rule)) continue;
    const scopes = (
      found[0] ? found.map((matched) => Object.assign({ matched }, scope)) : [scope]
    ).filter((each) => !rule.if || evaluate(rule.if, each));
    if (scopes[0]) deeds.push(...deedsOf(rule.effects, scopes, line, landedOn));
  }
  return deeds;
}

/** An event of the round or the game, for each of these players in turn. */
export const fireOutside = (state: State, event: EventKind, seats: readonly number[]): Deed[] =>
  rulesOn(state.program, event)[0]
    ? seats.flatMap((seat) =>
        fire(state, plainFirings(state.program, event), { seat, go: NO_TURN }),
      )
    : [];

/** What is due at this moment to the player or, where they have won together, to each of them. */
export function fireAt(game: State, moment: Moment, seats?: readonly number[]): readonly Deed[] {
  const rules = rulesOn(game.program, moment);
  if (!rules.length) return NONE;
  const deeds: Deed[] = [];
  for (const rule of rules)
    for (const seat of seats ?? [game.current]) {
      const scope = seats ? { ...scopeOf(game, seat), winners: seats.length } : scopeOf(game);
      if (!rule.if || evaluate(rule.if, scope))
        deeds.push(...deedsOf(rule.effects, [scope], rule.line));
    }
  return deeds;
}
