import type { Dice, Throw } from '../../engine/index.ts';
import type { Chance } from '../results.ts';
import { throwsOf } from '../rolls.ts';
import type { Work } from '../work.ts';
import type { Tree } from './tree.ts';

/** What a final hand is worth; `undefined` stands for a farkle. `leaf` is its index among the leaves. */
type Worth = (hand: Throw | undefined, leaf: number) => number;

export const rootOf = (tree: Tree): number => tree.rolling([], 0)!;

/** The worth of every node under best play. */
export function valuesOf(tree: Tree, worth: Worth): Float64Array {
  const { rolled, edges, children, ways } = tree;
  const throws = throwsOf(tree.rules);
  const values = new Float64Array(rolled.length);
  values[0] = worth(undefined, -1);
  tree.leaves.forEach(({ node, hand }, leaf) => (values[node] = worth(hand, leaf)));
  for (let node = 1; node < values.length; node++) {
    const [from, to] = [edges[node]!, edges[node + 1]!];
    if (from === to) continue;
    let value = rolled[node] ? 0 : -Infinity;
    if (rolled[node]) {
      for (let edge = from; edge < to; edge++) value += ways[edge]! * values[children[edge]!]!;
      value /= throws ** rolled[node]!;
    } else
      for (let edge = from; edge < to; edge++) value = Math.max(value, values[children[edge]!]!);
    values[node] = value;
  }
  return values;
}

/** A player short of dice, as under `one per token`, can stand where the tree does not reach. */
export const holdingBy =
  (tree: Tree, values: Float64Array) =>
  (held: Dice, rolls: number): number =>
    values[tree.rolling(held, rolls) ?? 0]!;

/** The chance of passing through each node, when the best by `values` is always chosen. */
export function flowOf(tree: Tree, values: Float64Array): Float64Array {
  const { rolled, edges, children, ways } = tree;
  const flow = new Float64Array(values.length);
  flow[rootOf(tree)] = 1;
  for (let node = values.length - 1; node > 0; node--) {
    const each = flow[node]! / throwsOf(tree.rules) ** rolled[node]!;
    for (let edge = edges[node]!; each && edge < edges[node + 1]!; edge++) {
      const child = children[edge]!;
      if (rolled[node]) flow[child]! += each * ways[edge]!;
      else if (values[child] === values[node]) {
        flow[child]! += each;
        break;
      }
    }
  }
  return flow;
}

/** The best chance of ending with a hand that passes the test, counted in whole numbers. */
export function* bestChance(tree: Tree, test: (hand: Throw) => boolean): Work<Chance> {
  const { rules, rolled, edges, children, ways } = tree;
  const sides = BigInt(throwsOf(rules));
  // No turn rolls more dice than this, so every division below comes out whole.
  let of = sides ** BigInt(rules.dice * (rules.rolls ?? rules.dice));
  const counts = Array<bigint>(rolled.length).fill(0n);
  for (const { node, hand } of tree.leaves) if (test(hand)) counts[node] = of;
  for (const [node, dice] of rolled.entries()) {
    if (node % 500 === 0) yield node / rolled.length;
    let count = counts[node]!;
    for (let edge = edges[node]!; edge < edges[node + 1]!; edge++) {
      const child = counts[children[edge]!]!;
      if (dice) count += child * BigInt(ways[edge]!);
      else if (child > count) count = child;
    }
    counts[node] = dice ? count / sides ** BigInt(dice) : count;
  }
  let found = counts[rootOf(tree)]!;
  while (of > 1n && found % sides === 0n) [found, of] = [found / sides, of / sides];
  return { ways: found, of, value: Number((found << 64n) / of) / 2 ** 64 };
}
