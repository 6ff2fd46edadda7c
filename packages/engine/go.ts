// The moves that carry a go on: roll, keep, shut, stay and choose.
import { alike, without, type Dice } from './dice.ts';
import { happen } from './effects.ts';
import { passesTarget } from './ending.ts';
import { fire } from './firing.ts';
import { holdsFreely, keepablePile, keepOf, keepsScoringDice } from './keeping.ts';
import { drawFromCup, joined, labels, parted } from './kinds.ts';
import type { Keep } from './lines.ts';
import type { Program, Rule } from './program.ts';
import { readRoll } from './reading.ts';
import { forfeit } from './settling.ts';
import { goOf, schedule, seatsWhere, tell, turnTo } from './state.ts';
import type { Game, Pile, State } from './state.ts';
import { stop } from './stopping.ts';
import { begin, handOutDice } from './turns.ts';

const NO_DICE: Pile = { faces: [] };

/** Those whose go is waiting for a move. Outside a shared turn, that is one player. */
export const seatsInGo = (state: State): number[] =>
  seatsWhere(state, (_, seat) => !goOf(state, seat).done && !goOf(state, seat).next);

/** Lays a roll before the current player, and gives the dice that stay set aside. */
function receive(game: Game, { faces, kinds }: Pile): Pile {
  const { program, turn } = game;
  if (turn.fewest < turn.dice) turn.fewest = turn.dice = faces.length;
  let held = NO_DICE;
  if (program.cup) held = drawFromCup(game).held;
  else if (faces.length < turn.dice) held = { faces: turn.held, kinds: turn.heldKinds };
  const { keeps, fired } = readRoll(program, faces, ++turn.rolls === 1);
  turn.phase = 'rolled';
  turn.next = 'roll';
  turn.held = held.faces;
  turn.heldKinds = held.kinds;
  turn.loose = faces;
  turn.looseKinds = kinds;
  turn.left = turn.rolled = faces.length;
  turn.keeps = keeps;
  turn.fired = fired;
  turn.chosen = NO_DICE.faces as readonly string[];
  turn.repeat = false;
  return held;
}

export function roll(game: Game, dice: Pile): void {
  const { faces, kinds } = dice;
  const { current } = game;
  begin(game);
  tell(game, kinds ? { type: 'roll', faces, kinds } : { type: 'roll', faces });
  let held = NO_DICE;
  for (const seat of game.program.together ? seatsInGo(game) : [current]) {
    turnTo(game, seat);
    held = receive(game, dice);
  }
  const before = held.faces.length ? game.thrown : undefined;
  game.thrown = { before, held, faces, kinds, kept: undefined, parts: [] };
}

export function setAside(game: Game, kept: Pile): void {
  const { program, turn } = game;
  const among = keepablePile(game);
  const [, loose] = kept.kinds
    ? parted(among, labels(kept))
    : [kept, { faces: without(among.faces, kept.faces)! } as Pile];
  const held = holdsFreely(program)
    ? kept
    : joined({ faces: turn.held, kinds: turn.heldKinds }, kept);
  turn.held = held.faces;
  turn.heldKinds = held.kinds;
  turn.loose = loose.faces;
  turn.looseKinds = loose.kinds;
  turn.left = turn.loose.length;
  turn.phase = 'kept';
}

/** The dice, with wild ones as what they stood for. */
function asRead({ wild }: Program, faces: Dice, parts: Keep['parts']): Dice {
  if (wild === undefined) return faces;
  const stood = parts.flatMap(({ wildAs }) => wildAs ?? []);
  return without(faces, alike(stood.length, wild))!.concat(stood);
}

export function keep(game: Game, kept: Pile): void {
  const { program, turn } = game;
  const { points = 0, parts = [] } = keepOf(game, kept.faces) ?? {};
  const { before, held, faces, kinds } = game.thrown!;
  game.thrown = { before, held, faces, kinds, kept, parts };
  setAside(game, kept);
  const turnPoints = (turn.points += points);
  const told = { type: 'keep', faces: kept.faces, points, parts, turnPoints } as const;
  tell(game, kept.kinds ? { ...told, kinds: kept.kinds } : told);
  turn.justKept = asRead(program, kept.faces, parts);
  turn.next = 'keep';
  if (!keepsScoringDice(program)) return;
  if (passesTarget(game, turn.points)) forfeit(game, 'past target');
  else happen(game, 'kept');
}

/** With no choice of dice, the roll is the hand. */
export function standOnRoll(game: Game): void {
  setAside(game, keepablePile(game));
  stop(game);
}

export function shut(game: Game, tiles: readonly number[]): void {
  const { turn } = game;
  turn.tiles = without(turn.tiles, tiles) as number[];
  tell(game, { type: 'shut', tiles });
  if (!turn.tiles.length) return standOnRoll(game);
  turn.phase = 'bound';
  handOutDice(game, 1);
}

export function stay(game: Game): void {
  game.turn.phase = 'bound';
  tell(game, { type: 'stay' });
}

export function choose(game: Game, rule: Rule, name: string): void {
  const { turn } = game;
  turn.chosen = [...turn.chosen, name];
  tell(game, { type: 'choose', name, line: rule.line! });
  // Its effects may leave the player free neither to roll nor to bank.
  if (turn.phase === 'kept') turn.next = 'decide';
  schedule(game, fire(game, [{ rule, found: [] }]));
}
