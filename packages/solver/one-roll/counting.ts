import { seededDice, sorted, sum } from '../../engine/index.ts';
import type { Rules } from '../../language/index.ts';
import { shareMargin, unseen } from '../margin.ts';
import type { ByDice, Chance } from '../results.ts';
import { upTo } from '../rolls.ts';
import { rollsOnce } from '../traits.ts';
import { during, type Work } from '../work.ts';
import { verdictOn, type Verdict } from './verdict.ts';
import { allWays, areEven, chanceOf, commonFactor, outcomesOf, thrower } from './ways.ts';

/** Patterns looked for in all the rolls of one number of dice; past it the rolls are sampled. */
const MOST_LOOKS = 400_000;
const MOST_ROLLS = 20_000;
const LOOKS_PER_SLICE = 600;

/** Something that a roll does or does not do. */
export interface Test {
  readonly passes: (verdict: Verdict) => boolean | undefined;
  /** Whether it may be otherwise later in the game. */
  readonly varies: boolean;
}

/** All the dice, or as many of them as a cup holds. */
export const fullRoll = ({ dice, kinds }: Rules): number =>
  kinds ? Math.min(dice, sum(kinds.map(({ count }) => count))) : dice;

/** The numbers of dice that can come to be rolled. Of dice that differ, it matters which are left. */
export function diceRolled(rules: Rules): number[] {
  const { kinds, together, keeping, diceToRoll, fewestDice } = rules;
  const setsAside = !rollsOnce(rules) && !together && keeping !== 'all or none' && !rules.tiles;
  const fewest = fewestDice?.kind === 'number' && !setsAside ? Math.max(1, fewestDice.value) : 1;
  return !kinds && (diceToRoll ?? setsAside)
    ? upTo(rules.dice + 1).slice(Math.min(fewest, rules.dice))
    : [fullRoll(rules)];
}

export function sampled(hits: bigint, trials: bigint): Chance {
  const chance = chanceOf(hits, trials);
  const count = Number(trials);
  return { ...chance, error: Math.max(unseen(count), shareMargin(chance.value, count)) };
}

/** Where throws are not equally likely there is no count to keep, so it is in its lowest terms. */
export function counted(rules: Rules, ways: bigint, of: bigint): Chance {
  const common = areEven(rules) ? 1n : commonFactor(of, ways);
  return chanceOf(ways / common, of / common);
}

export const flagged = (rules: Rules, chance: Chance, varies: boolean): Chance =>
  varies || rules.cup ? { ...chance, atStart: true } : chance;

/** The chance that a roll of so many dice passes each test. One that gives undefined leaves the roll out. */
function* countRolls(rules: Rules, dice: number, tests: readonly Test[]): Work<Chance[]> {
  const most = Math.max(500, Math.min(MOST_ROLLS, Math.floor(MOST_LOOKS / tests.length)));
  const outcomes = yield* outcomesOf(rules, dice, most);
  const [length, random, throwing] = [
    outcomes?.length ?? most,
    seededDice(`odds ${dice}`),
    thrower(rules),
  ];
  const [hits, left] = [tests.map(() => 0n), tests.map(() => 0n)];
  // Where only some keeps are allowed, every keep has to be worked out.
  const looks = tests.length + ((rules.together ?? rules.keepGuards[0]) ? 2 ** dice : 0);
  for (let at = 0; at < length; at++) {
    const { faces, ways } = outcomes?.[at] ?? { faces: throwing(dice, random), ways: 1n };
    const verdict = verdictOn(rules, sorted(faces));
    tests.forEach(({ passes }, test) => {
      const passed = passes(verdict);
      if (passed) hits[test]! += ways;
      else if (passed === undefined) left[test]! += ways;
    });
    if (at % Math.ceil(LOOKS_PER_SLICE / (looks + 3)) === 0) yield at / length;
  }
  const all = outcomes ? allWays(outcomes) : BigInt(most);
  return tests.map(({ varies }, test) => {
    const [ways, of] = [hits[test]!, all - left[test]! || 1n];
    return flagged(rules, outcomes ? counted(rules, ways, of) : sampled(ways, of), varies);
  });
}

/** For each test, its chance by each of these numbers of dice. */
export function* chancesOf(
  rules: Rules,
  sizes: readonly number[],
  tests: readonly Test[],
): Work<ByDice[]> {
  const rows: [dice: number, chances: Chance[]][] = [];
  for (const dice of tests[0] ? sizes : []) {
    const [from, to] = [rows[0] ? ((dice - 1) / rules.dice) ** 3 : 0, (dice / rules.dice) ** 3];
    rows.push([dice, yield* during(from, to, countRolls(rules, dice, tests))]);
  }
  return tests.map((_, at) => Object.fromEntries(rows.map(([dice, all]) => [dice, all[at]!])));
}
