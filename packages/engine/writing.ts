// What a score pad may be told in place of the dice.
import { actionNamed } from './actions.ts';
import { appraise } from './appraise.ts';
import { boxValues, valuesPaid } from './box-values.ts';
import { distinct } from './dice.ts';
import { whyNotPass } from './guards.ts';
import { whyNot } from './legality.ts';
import type { Move } from './move.ts';
import { BEFORE_FARKLE, CORRECTION } from './projection.ts';
import type { Reason } from './reason.ts';
import { isReady, qualifiersOf, type Claim } from './scoring.ts';
import { boxNamed, boxOffer, takes } from './sheet.ts';
import { isOpen, mover, seatOf, type State } from './state.ts';
import { hasFarkles } from './traits.ts';
import { missedByWriting } from './unwritten.ts';
import { badgesOf } from './view.ts';

/** A way for a go to end, other than with its points. */
export type Outcome =
  | { readonly name: 'zero' | 'no score'; readonly move: Move }
  /** `dice` is set where some rule cares how many were rolled. */
  | { readonly name: 'farkle'; readonly move: Move; readonly dice?: number }
  /** A farkle after this action, which needs the points that were then at stake. */
  | { readonly name: 'farkle after'; readonly action: string; withPoints(points: number): Move };

export interface Writing {
  /** Whether some lines that bear on the score are applied only if the dice are told. */
  readonly diceFirst: boolean;
  /** Those that may be written in now. */
  readonly boxes?: readonly string[];
  /** Absent where a go is written in a box. */
  readonly amount?: {
    readonly mayBeNegative: boolean;
    /** What the turn has to reach, as the reason against the least of turns. */
    readonly least?: Reason & { readonly needed: number };
    /** Steps that suit the game: 50, 100, 500 and 1,000 where a single die pays 50. */
    readonly steps: readonly number[];
    /** The usual way for a turn to bring nothing. */
    readonly blank: Outcome;
  };
  /** The other ways. */
  readonly outcomes: readonly Outcome[];
}

const farkle = (dice?: number): Outcome => ({
  name: 'farkle',
  move: dice ? { type: 'farkle', dice } : { type: 'farkle' },
  dice,
});

/** Undefined where only the dice themselves can be told. */
export function writing(state: State): Writing | undefined {
  const { program } = state;
  const { scoring, rules, sides } = program;
  const missed = missedByWriting(program);
  if (missed === 'result') return undefined;
  const diceFirst = missed === 'working';
  const lines = scoring.kind === 'lines';
  const sizes = distinct(rules.flatMap(({ on }) => (on.kind === 'farkle' && on.dice) || []));
  const outcomes = [...(hasFarkles(program) && !lines ? [undefined] : []), ...sizes].map(farkle);
  const { action, move } = BEFORE_FARKLE;
  if (actionNamed(program, action))
    outcomes.push({ name: 'farkle after', action, withPoints: move });
  if (scoring.kind === 'sheet') {
    const ready = scoring.boxes.filter((_, at) => isReady(scoring.boxes, mover(state).boxes, at));
    return { diceFirst, boxes: ready.map(({ name }) => name), outcomes };
  }
  const least = whyNot(state, { type: 'write', points: 1 });
  const unit = Math.min(...sides.map((face) => appraise(program, [face]).best || Infinity));
  const name = qualifiersOf(scoring).length ? 'no score' : 'zero';
  return {
    diceFirst,
    amount: {
      mayBeNegative: !lines,
      least: least && 'needed' in least ? least : undefined,
      steps: unit >= 10 && unit < Infinity ? [1, 2, 10, 20].map((n) => n * unit) : [1, 5, 10, 20],
      blank: lines ? farkle() : { name, move: { type: 'write', points: 0 } },
    },
    outcomes,
  };
}

/** One way to write in a box. */
export interface BoxWay {
  /** Absent for the ordinary way. */
  readonly name?: string;
  /** From the lowest up; absent where there are too many hands to tell. */
  readonly values?: readonly number[];
  withPoints(points: number): Move;
}

/** The ordinary way first, then any other that is open to the player now. */
export function boxWays(state: State, name: string): BoxWay[] {
  const { program } = state;
  const { scoring: sheet } = program;
  const at = sheet.kind === 'sheet' ? boxNamed(sheet, name) : -1;
  if (sheet.kind !== 'sheet' || at < 0) return [];
  const { boxes } = mover(state);
  const box = sheet.boxes[at]!;
  const way = (values: number[] | undefined, claim?: Claim): BoxWay => ({
    name: claim?.name,
    values,
    withPoints: (points) => ({
      type: 'write',
      points,
      box: name,
      ...(claim && { [claim.name]: true }),
    }),
  });
  const claimed = sheet.claims.flatMap((claim) => {
    if (whyNotPass(state, claim.guards)) return [];
    const values = valuesPaid(program, box, claim, (hand) =>
      isOpen(boxes, at) && takes(sheet, at, boxes, hand)
        ? [boxOffer(sheet, boxes, hand, at).points]
        : [],
    );
    return values?.length === 0 ? [] : way(values, claim);
  });
  return [way(boxValues(program, box)), ...claimed];
}

/** What can be corrected for this player, besides their total. */
export function corrections(state: State, name: string): { name: string; move: Move }[] {
  const { counter, badge } = CORRECTION;
  const seat = seatOf(state, name);
  return seat >= 0 && badgesOf(state, seat).includes(badge)
    ? [{ name: counter, move: { type: 'adjust', name, [counter]: true } }]
    : [];
}
