import type { Move } from './move.ts';

type Fields = Readonly<Record<string, unknown>>;

const isText = (value: unknown): boolean => typeof value === 'string';
const isFlag = (value: unknown): boolean => !value || value === true;

function hasFaces({ faces }: Fields): boolean {
  if (!Array.isArray(faces)) return false;
  // Unlike `every`, this loop meets holes.
  for (const face of faces) if (typeof face !== 'number' && !isText(face)) return false;
  return true;
}

const hasName = ({ name }: Fields): boolean => isText(name);
const bare = (): boolean => true;

/** Numbers are left to `whyNot`, which has a reason of its own for them. */
const SHAPES: Record<Move['type'], (move: Fields) => boolean> = {
  roll: hasFaces,
  keep: hasFaces,
  bank: bare,
  insure: bare,
  piggyback: bare,
  knock: bare,
  'play on': bare,
  split: bare,
  ride: bare,
  end: bare,
  farkle: bare,
  score: ({ box }) => isText(box),
  'take from': hasName,
  join: hasName,
  leave: hasName,
  rejoin: hasName,
  write: ({ box, joker }) => (box === undefined || isText(box)) && isFlag(joker),
  adjust: ({ name, points, melded }) =>
    isText(name) && isFlag(melded) && (points !== undefined || !!melded),
};

const shapes = /* @__PURE__ */ new Map<unknown, (move: Fields) => boolean>(
  /* @__PURE__ */ Object.entries(SHAPES),
);

/** For what a program hands in, which no type has vouched for. */
export function isMove(value: unknown): value is Move {
  return !!value && !!shapes.get((value as Fields).type)?.(value as Fields);
}
