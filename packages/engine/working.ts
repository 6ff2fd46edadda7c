// How points came about, for those who are learning to count them.
import type { Expression } from './expression.ts';
import { distinct, sum, without, worth, type Dice } from './dice.ts';
import type { Event } from './event.ts';
import { matches, type Throw } from './pattern.ts';
import { handOf, type State } from './state.ts';

export interface Working {
  readonly about: 'kept dice' | 'turn' | 'hand';
  readonly box?: string;
  readonly answer: number;
  /** The numbers to add, each with the dice that it comes from. */
  readonly terms: readonly { readonly dice: Dice; readonly points: number }[];
  /** The rule lines that it rests on, where the dice do not speak for themselves. */
  readonly lines: readonly string[];
  /** The dice that the hand needed, if it did not qualify. */
  readonly lacks?: Dice;
}

/** The dice whose faces an amount adds up; undefined if it is not such a sum. */
function added(
  amount: Expression,
  all: Dice,
  matched: Dice,
  qualifiers: Dice = [],
): Dice | undefined {
  if (amount.kind === 'sum of') return all.filter((face) => face === amount.face);
  if (amount.kind === '-') {
    const [left, right] = [amount.left, amount.right].map((side) =>
      added(side, all, matched, qualifiers),
    );
    return left && right && without(left, right);
  }
  const sums: Partial<Record<Expression['kind'], Dice>> = {
    sum: matched,
    'sum of all': all,
    'sum of others': without(all, qualifiers),
  };
  return sums[amount.kind];
}

function ofHand({ program: { scoring } }: State, hand: Throw, event: Event): Working[] {
  const { dice } = hand;
  const worked = (answer: number, sums: (Dice | undefined)[], lines: string[]): Working => {
    const counted = sums.find((faces) => faces?.length && sum(faces) === answer);
    const terms = counted?.map((face) => ({ dice: [face], points: worth(face) }));
    return { about: 'hand', answer, terms: terms ?? [{ dice, points: answer }], lines };
  };
  if (scoring.kind === 'sheet' && event.type === 'box') {
    const { options } = scoring.boxes.find(({ name }) => name === event.name)!;
    const sums = options.flatMap(({ pattern, amount }) =>
      (pattern ? matches(pattern, hand) : [hand]).map((match) => added(amount, dice, match.dice)),
    );
    return [{ ...worked(event.points, sums, [event.line]), box: event.name }];
  }
  if (scoring.kind !== 'hand') return [];
  const { amount, qualify } = scoring;
  if (event.type === 'nothing' && event.why === 'not qualified')
    return [{ ...worked(0, [], []), lacks: qualify }];
  return event.type === 'bank'
    ? [worked(event.points, [added(amount, dice, dice, qualify)], [event.line ?? scoring.line])]
    : [];
}

/** The sums behind the events of a move made in this state. */
export function workings(before: State, events: readonly Event[]): Working[] {
  const rolled = events.find((event) => event.type === 'roll');
  // Where there is nothing to keep, the roll is the whole hand.
  const hand = rolled ? { ...handOf(before), dice: rolled.faces } : handOf(before);
  return events.flatMap((event) => {
    if (event.type !== 'keep' || !event.parts[0]) return ofHand(before, hand, event);
    const { parts, points, turnPoints, faces } = event;
    const lines = distinct(parts.flatMap(({ dice, line }) => (dice.length > 1 ? [line] : [])));
    const kept: Working = { about: 'kept dice', answer: points, terms: parts, lines };
    const terms = [
      { dice: [], points: turnPoints - points },
      { dice: faces, points },
    ];
    return turnPoints === points
      ? [kept]
      : [kept, { about: 'turn', answer: turnPoints, terms, lines: [] }];
  });
}
