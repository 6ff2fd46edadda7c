import type { Dice } from './dice.ts';
import type { Firing } from './firing.ts';
import type { Keep } from './lines.ts';

/** `start`: before a go's first move. `bound`: must roll. `rolled`, `kept`: after those moves. */
export type Phase = 'start' | 'bound' | 'rolled' | 'kept' | 'asked';

/** What happens to a go with no move, in order. In a shared turn the earliest that is due comes first. */
export const STAGES = [
  'turn starts',
  'go starts',
  'roll',
  'look',
  'keep',
  'hot dice',
  'decide',
  'no box',
  'land',
  'finish',
  'score',
  'spoil',
  'rescue',
  'farkle',
  'go over',
  'turn ends',
  'turn over',
] as const;

export type Stage = (typeof STAGES)[number];

/** One player's turn, and the go that they are in. */
export interface Turn {
  phase: Phase;
  /** Absent while the go waits for a move, and once the turn is `done`. */
  next: Stage | undefined;
  done: boolean;
  /** Which go of the turn this is, from 1. */
  goes: number;
  /** How many further goes and repeated rolls the turn has had. */
  extras: number;
  /** What its goes have put on the total; undefined if none has. */
  banked: number | undefined;

  /** How many dice the player has in all, and how few of them they may choose to roll. */
  dice: number;
  fewest: number;
  rolls: number;
  /** 0 for any number. */
  mostRolls: number;
  /** How many dice the last roll had. */
  rolled: number;
  /** The dice set aside since all were last picked up. */
  held: Dice;
  /** The other dice on the table, in the order in which they fell. */
  loose: Dice;
  /** Where dice differ, the kind of each of those. */
  heldKinds: readonly string[] | undefined;
  looseKinds: readonly string[] | undefined;
  /** How many dice are not set aside; 0 with hot dice. */
  left: number;
  /** What scoring lines offer for the last roll, best first. */
  keeps: readonly Keep[];
  /** The lines that the last roll matches. */
  fired: readonly Firing[];
  /** The dice of the last keep, with wild ones as what they stood for. */
  justKept: Dice;
  /** Those that are open. */
  tiles: readonly number[];
  /** The buttons chosen since the last roll. */
  chosen: readonly string[];
  /** Whether the last roll did not count. */
  repeat: boolean;
  /** At stake; 0 once the go has ended. */
  points: number;
  /** What the go came to, once it has ended. */
  scored: number | undefined;
  /** How it ended: the box that it filled, or with a hand that did not qualify. */
  box: string | undefined;
  unqualified: boolean;
  /** Whether it was told to a score pad, so that its dice are not known. */
  written: boolean;
  /** Whether a farkle banks the points. */
  rescued: boolean;
  /** The line whose effect makes this a farkle, and the one that gives another go. */
  farkleLine: string | undefined;
  againLine: string | undefined;
}

const NONE = [] as const;

/** It has no dice until its `go starts`. */
export const newGo = (next: Stage | undefined, before?: Readonly<Turn>): Turn => ({
  phase: 'start',
  next,
  done: !next,
  goes: before ? before.goes + 1 : 1,
  extras: before ? before.extras + 1 : 0,
  banked: before?.banked,
  dice: 0,
  fewest: 0,
  rolls: 0,
  mostRolls: 0,
  rolled: 0,
  held: NONE,
  loose: NONE,
  heldKinds: undefined,
  looseKinds: undefined,
  left: 0,
  keeps: NONE,
  fired: NONE,
  justKept: NONE,
  tiles: NONE,
  chosen: NONE,
  repeat: false,
  points: 0,
  scored: undefined,
  box: undefined,
  unqualified: false,
  written: false,
  rescued: false,
  farkleLine: undefined,
  againLine: undefined,
});

/** Outside a turn there are no dice and no turn points. */
export const NO_TURN: Readonly<Turn> = /* @__PURE__ */ newGo(undefined);

/** `go again` and `the roll does not count` together work so many times a turn. */
export const MOST_EXTRAS = 100;
