import {
  firings,
  handPoints,
  linesOf,
  matches,
  qualifiersOf,
  rollCount,
  rollDice,
  seededDice,
  sorted,
  type Box,
  type Throw,
} from '../engine/index.ts';
import type { Rules } from '../language/index.ts';
import { gateForHolding } from './gate.ts';
import { openingFor } from './staging.ts';
import { treeFits, treeOf } from './hands/tree.ts';
import { bestChance } from './hands/values.ts';
import { shareMargin, unseen } from './margin.ts';
import { lineThatDoes, reactionsOf, surely } from './reactions.ts';
import type { Aim, ByDice, Chance, Odds } from './results.ts';
import { rollsOf, throwsOf, upTo } from './rolls.ts';
import { during, type Work } from './work.ts';

/** Patterns looked for in all the rolls of one number of dice; past it the rolls are sampled. */
const MOST_LOOKS = 400_000;
const MOST_ROLLS = 20_000;
const LOOKS_PER_SLICE = 600;

/** A chance in its lowest terms: "5/9". */
export function fraction({ ways, of }: Chance): string {
  let [common, rest] = [of, ways];
  while (rest) [common, rest] = [rest, common % rest];
  return of === common ? `${ways / common}` : `${ways / common}/${of / common}`;
}

/** How many rolls of so many dice pass each of the tests, which take about `looks` pattern matches. */
function* countRolls(
  rules: Rules,
  dice: number,
  looks: number,
  tests: (roll: Throw) => boolean[],
): Work<Chance[]> {
  const most = Math.max(500, Math.min(MOST_ROLLS, Math.floor(MOST_LOOKS / looks)));
  const rolls = rollCount(rules.sides, dice) <= most ? rollsOf(rules, dice) : undefined;
  const [length, random] = [rolls?.length ?? most, seededDice(`odds ${dice}`)];
  const counts: number[] = [];
  for (let at = 0; at < length; at++) {
    const roll = rolls?.[at] ?? { dice: sorted(rollDice(rules, dice, random)), ways: 1 };
    tests({ dice: roll.dice, rolled: dice, first: dice === rules.dice }).forEach((passed, test) => {
      counts[test] = (counts[test] ?? 0) + (passed ? roll.ways : 0);
    });
    if (at % Math.ceil(LOOKS_PER_SLICE / looks) === 0) yield at / length;
  }
  const of = rolls ? throwsOf(rules) ** dice : most;
  return counts.map((ways) => {
    const value = ways / of;
    const error = Math.max(unseen(of), shareMargin(value, of));
    return { ways: BigInt(ways), of: BigInt(of), value, ...(!rolls && { error }) };
  });
}

/** The numbers of dice that can come to be rolled. */
function diceRolled({ dice, keeping, rolls, diceToRoll }: Rules): number[] {
  const fewer = diceToRoll || (keeping !== 'nothing' && rolls !== 1);
  return fewer ? upTo(dice).map((at) => at + 1) : [dice];
}

/** Whether the roll holds each scoring line. `readRoll` would also work out every keep, of a thousand. */
export function linesIn({ scoring }: Rules, roll: Throw): boolean[] {
  const found = (nothingScores: boolean): boolean[] =>
    linesOf(scoring).map(({ pattern }) => matches(pattern, roll, nothingScores).length > 0);
  const plain = found(false);
  return plain.includes(true) ? plain : found(true);
}

export function* rollOdds(rules: Rules): Work<Pick<Odds, 'farkle' | 'lines' | 'triggers'>> {
  const lines = linesOf(rules.scoring);
  const triggers = reactionsOf(rules).filter(({ on }) => on.kind === 'roll' || on.kind === 'each');
  const tests = (roll: Throw): boolean[] => {
    const found = linesIn(rules, roll);
    const fired = firings(rules, 'roll', roll);
    const farkle = (lines.length > 0 && !found.includes(true)) || surely(fired, 'farkle');
    return [farkle, ...found, ...triggers.map((each) => fired.some(({ rule }) => rule === each))];
  };
  const looks = lines.length + triggers.length;
  const rows: [dice: number, chances: Chance[]][] = [];
  for (const dice of looks ? diceRolled(rules) : []) {
    const [from, to] = [((dice - 1) / rules.dice) ** 3, (dice / rules.dice) ** 3];
    rows.push([dice, yield* during(from, to, countRolls(rules, dice, looks, tests))]);
  }
  const column = (at: number): ByDice =>
    Object.fromEntries(rows.map(([dice, chances]) => [dice, chances[at]!]));
  return {
    farkle: lines.length || lineThatDoes(rules, 'farkle') ? column(0) : {},
    lines: lines.map(({ name, line }, at) => ({ name, line, by: column(1 + at) })),
    triggers: triggers.map(({ line }, at) => ({ line, by: column(1 + lines.length + at) })),
  };
}

function* aimOdds(rules: Rules, tests: readonly ((hand: Throw) => boolean)[]): Work<Aim[]> {
  if (!tests.length) return [];
  const all = (hand: Throw): boolean[] => tests.map((test) => test(hand));
  const rolls = yield* during(0, 0.2, countRolls(rules, rules.dice, tests.length, all));
  const held = gateForHolding(rules, openingFor(rules, 1).turn.mostRolls || undefined);
  const tree = held && treeFits(held) ? yield* during(0.2, 0.7, treeOf(held)) : undefined;
  const aims: Aim[] = [];
  for (const [at, test] of tests.entries()) {
    const [from, to] = [at, at + 1].map((done) => 0.7 + (0.3 * done) / tests.length);
    aims.push({
      roll: rolls[at]!,
      ...(tree && { turn: yield* during(from!, to!, bestChance(tree, test)) }),
    });
  }
  return aims;
}

export const qualifies =
  ({ scoring }: Rules) =>
  ({ dice }: Throw): boolean =>
    scoring.kind === 'hand' && handPoints(scoring, dice) !== undefined;

export const fits =
  ({ options }: Box) =>
  (hand: Throw): boolean =>
    options.some(({ pattern = [] }) => matches(pattern, hand).length > 0);

export const patternedBoxes = ({ scoring }: Rules): Box[] =>
  scoring.kind === 'sheet'
    ? scoring.boxes.filter(({ options }) => options.some(({ pattern }) => pattern))
    : [];

/** The odds of these rules, as counts of equally likely throws. */
export function* odds(rules: Rules): Work<Odds> {
  const { scoring } = rules;
  const patterned = patternedBoxes(rules);
  const tests = qualifiersOf(scoring).length ? [qualifies(rules)] : patterned.map(fits);
  const split = tests.length ? 0.1 : 1;
  const rolled = yield* during(0, split, rollOdds(rules));
  const aims = yield* during(split, 1, aimOdds(rules, tests));
  const chances = [...rolled.lines, ...rolled.triggers].flatMap(({ by }) => Object.values(by));
  return {
    exact: [...chances, ...aims.map(({ roll }) => roll)].every(({ error }) => error === undefined),
    ...rolled,
    ...(scoring.kind === 'hand' && aims[0] && { qualify: aims[0] }),
    boxes: patterned.map(({ name }, at) => ({ name, ...aims[at]! })),
  };
}
