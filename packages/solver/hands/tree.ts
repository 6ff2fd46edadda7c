import {
  choices,
  distinct,
  handPoints,
  holdsFreely,
  mayHold,
  readRoll,
  rollCount,
  sorted,
  type Dice,
  type Throw,
} from '../../engine/index.ts';
import type { Tuned } from '../gate.ts';
import { lineThatDoes } from '../reactions.ts';
import { countsExactly, numbering, rollsOf, upTo } from '../rolls.ts';
import { minds } from '../traits.ts';
import { once, type Work } from '../work.ts';

/**
 * Every way in which a turn that builds one hand can go, with like branches merged. The first node
 * is a farkle. A node's children come before it, and lie between its `edges` entry and the next.
 */
export interface Tree {
  readonly rules: Tuned;
  /** The nodes that end the turn, with one of the hands that does so there. */
  readonly leaves: readonly { readonly node: number; readonly hand: Throw }[];
  /** By node: how many dice are rolled there; 0 for a leaf, or where the player chooses. */
  readonly rolled: Uint8Array;
  readonly edges: Int32Array;
  readonly children: Int32Array;
  /** By edge of a roll: how many throws lead along it. */
  readonly ways: Float64Array;
  /** The node for rolling the rest of the dice, with these held, after so many rolls. */
  rolling(held: Dice, rolls: number): number | undefined;
}

const MOST_BRANCHES = 2_500_000;
/** Each roll of a turn is one call deeper. */
const MOST_ROLLS = 1000;

export function treeFits(rules: Tuned): boolean {
  const { sides, dice, rolls = 1, keeping } = rules;
  const faces = distinct(sides).length;
  // Held dice beside rolled ones number as many as rolls of dice with twice the faces.
  const whole = keeping === 'nothing' || keeping === 'all or none';
  const pairs = whole ? rollCount(sides, dice) : rollCount(upTo(2 * faces), dice);
  const branches =
    keeping === 'at least one die' ? 2 * dice : keeping === 'exactly one die' ? 5 : 3;
  const numbered = countsExactly(rules) && (dice + 1) ** faces < 2 ** 53;
  return numbered && rolls <= MOST_ROLLS && pairs * rolls * branches <= MOST_BRANCHES;
}

interface Held {
  readonly dice: Dice;
  readonly number: number;
}

export const treeOf = once(function* (rules: Tuned): Work<Tree> {
  const { keeping, scoring, rolls: limit = Infinity } = rules;
  const numberOf = numbering(rules);
  const numbered = (dice: Dice): Held => ({ dice, number: numberOf(dice) });
  const farkles = !!lineThatDoes(rules, 'farkle');
  const [mindsFirst, mindsDice] = [minds(rules, 'firstRoll'), minds(rules, 'inDice')];
  /** Final hands with the same key are worth the same, whatever is at stake. */
  const keyOf = ({ dice, first, rolled }: Throw): string =>
    scoring.kind === 'hand' && !scoring.hands
      ? String(handPoints(scoring, dice))
      : [mindsFirst && first, mindsDice && rolled, ...dice].join();

  const leaves: Tree['leaves'][number][] = [];
  const [rolled, edges] = [[0], [0, 0]];
  const [children, ways]: [number[], number[]] = [[], []];
  const merged = new Map<string, number>();
  const add = (key: string, dice: number, to: readonly number[], by: readonly number[]): number => {
    let node = merged.get(key);
    if (node !== undefined) return node;
    merged.set(key, (node = rolled.length));
    rolled.push(dice);
    to.forEach((child, at) => {
      children.push(child);
      ways.push(by[at] ?? 0);
    });
    edges.push(children.length);
    return node;
  };
  const choice = (options: readonly number[]): number => {
    const to = distinct(options).sort((a, b) => a - b);
    return to.length > 1 ? add(to.join(), 0, to, []) : to[0]!;
  };

  /** Nodes by two numbers: some dice, and how far the turn has gone. */
  const memo = (): ((stage: number) => Map<number, number>) => {
    const maps: Map<number, number>[] = [];
    return (stage) => (maps[stage] ??= new Map());
  };
  const [rollings, endings, decisions] = [memo(), memo(), memo()];
  const stageOf = (rolls: number): number => (limit < Infinity ? rolls : 0);

  const ending = (held: Held, roll: Held, first: boolean): number => {
    const known = endings((mindsDice ? 2 * roll.dice.length : 0) + +(mindsFirst && first));
    let node = known.get(held.number + roll.number);
    if (node !== undefined) return node;
    const hand = { dice: sorted([...held.dice, ...roll.dice]), rolled: roll.dice.length, first };
    const fresh = rolled.length;
    known.set(held.number + roll.number, (node = add(`=${keyOf(hand)}`, 0, [], [])));
    if (node === fresh) leaves.push({ node, hand });
    return node;
  };

  const rollLists: (Held & { ways: number; keeps?: Held[] })[][] = [];
  const keepsOf = (dice: Dice): Held[] =>
    choices(dice)
      .filter(({ length }) => (keeping === 'exactly one die' ? length === 1 : length))
      .map(numbered);
  let [effort, slices] = [0, 0];
  const expected =
    (rollCount(upTo(2 * distinct(rules.sides).length), rules.dice) * (rules.rolls ?? 1)) / 100;

  function* rolling(held: Held, rolls: number): Work<number> {
    const size = rules.dice - held.dice.length;
    const first = !rolls;
    const last = rolls + 1 >= limit || keeping === 'nothing';
    const next = rollings(stageOf(rolls + 1));
    const outcomes = new Map<number, number>();
    rollLists[size] ??= rollsOf(rules, size).map((roll) => ({ ...roll, ...numbered(roll.dice) }));
    for (const roll of rollLists[size]) {
      let node: number | undefined;
      if (farkles && readRoll(rules, roll.dice, first).farkle) node = 0;
      else if (last) node = ending(held, roll, first);
      else if (holdsFreely(rules)) {
        const known = decisions(rolls);
        let holding = known.get(held.number + roll.number);
        if (holding === undefined) {
          const options: number[] = [];
          const among = [...held.dice, ...roll.dice];
          for (const dice of keeping === 'all or none' ? [[]] : choices(among).slice(0, -1)) {
            if (scoring.kind === 'hand' && !mayHold(scoring, dice)) continue;
            options.push(next.get(numberOf(dice)) ?? (yield* rolling(numbered(dice), rolls + 1)));
          }
          known.set(held.number + roll.number, (holding = choice(options)));
          effort += 3;
        }
        node = choice([holding, ending(held, roll, first)]);
      } else {
        const options: number[] = [];
        for (const keep of (roll.keeps ??= keepsOf(roll.dice))) {
          const number = held.number + keep.number;
          options.push(
            keep.dice.length === size
              ? ending(held, roll, first)
              : (next.get(number) ??
                  (yield* rolling({ dice: [...held.dice, ...keep.dice], number }, rolls + 1))),
          );
        }
        node = choice(options);
      }
      outcomes.set(node, (outcomes.get(node) ?? 0) + roll.ways);
      if (++effort < 100) continue;
      effort = 0;
      yield Math.min(0.99, ++slices / expected);
    }
    const to = [...outcomes.keys()].sort((a, b) => a - b);
    const by = to.map((child) => outcomes.get(child)!);
    const node = add(`${size}:${to.join()}:${by.join()}`, size, to, by);
    rollings(stageOf(rolls)).set(held.number, node);
    return node;
  }
  yield* rolling(numbered([]), 0);

  return {
    rules,
    leaves,
    rolled: Uint8Array.from(rolled),
    edges: Int32Array.from(edges),
    children: Int32Array.from(children),
    ways: Float64Array.from(ways),
    rolling: (held, rolls) => rollings(stageOf(rolls)).get(numberOf(held)),
  };
});
