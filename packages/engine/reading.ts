import { sorted, type Dice } from './dice.ts';
import { allowedKeeps } from './keeping.ts';
import { scoringKeeps, type Keep } from './lines.ts';
import type { Program } from './program.ts';
import { linesOf } from './scoring.ts';
import { firings, type Firing } from './firing.ts';

/** All that the rules make of one roll, whoever rolled it. */
export interface Reading {
  /** The keeps that scoring lines offer and `keep` allows, best first. */
  readonly keeps: readonly Keep[];
  /** There are scoring lines, and none of them matches. */
  readonly blank: boolean;
  /** Blank, or a line makes it a farkle every time. */
  readonly farkle: boolean;
  /** The `for each` and `when you roll` lines that it matches, in firing order. */
  readonly fired: readonly Firing[];
}

interface Memory {
  readonly readings: Map<number, Reading>;
  weight: number;
}

// Holds every roll of an ordinary game, yet stays small with ten dice of twenty faces.
const MOST_KEEPS_REMEMBERED = 30_000;
const memories = new WeakMap<Program, Memory>();

export const alwaysFarkles = ({ rule }: Firing): boolean =>
  !rule.if && rule.effects.some(({ kind }) => kind === 'farkle');

function read(program: Program, dice: Dice, first: boolean): Reading {
  const roll = { dice, rolled: dice.length, first };
  const lines = linesOf(program.scoring);
  const keeps = allowedKeeps(program, scoringKeeps(lines, roll));
  const blank = lines.length > 0 && !keeps.length;
  const fired = firings(program, { roll });
  return { keeps, blank, farkle: blank || fired.some(alwaysFarkles), fired };
}

/** `first` says whether it is the turn's first roll. */
export function readRoll(program: Program, faces: Dice, first: boolean): Reading {
  let memory = memories.get(program);
  if (!memory || memory.weight > MOST_KEEPS_REMEMBERED)
    memories.set(program, (memory = { readings: new Map(), weight: 0 }));
  const dice = sorted(faces);
  let key = first ? 2 : 1;
  for (const face of dice) key = key * 21 + program.sides.indexOf(face) + 1;
  let reading = memory.readings.get(key);
  if (!reading) {
    memory.readings.set(key, (reading = read(program, dice, first)));
    memory.weight += reading.keeps.length + 1;
  }
  return reading;
}
