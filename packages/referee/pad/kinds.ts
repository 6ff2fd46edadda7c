// Telling a roll of dice that differ. The faces come first, and a kind is asked for only in doubt.
import { distinct, type Dice, type Move } from '../../engine/index.ts';
import { padWords as words, type Message } from '../../wording/index.ts';
import type { Position } from '../position.ts';
import type { Scorekeeper } from './scorekeeper.ts';

/** By place; a die whose kind has not been told has none. */
export type KindsTold = readonly (string | undefined)[];

export interface KindQuestion {
  readonly question: Message;
  /** Each says that the die in that place is of that kind. */
  readonly answers: readonly { readonly at: number; readonly kind: string }[];
}

const rollOf = (faces: Dice, told: KindsTold): Move => ({
  type: 'roll',
  faces: faces.flatMap((face, at) => (told[at] ? [told[at], face] : face)),
});

export const withKind = (faces: Dice, told: KindsTold, at: number, kind: string): KindsTold =>
  faces.map((_, place) => (place === at ? kind : told[place]));

/** Of a set, it is quickest to ask which is the odd die out; of a cup, what each die is. */
export function kindQuestion(position: Position, faces: Dice, told: KindsTold): KindQuestion {
  const { kinds, cup } = position.view;
  const fitting = faces.flatMap((_, at) =>
    kinds.flatMap(({ name: kind }) => {
      const tried = !told[at] && position.try(rollOf(faces, withKind(faces, told, at, kind)));
      return tried && (tried.ok || tried.reason.code !== 'wrong-kinds') ? { at, kind } : [];
    }),
  );
  for (const { name: kind } of cup[0] ? [] : [...kinds].sort((a, b) => a.count - b.count)) {
    const all = fitting.filter((answer) => answer.kind === kind);
    const answers = distinct(all.map(({ at }) => faces[at])).map((face) =>
      all.find(({ at }) => faces[at] === face)!,
    );
    if (answers[1]) return { question: words.dice.whichDie({ kind }), answers };
  }
  const { at } = fitting.find((answer, n) => answer.at === fitting[n + 1]?.at)!;
  return {
    question: words.dice.whichKind({ face: `${faces[at]}`, place: at + 1 }),
    answers: fitting.filter((answer) => answer.at === at),
  };
}

/** Makes the roll, unless its kinds are still in doubt. */
export function tellRoll(keeper: Scorekeeper, faces: Dice, kinds: KindsTold = []): void {
  const { position } = keeper;
  const move = rollOf(faces, kinds);
  const tried = position.try(move);
  if (!tried.ok && tried.reason.code === 'which-kinds')
    return keeper.jot({ faces, kinds }, kindQuestion(position, faces, kinds).question);
  const rolled = tried.ok && tried.events.find((event) => event.type === 'roll');
  keeper.act([rolled && rolled.kinds ? { type: 'roll', faces, kinds: rolled.kinds } : move]);
}
