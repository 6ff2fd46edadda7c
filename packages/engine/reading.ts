import { sorted, type Dice } from './dice.ts';
import { scopeOf } from './evaluate.ts';
import { readsGame } from './expression.ts';
import { firings, type Firing } from './firing.ts';
import { justBegun } from './fresh.ts';
import { allowedKeeps } from './keeping.ts';
import { scoringKeeps, type Keep } from './lines.ts';
import type { Program } from './program.ts';
import { linesOf } from './scoring.ts';

/** All that the rules make of one roll. Lines that read the game take it to have just begun. */
export interface Reading {
  /** The keeps that scoring lines offer and `keep` allows, best first. */
  readonly keeps: readonly Keep[];
  /** There are scoring lines, and none of them matches. */
  readonly blank: boolean;
  /** Blank where that is a farkle, or a line makes it one every time. */
  readonly farkle: boolean;
  /** The `for each` and `when you roll` lines that it matches, in firing order. */
  readonly fired: readonly Firing[];
}

interface Memory {
  readonly readings: Map<number | string, Reading>;
  readonly keepsVary: boolean;
  weight: number;
}

// Holds every roll of an ordinary game, yet stays small with ten dice of twenty faces.
const MOST_KEEPS_REMEMBERED = 30_000;
const memories = new WeakMap<Program, Memory>();

function memoryOf(program: Program): Memory {
  let memory = memories.get(program);
  if (!memory || memory.weight > MOST_KEEPS_REMEMBERED) {
    const lines = linesOf(program.scoring);
    const keepsVary = lines.some(
      (line) =>
        program.keepGuards[0] ??
        (line.pattern[0]!.usingKept || readsGame(line.amount) || readsGame(line.if)),
    );
    memories.set(program, (memory = { readings: new Map(), keepsVary, weight: 0 }));
  }
  return memory;
}

/** Whether what may be kept of a roll, or what it pays, depends on more than its dice. */
export const keepsVary = (program: Program): boolean => memoryOf(program).keepsVary;

export const alwaysFarkles = ({ rule }: Firing): boolean =>
  !rule.if && rule.effects.some(({ kind }) => kind === 'farkle');

function read(program: Program, dice: Dice, first: boolean): Reading {
  const roll = { dice, rolled: dice.length, first };
  const lines = linesOf(program.scoring);
  const game = keepsVary(program) ? scopeOf(justBegun(program, dice.length)) : undefined;
  const keeps = allowedKeeps(program, roll, scoringKeeps(lines, roll, game));
  const blank = lines.length > 0 && !keeps.length;
  const fired = firings(program, 'roll', roll);
  const farkle = (blank && !program.noFarkles) || fired.some(alwaysFarkles);
  return { keeps, blank, farkle, fired };
}

/** `first` says whether it is the go's first roll. */
export function readRoll(program: Program, faces: Dice, first: boolean): Reading {
  const memory = memoryOf(program);
  const dice = sorted(faces);
  let code = first ? 2 : 1;
  for (const face of dice) code = code * 21 + program.sides.indexOf(face) + 1;
  // Only several kinds of die can have more faces than that has room for.
  const key = program.sides.length > 20 ? `${first} ${dice}` : code;
  let reading = memory.readings.get(key);
  if (!reading) {
    memory.readings.set(key, (reading = read(program, dice, first)));
    memory.weight += reading.keeps.length + 1;
  }
  return reading;
}
