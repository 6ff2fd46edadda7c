import type { Dice } from './dice.ts';
import { ACTIONS, CLAIM, CORRECTION, isAction } from './projection.ts';
import type { HouseMove, Question, Told } from './projection.ts';

/** A move of the game record. The union is open: later releases may add to it. */
export type Move =
  /** Where dice differ, `kinds` has the kind of each. A kind may instead stand before its face. */
  | { readonly type: 'roll' | 'keep'; readonly faces: Dice; readonly kinds?: readonly string[] }
  | { readonly type: 'bank' }
  | { readonly type: 'stay' }
  | { readonly type: 'shut'; readonly tiles: readonly number[] }
  | { readonly type: 'say'; readonly value: number | string }
  | { readonly type: 'choose'; readonly button: string }
  | { readonly type: 'end' }
  | { readonly type: 'score'; readonly box: string }
  | { readonly type: 'take from' | 'pick' | 'join' | 'leave' | 'rejoin'; readonly name: string }
  | ({ readonly type: 'write'; readonly points: number; readonly box?: string } & Told['write'])
  | ({ readonly type: 'farkle'; readonly dice?: number } & Told['farkle'])
  /** `points` go on a player's total, their `counter` or "tokens", or the shared counter `name`. */
  | ({
      readonly type: 'adjust';
      readonly name: string;
      readonly counter?: string;
      readonly points?: number;
    } & Told['adjust'])
  | HouseMove;

export type MoveOf<Type extends Move['type']> = Move & { readonly type: Type };

/** What the player whose turn it is may do next. Moves told to a score pad are not listed. */
export interface Prompt {
  readonly over: boolean;
  /** How many dice may be rolled now; 0 if none may. */
  readonly roll: number;
  /** Present where the player may choose to roll as few as this. */
  readonly fewest?: number;
  /** Every other legal move. Of more than 201 numbers to `say`, that many are listed, evenly spread. */
  readonly moves: readonly Move[];
}

/**
 * A move's place in a record. One for the `table` is nobody's turn; an `answer` comes between turns;
 * a `written` one is a whole turn; and a turn played with dice `opens`, `goes on` and `closes`.
 */
export type Role = 'table' | 'answer' | 'written' | 'opens' | 'goes on' | 'closes';

type Fields = Readonly<Record<string, unknown>>;

const isText = (value: unknown): boolean => typeof value === 'string';
const isFace = (value: unknown): boolean => typeof value === 'number' || isText(value);
const isFlag = (value: unknown): boolean => !value || value === true;
const hasName = ({ name }: Fields): boolean => isText(name);

// Unlike `every`, `findIndex` meets holes.
const isListOf = (list: unknown, isItem: (item: unknown) => boolean): boolean =>
  Array.isArray(list) && list.findIndex((item) => !isItem(item)) < 0;

const hasFaces = ({ faces, kinds }: Fields): boolean =>
  isListOf(faces, isFace) && (kinds === undefined || isListOf(kinds, isText));

/** Numbers are left to `whyNot`, which has a reason of its own for them. */
const MOVES: Record<
  Exclude<Move['type'], HouseMove['type']>,
  readonly [Role, isSound?: (move: Fields) => boolean]
> = {
  roll: ['goes on', hasFaces],
  keep: ['goes on', hasFaces],
  'take from': ['goes on', hasName],
  pick: ['goes on', hasName],
  say: ['goes on', ({ value }) => isFace(value)],
  choose: ['goes on', ({ button }) => isText(button)],
  shut: ['goes on', ({ tiles }) => isListOf(tiles, Number.isFinite)],
  stay: ['goes on'],
  bank: ['closes'],
  score: ['closes', ({ box }) => isText(box)],
  write: ['written', (move) => (move.box === undefined || isText(move.box)) && isFlag(move[CLAIM])],
  farkle: ['written'],
  adjust: [
    'table',
    ({ name, counter = '', points, [CORRECTION.counter]: flag }) =>
      isText(name) && isText(counter) && isFlag(flag) && (points !== undefined || !!flag),
  ],
  join: ['table', hasName],
  leave: ['table', hasName],
  rejoin: ['table', hasName],
  end: ['table'],
};

/** For what a program hands in, which no type has vouched for. */
export function isMove(value: unknown): value is Move {
  const move = (value ?? {}) as Move;
  if (!isText(move.type)) return false;
  if (isAction(move)) return true;
  return Object.hasOwn(MOVES, move.type) && (MOVES[move.type][1]?.(value as Fields) ?? true);
}

/** The question that a move answers, if it answers one. */
export function questionOf(move: Move): Question | undefined {
  if (move.type === 'take from' || move.type === 'pick') return 'rival';
  if (!isAction(move)) return move.type === 'say' ? 'say' : undefined;
  const place = ACTIONS[move.type];
  return place === 'opens' || place === 'goes on' ? undefined : place;
}

export const roleOf = (move: Move): Role =>
  isAction(move)
    ? questionOf(move)
      ? 'answer'
      : (ACTIONS[move.type] as Role)
    : MOVES[move.type][0];
