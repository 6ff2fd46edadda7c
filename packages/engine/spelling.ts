// Turns a move as it was typed into one in the game's own faces, kinds and names.
import { count, fold, type Face } from './dice.ts';
import { keepablePile } from './keeping.ts';
import { drawOf, kindsKept, kindsRolled } from './kinds.ts';
import type { Move, MoveOf } from './move.ts';
import type { Counter, Program } from './program.ts';
import type { Reason } from './reason.ts';
import { seatOf, type State } from './state.ts';
import { hasTokens } from './traits.ts';

/** The game's own face for one as it was typed: "l" for L, "4" for 4. */
export const faceNamed = ({ sides }: Program, typed: Face): Face | undefined =>
  sides.includes(typed) ? typed : sides.find((side) => fold(side) === fold(typed));

type DiceMove = MoveOf<'roll' | 'keep'>;

/** The faces, and the kinds that are given, which may be only some. */
export function diceTyped(
  program: Program,
  move: DiceMove,
): { faces: Face[]; given: (string | undefined)[] } | Reason {
  const kindOf = (word: Face): string | undefined =>
    program.kinds?.find(({ name }) => fold(name) === fold(word))?.name;
  const faces: Face[] = [];
  const given = (program.kinds && move.kinds?.map((kind) => kindOf(kind) ?? kind)) ?? [];
  for (const typed of move.faces) {
    const face = faceNamed(program, typed);
    const kind = face === undefined && given.length <= faces.length && kindOf(typed);
    if (face !== undefined) faces.push(face);
    else if (kind) given[faces.length] = kind;
    else return { code: 'no-such-face', face: typed };
  }
  return given.length > faces.length ? { code: 'wrong-kinds', dice: move.faces } : { faces, given };
}

function whyNoKinds(
  state: State,
  { type, faces: dice }: DiceMove,
  given: readonly (string | undefined)[],
): Reason {
  const typed = dice.flatMap((face, at) => (given[at] ? [given[at], face] : face));
  const wrong = { code: 'wrong-kinds', dice: typed } as const;
  const { sure, cup } = type === 'roll' ? drawOf(state, dice.length) : { sure: [], cup: undefined };
  for (const { name: kind, sides } of state.program.kinds!) {
    const faces = dice.filter((_, at) => given[at] === kind);
    const face = faces.find((each) => !sides.includes(each));
    if (face !== undefined) return { ...wrong, kind, face };
    const left = cup && count([...sure, ...cup], kind);
    if (faces.length > left!) return { ...wrong, kind, left };
  }
  return sure[0] ? { ...wrong, kinds: sure } : wrong;
}

/** Kinds may be left out where only one choice of them fits. */
export function withKinds(
  state: State,
  move: DiceMove,
  given: readonly (string | undefined)[],
): DiceMove | Reason {
  const { type, faces } = move;
  const [kinds, other] =
    type === 'roll'
      ? kindsRolled(state, faces, given)
      : kindsKept(state.program, keepablePile(state), faces, given);
  if (kinds && !other) return { type, faces, kinds };
  return kinds ? { code: 'which-kinds', dice: faces } : whyNoKinds(state, move, given);
}

export const counterCalled = ({ counters }: Program, name: string): Counter | undefined =>
  counters.find(({ label }) => label && fold(label) === fold(name));

export const meansTokens = (program: Program, name: string): boolean =>
  /^(token|chip)s$/i.test(name) && hasTokens(program);

/** A record cannot tell where a player's name ends in `adjust Mary Ann old debt +1`. The game can. */
export function adjustmentTyped(state: State, move: MoveOf<'adjust'>): Move {
  const { program } = state;
  if (move.counter !== undefined || move.points === undefined || seatOf(state, move.name) >= 0)
    return move;
  const words = move.name.split(/\s+/);
  const readings = [3, 2, 1]
    .filter((length) => length < words.length)
    .map((length) => ({
      name: words.slice(0, -length).join(' '),
      counter: words.slice(-length).join(' '),
    }))
    .filter(({ name }) => seatOf(state, name) >= 0);
  const known = readings.find(
    ({ counter }) => counterCalled(program, counter) ?? meansTokens(program, counter),
  );
  const shared = counterCalled(program, move.name)?.shared;
  const hasCounters = program.counters.some(({ label }) => label);
  return { ...move, ...(!shared && (known ?? (hasCounters && readings.at(-1)))) };
}
