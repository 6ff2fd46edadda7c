import { choices, sorted, without, type Dice } from './dice.ts';
import { scopeOf } from './evaluate.ts';
import { whyNotRollOn, whyNotThese } from './guards.ts';
import { mayHold } from './hand.ts';
import { joined, labels, parted } from './kinds.ts';
import { scoringKeeps, type Keep } from './lines.ts';
import { sharesAFace, type Throw } from './pattern.ts';
import type { Program } from './program.ts';
import type { Reason } from './reason.ts';
import { linesOf } from './scoring.ts';
import type { Pile, State } from './state.ts';

/** Whether only dice that score may be kept, so that keeping them all makes hot dice. */
export const keepsScoringDice = ({ keeping }: Program): boolean =>
  keeping === 'scoring dice' || keeping === 'all scoring dice';

/** Whether no die is ever set aside for good, and the go may be stopped after any roll. */
export const holdsFreely = ({ keeping }: Program): boolean =>
  keeping === 'any dice' || keeping === 'all or none';

export const hasNoChoice = ({ keeping }: Program): boolean => keeping === 'nothing';

export const hasKeepMove = (program: Program): boolean =>
  !hasNoChoice(program) && program.keeping !== 'all or none' && !program.together;

const isWithin = (keep: Keep, keeps: readonly Keep[]): boolean =>
  keeps.some(({ dice }) => dice.length > keep.dice.length && without(dice, keep.dice));

const fullest = (keeps: readonly Keep[]): Keep[] => keeps.filter((keep) => !isWithin(keep, keeps));

/** Narrows the keeps that score, best first, to those that the `keep` setting allows. */
export function allowedKeeps(
  program: Program,
  roll: Throw,
  keeps: readonly Keep[],
): readonly Keep[] {
  if (program.together) return keeps.filter(({ dice }) => dice.length === roll.dice.length);
  if (program.keeping !== 'all scoring dice') return keeps;
  if (program.cup) return fullest(keeps);
  return keeps.filter((keep) => keep.points === keeps[0]!.points || !isWithin(keep, keeps));
}

/** The last roll, for scoring lines to look in. */
export const rollOf = ({ turn }: State): Throw => ({
  dice: turn.loose,
  rolled: turn.rolled,
  first: turn.rolls === 1,
  kept: turn.held,
});

const scoringNow = (state: State): Keep[] =>
  scoringKeeps(linesOf(state.program.scoring), rollOf(state), scopeOf(state));

/** What may be kept of the last roll, where that depends on more than its dice. */
export const keepsNow = (state: State): Keep[] =>
  allowedKeeps(state.program, rollOf(state), scoringNow(state)).filter(
    ({ dice }) => !whyNotThese(state, dice),
  );

/** The dice that a `keep` chooses among. */
export function keepablePile({ program, turn }: State): Pile {
  const loose = { faces: turn.loose, kinds: turn.looseKinds };
  return holdsFreely(program) ? joined({ faces: turn.held, kinds: turn.heldKinds }, loose) : loose;
}

export const keepable = (state: State): Dice => keepablePile(state).faces;

/** Ten dice can offer a thousand keeps, so they are compared in their sorted order. */
export function keepOf({ turn }: State, dice: Dice): Keep | undefined {
  const wanted = sorted(dice);
  return turn.keeps.find(
    (keep) => keep.dice.length === dice.length && keep.dice.every((die, at) => die === wanted[at]),
  );
}

function whyNotScoring(state: State, dice: Dice): Reason {
  const { program, turn } = state;
  const roll = rollOf(state);
  const scoring = scoringNow(state);
  const within = scoring.filter((keep) => without(dice, keep.dice));
  const idle = within
    .map((keep) => without(dice, keep.dice)!)
    .reduce<Dice>((fewest, left) => (left.length < fewest.length ? left : fewest), dice);
  if (!idle.length) {
    const more = allowedKeeps(program, roll, scoring).map((keep) => without(keep.dice, dice));
    return whyNotThese(state, dice) ?? { code: 'keep-more', dice: more.find(Boolean)! };
  }
  const usesIdle = (keep: Keep): boolean => idle.some((face) => keep.dice.includes(face));
  const keeps = fullest(turn.keeps.filter(usesIdle)).map((keep) => keep.dice);
  if (!keeps[0]) return { code: 'not-scoring', dice: idle };
  const lines = linesOf(program.scoring);
  const nearly = lines.find(({ pattern }) => sharesAFace(pattern, { ...roll, dice }))?.name;
  return { code: 'not-scoring', dice: idle, keeps, together: within.some(usesIdle), nearly };
}

export function whyNotKeep(state: State, dice: Dice, lastRoll: boolean): Reason | undefined {
  const { program } = state;
  if (keepOf(state, dice)) return undefined;
  const left = without(keepable(state), dice);
  if (!left) return { code: 'not-rolled', dice };
  if (holdsFreely(program)) {
    const { scoring } = program;
    const inOrder = scoring.kind !== 'hand' || mayHold(scoring, dice);
    return inOrder ? whyNotThese(state, dice) : { code: 'hold-order', dice: scoring.qualify };
  }
  if (!dice.length) return { code: 'keep-some' };
  if (keepsScoringDice(program)) return whyNotScoring(state, dice);
  if (lastRoll) return left.length ? { code: 'keep-all' } : undefined;
  return program.keeping === 'exactly one die' && dice.length > 1
    ? { code: 'keep-one' }
    : undefined;
}

/** Holding none, or all, of free dice is legal but changes nothing, so it is not offered. */
function offeredFaces(state: State, lastRoll: boolean): Dice[] {
  if (keepsScoringDice(state.program)) return state.turn.keeps.map(({ dice }) => dice);
  const all = choices(keepable(state)).slice(1);
  const useful = holdsFreely(state.program) ? (lastRoll ? [] : all.slice(0, -1)) : all;
  return useful.filter((dice) => !whyNotKeep(state, dice, lastRoll));
}

/** Where dice differ, each choice of kinds is a keep of its own. */
export function offeredKeeps(state: State, lastRoll: boolean): Pile[] {
  const { program } = state;
  if (!hasKeepMove(program)) return [];
  const barred = program.rollGuards[0] && holdsFreely(program) && noHoldLetsRoll(state);
  const offered = offeredFaces(state, lastRoll || !!barred);
  if (!program.kinds) return offered.map((faces) => ({ faces }));
  const among = keepablePile(state);
  const byFaces = new Map(offered.map((faces): [string, Pile[]] => [faces.join(), []]));
  for (const picked of choices(labels(among))) {
    const [pile] = parted(among, picked);
    byFaces.get(sorted(pile.faces).join())?.push(pile);
  }
  return [...byFaces.values()].flat();
}

/** `roll only if` may count the dice that are held, so each number of them is tried. */
const noHoldLetsRoll = (state: State): boolean =>
  keepable(state).every((_, at) =>
    whyNotRollOn({ ...state, turn: { ...state.turn, left: at + 1 } }),
  );
