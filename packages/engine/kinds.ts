// Dice that differ: which kinds are due to be rolled, and which a move means.
import { alike, distinct, without, type Dice, type Face } from './dice.ts';
import { partsOf } from './lines.ts';
import { scopeOf } from './evaluate.ts';
import type { DieKind, Program } from './program.ts';
import { linesOf } from './scoring.ts';
import type { Pile, State, Thrown } from './state.ts';

type Kinds = readonly string[];

export const kindNamed = ({ kinds }: Program, name: string): DieKind =>
  kinds!.find((kind) => kind.name === name)!;

/** The kind of every die in the set, or the cup. */
export const allKinds = ({ kinds = [] }: Program): string[] =>
  kinds.flatMap(({ name, count }) => alike(count, name) as string[]);

const less = (kinds: Kinds, taken: Kinds = []): string[] => without(kinds, taken) as string[];

export const kindsLeft = ({ kinds, kept }: Thrown): Kinds => less(kinds!, kept?.kinds);

export const joined = (a: Pile, b: Pile): Pile => ({
  faces: a.faces.concat(b.faces),
  kinds: (a.kinds ?? b.kinds) && [...(a.kinds ?? []), ...(b.kinds ?? [])],
});

/** One name for each die's kind and face, so that such dice can be compared as faces are. */
export const labels = ({ faces, kinds }: Pile): string[] =>
  faces.map((face, at) => `${kinds![at]} ${face}`);

const only = ({ faces, kinds }: Pile, test: (at: number) => boolean): Pile => ({
  faces: faces.filter((_, at) => test(at)),
  kinds: kinds?.filter((_, at) => test(at)),
});

/** The dice of the pile that have these labels, and the others. */
export function parted(pile: Pile, wanted: Dice): [picked: Pile, rest: Pile] {
  let left = wanted;
  const picked = labels(pile).map((label) => {
    const rest = without(left, [label]);
    left = rest ?? left;
    return !!rest;
  });
  return [only(pile, (at) => picked[at]!), only(pile, (at) => !picked[at])];
}

/** What the next roll is made of. */
export interface Draw {
  /** The dice that are sure to be rolled, and how many more come from the `cup`. */
  readonly sure: Kinds;
  readonly drawn: number;
  readonly cup: Kinds;
  /** The dice that stay set aside. */
  readonly held: Pile;
}

function paysNothing(state: State, face: Face): boolean {
  const roll = { dice: [face], rolled: state.turn.rolled, first: false };
  return partsOf(linesOf(state.program.scoring), roll, scopeOf(state))[0]?.points === 0;
}

/** If the cup is short, the kept dice first go back in, all but those that pay 0 alone. */
export function drawFromCup(state: State): Draw {
  const { program, turn } = state;
  const sure = turn.looseKinds ?? [];
  const wanted = program.dice - sure.length;
  const inCup = ({ kinds }: Pile): Kinds => less(less(allKinds(program), sure), kinds);
  const kept = { faces: turn.held, kinds: turn.heldKinds ?? [] };
  const short = inCup(kept).length < wanted;
  const held = short ? only(kept, (at) => paysNothing(state, kept.faces[at]!)) : kept;
  const cup = inCup(held);
  return { sure, drawn: Math.min(wanted, cup.length), cup, held };
}

/** For a roll of so many dice, in a game where they differ. */
export function drawOf(state: State, dice: number): Draw {
  const { program, turn } = state;
  if (program.cup) return drawFromCup(state);
  const sure = dice === turn.dice ? allKinds(program) : turn.looseKinds!;
  return { sure, drawn: 0, cup: [], held: { faces: turn.held, kinds: turn.heldKinds } };
}

/**
 * Up to two of the different ways to give each face a kind, where some are `given`. Each die uses up
 * its `cost` from the `pool`.
 */
function fittings(
  program: Program,
  faces: Dice,
  given: readonly (string | undefined)[],
  cost: (kind: string, face: Face) => string,
  pool: Kinds,
  isWhole: (kinds: Kinds) => boolean,
): Kinds[] {
  const found = new Map<string, Kinds>();
  const tried = new Set<string>();
  const dead = new Set<string>();
  /** Whether there was any way on. Dice alike that swap kinds are the same way. */
  function fit(kinds: Kinds, left: Kinds): boolean {
    const [at, rest] = [kinds.length, left.join()];
    const way = labels({ faces: faces.slice(0, at), kinds })
      .sort()
      .join();
    if (dead.has(rest)) return false;
    if (tried.has(way) || found.size > 1) return true;
    tried.add(way);
    if (at === faces.length) return isWhole(kinds) && !!found.set(way, kinds);
    let open = false;
    for (const { name, sides } of program.kinds!) {
      const next = (given[at] ?? name) === name && without(left, [cost(name, faces[at]!)]);
      if (next && sides.includes(faces[at]!)) open = fit([...kinds, name], next as Kinds) || open;
    }
    if (!open) dead.add(rest);
    return open;
  }
  fit([], [...pool].sort());
  return [...found.values()];
}

type Given = readonly (string | undefined)[];

export function kindsRolled(state: State, faces: Dice, given: Given): Kinds[] {
  const { sure, cup } = drawOf(state, faces.length);
  const hasSure = (kinds: Kinds): boolean => !!without(kinds, sure);
  return fittings(state.program, faces, given, (kind) => kind, [...sure, ...cup], hasSure);
}

export const kindsKept = (program: Program, among: Pile, faces: Dice, given: Given): Kinds[] =>
  fittings(
    program,
    faces,
    given,
    (kind, face) => `${kind} ${face}`,
    labels(among),
    () => true,
  );

/** How many of each kind are in the cup now. */
export function cupOf(state: State): { kind: string; count: number }[] {
  const { program, turn } = state;
  if (!program.cup) return [];
  const left = less(less(allKinds(program), turn.looseKinds), turn.heldKinds);
  return distinct(allKinds(program)).map((kind) => ({
    kind,
    count: left.filter((each) => each === kind).length,
  }));
}
