import { choices, sorted, without, type Dice } from './dice.ts';
import { mayHold } from './hand.ts';
import { scoringKeeps, type Keep } from './lines.ts';
import { sharesAFace } from './pattern.ts';
import type { Reason } from './reason.ts';
import type { Program } from './program.ts';
import { linesOf } from './scoring.ts';
import { handOf, type State } from './state.ts';

/** Whether only dice that score may be kept, so that keeping them all makes hot dice. */
export const keepsScoringDice = ({ keeping }: Program): boolean =>
  keeping === 'scoring dice' || keeping === 'all scoring dice';

/** Whether held dice may be let go, and the turn stopped after any roll. */
export const holdsFreely = ({ keeping }: Program): boolean => keeping === 'any dice';

export const hasNoChoice = ({ keeping }: Program): boolean => keeping === 'nothing';

const isWithin = (keep: Keep, keeps: readonly Keep[]): boolean =>
  keeps.some(({ dice }) => dice.length > keep.dice.length && without(dice, keep.dice));

const fullest = (keeps: readonly Keep[]): Keep[] => keeps.filter((keep) => !isWithin(keep, keeps));

/** Narrows the keeps that score, best first, to those that the `keep` setting allows. */
export const allowedKeeps = (program: Program, keeps: readonly Keep[]): readonly Keep[] =>
  program.keeping === 'all scoring dice'
    ? keeps.filter((keep) => keep.points === keeps[0]!.points || !isWithin(keep, keeps))
    : keeps;

/** The dice that a `keep` chooses among. */
export const keepable = (state: State): Dice =>
  holdsFreely(state.program) ? handOf(state).dice : state.turn.loose;

/** Ten dice can offer a thousand keeps, so they are compared in their sorted order. */
export function keepOf({ turn }: State, dice: Dice): Keep | undefined {
  const wanted = sorted(dice);
  return turn.keeps.find(
    (keep) => keep.dice.length === dice.length && keep.dice.every((die, at) => die === wanted[at]),
  );
}

function whyNotScoring(state: State, dice: Dice): Reason {
  const { program, turn } = state;
  const roll = { dice: turn.loose, rolled: turn.rolled, first: turn.rolls === 1 };
  const lines = linesOf(program.scoring);
  const within = scoringKeeps(lines, roll).filter((keep) => without(dice, keep.dice));
  const idle = within
    .map((keep) => without(dice, keep.dice)!)
    .reduce<Dice>((fewest, left) => (left.length < fewest.length ? left : fewest), dice);
  if (!idle.length) {
    const more = turn.keeps.map((keep) => without(keep.dice, dice)).find(Boolean);
    return { code: 'keep-more', dice: more! };
  }
  const usesIdle = (keep: Keep): boolean => idle.some((face) => keep.dice.includes(face));
  const keeps = fullest(turn.keeps.filter(usesIdle)).map((keep) => keep.dice);
  if (!keeps[0]) return { code: 'not-scoring', dice: idle };
  const nearly = lines.find(({ pattern }) => sharesAFace(pattern, { ...roll, dice }))?.name;
  return { code: 'not-scoring', dice: idle, keeps, together: within.some(usesIdle), nearly };
}

export function whyNotKeep(state: State, dice: Dice, lastRoll: boolean): Reason | undefined {
  const { program } = state;
  const among = keepable(state);
  if (keepOf(state, dice)) return undefined;
  const left = without(among, dice);
  if (!left) return { code: 'not-rolled', dice };
  if (holdsFreely(program)) {
    const { scoring } = program;
    const inOrder = scoring.kind !== 'hand' || mayHold(scoring, dice);
    return inOrder ? undefined : { code: 'hold-order', dice: scoring.qualify };
  }
  if (!dice.length) return { code: 'keep-some' };
  if (keepsScoringDice(program)) return whyNotScoring(state, dice);
  if (lastRoll) return left.length ? { code: 'keep-all' } : undefined;
  return program.keeping === 'exactly one die' && dice.length > 1
    ? { code: 'keep-one' }
    : undefined;
}

/** Holding none, or all, of free dice is legal but changes nothing, so it is not offered. */
export function offeredKeeps(state: State, lastRoll: boolean): Dice[] {
  if (keepsScoringDice(state.program)) return state.turn.keeps.map(({ dice }) => dice);
  const among = keepable(state);
  const all = choices(among).slice(1);
  const useful = holdsFreely(state.program) ? (lastRoll ? [] : all.slice(0, -1)) : all;
  return useful.filter((dice) => !whyNotKeep(state, dice, lastRoll));
}
