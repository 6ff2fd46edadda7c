// Which dice a pattern can stand for. It works from the pattern, never from a list of all rolls.
import {
  alike,
  distinct,
  effectsOf,
  leadingFace,
  matches,
  sorted,
  valueOfFace,
  type Alternative,
  type Dice,
  type FaceValues,
  type Group,
} from '../../engine/index.ts';
import type { Rules } from './rules.ts';

/** Whether this many dice can be rolled at once. */
export function canRoll(rules: Rules, size: number, firstRoll?: boolean): boolean {
  const fewer =
    !!(rules.diceToRoll ?? rules.cup) ||
    effectsOf(rules).some(({ kind }) => kind === 'set dice left') ||
    !(firstRoll || rules.keeping === 'nothing' || rules.rolls === 1);
  return size === rules.dice || (fewer && size > 0 && size < rules.dice);
}

export const mayRollHotDice = ({ hotDice, rolls }: Rules): boolean => hotDice && rolls !== 1;

/** The ways to give groups their faces, the lowest first. Groups of a size take theirs in order. */
export function* fillings(groups: readonly Group[], faces: Dice): Generator<Dice> {
  const named = groups.filter(({ face }) => face !== undefined);
  const open = groups.filter(({ face }) => face === undefined);
  const free = faces.filter((face) => !named.some((group) => group.face === face));
  function* fill(picked: number[]): Generator<Dice> {
    const group = open[picked.length];
    if (!group) {
      const filled = open.map(({ size }, at) => ({ size, face: free[picked[at]!] }));
      return yield [...named, ...filled].flatMap(({ size, face }) => alike(size, face!));
    }
    const twins = open.slice(picked.length).filter(({ size }) => size === group.size).length;
    const from = open[picked.length - 1]?.size === group.size ? picked.at(-1)! + 1 : 0;
    const left = [...free.keys()].filter((at) => at >= from && !picked.includes(at));
    for (const at of left.slice(0, Math.max(0, left.length - twins + 1)))
      yield* fill([...picked, at]);
  }
  if (faces.length - free.length === named.length && open.length <= free.length) yield* fill([]);
}

export const facesOf = (rules: Rules): Dice => distinct(sorted(rules.sides));

/** Of faces that have the same value, one stands for all. */
export function runs(length: number, faces: Dice, values?: FaceValues): Dice[] {
  const counting = faces.filter(
    (face) => typeof face === 'number' || Object.hasOwn(values ?? {}, face),
  );
  const dice = [...new Map(counting.map((face) => [valueOfFace(face, values), face])).values()];
  const found = matches([{ kind: 'run', length, values }], { dice, rolled: 0, first: false });
  return found.map((match) => match.dice);
}

const MOST_TOTALS = 2000;
const totals = /* @__PURE__ */ new WeakMap<Rules, Set<number>[]>();

/** By the number of dice. Faces so far apart that their totals are too many are not listed. */
function totalsOf(rules: Rules): Set<number>[] {
  const { sides, dice, values } = rules;
  const known = totals.get(rules) ?? [new Set([0])];
  totals.set(rules, known);
  for (let last; known.length <= dice && (last = known.at(-1)!).size < MOST_TOTALS;)
    known.push(
      new Set([...last].flatMap((total) => sides.map((face) => total + valueOfFace(face, values)))),
    );
  return known;
}

/** Whether the dice can ever show it: in one roll, or else in a whole hand. */
export function canOccur(shape: Alternative, rules: Rules, inHand: boolean): boolean {
  const { inDice, firstRoll } = shape;
  if (inDice !== undefined && !canRoll(rules, inDice, firstRoll)) return false;
  const most = (!inHand && inDice) || rules.dice;
  switch (shape.kind) {
    case 'groups': {
      const size = shape.groups.reduce((all, group) => all + group.size, 0);
      return size > 0 && size <= most && !fillings(shape.groups, facesOf(rules)).next().done;
    }
    case 'run':
      return shape.length <= most && runs(shape.length, facesOf(rules), rules.values).length > 0;
    case 'total':
      return alike(most, 0).some(
        (_, less) =>
          (!less ||
            (inHand ? rules.diceToRoll : !inDice && canRoll(rules, most - less, firstRoll))) &&
          (totalsOf(rules)[most - less]?.has(shape.total) ?? true),
      );
    case 'no score':
      return true;
  }
}

/** The faces that `face` can stand for, when the dice show this. */
export function leadingFaces(shape: Alternative, rules: Rules): Dice {
  const faces = facesOf(rules);
  if (shape.kind === 'run')
    return runs(shape.length, faces, rules.values).map((run) => leadingFace(run, rules.values));
  if (shape.kind !== 'groups') return faces;
  const worth = (face: Dice[number]): number => valueOfFace(face, rules.values);
  const largest = shape.groups.filter(({ size }) => size === shape.groups[0]!.size);
  const named = largest.flatMap(({ face }) => face ?? []);
  const free = faces.filter((face) => !shape.groups.some((group) => group.face === face));
  const open = largest.length - named.length;
  // Of several groups as large, the highest leads; words are all worth the same.
  const byWorth = [...free].sort((a, b) => worth(a) - worth(b));
  const least = Math.max(...named.map(worth), open ? worth(byWorth[open - 1] ?? 0) : 0);
  return [...named, ...(open ? free : [])].filter((face) => worth(face) >= least);
}
