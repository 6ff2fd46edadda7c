// Where a chart is near its answer, what it lacks changes smoothly from level to level. So turns
// need be worked out only at every few levels, and the entries between them are moved in step.
import type { Kit } from '../lines/kit.ts';
import type { Work } from '../work.ts';
import type { Chart } from './chart.ts';
import type { Side } from './sides.ts';

/** The nodes of a side's history, at or next below it, and next above it. */
interface Span {
  readonly low: number;
  readonly high: number;
}

/** Nodes are about so many to a usual turn's points. */
const NODES_A_TURN = 2.5;

/** How many levels may lie from one node to the next. At 1, a grid is of no use. */
export const strideOf = ({ form, plans }: Kit): number =>
  Math.max(1, Math.floor(form.mean / plans.game.step / NODES_A_TURN));

export class Grid {
  /** By side. */
  readonly #spans: Span[] = [];
  /** The chances from which moves are counted. */
  readonly #before: Float64Array;

  /** Its nodes have every `stride`th level, and the `levels`. */
  constructor(
    readonly chart: Chart,
    stride: number,
    levels: readonly number[],
  ) {
    const { all, goal } = chart.sides;
    this.#before = chart.chances.slice();
    const joins = (low?: Side, high?: Side): boolean =>
      low?.history === high?.history && low!.level + 1 === high!.level;
    // Chances leap at the goal, and at 0 there is nothing to lose.
    const also = new Set([0, 1, goal - 1, ...levels]);
    const nodes = all.filter(
      (side, id) =>
        !joins(all[id - 1], side) ||
        !joins(side, all[id + 1]) ||
        also.has(side.level) ||
        (side.level - goal) % stride === 0,
    );
    nodes.forEach(({ id: low }, nth) => {
      const high = nodes[nth + 1]?.id ?? low + 1;
      for (let id = low; id < high; id++) this.#spans.push({ low, high });
    });
  }

  isNode({ id }: Side): boolean {
    return this.#spans[id]!.low === id;
  }

  /** Moves the sides on either hand of a node, against the same rival. Those below wait for theirs. */
  follow(node: Side, rival: Side): void {
    const { all } = this.chart.sides;
    const { high } = this.#spans[node.id]!;
    const low = this.#spans[node.id - 1]?.low ?? 0;
    const move = this.#moveOf(node, rival);
    for (let id = low + 1; id < node.id; id++) this.#move(all[id]!, rival, move);
    if (high === node.id + 1) return;
    const slope = (this.#moveOf(all[high]!, rival) - move) / (high - node.id);
    for (let id = node.id + 1; id < high; id++)
      this.#move(all[id]!, rival, move + slope * (id - node.id));
  }

  /** Moves every side against the rivals that are no nodes, but for those at an optional top. */
  *followRivals(): Work<void> {
    const { all, top, optional, histories } = this.chart.sides;
    const sides = all.filter(({ level }) => !optional || level < top);
    for (const rival of all.filter((side) => !this.isNode(side))) {
      const { low, high } = this.#spans[rival.id]!;
      const share = (rival.id - low) / (high - low);
      for (const side of sides) {
        if (!histories.meet(side.history, rival.history)) continue;
        const move = this.#moveOf(side, all[low]!);
        this.#move(side, rival, move + share * (this.#moveOf(side, all[high]!) - move));
      }
      if (rival.id % 32 === 0) yield 1;
    }
  }

  #moveOf(side: Side, rival: Side): number {
    const entry = this.chart.entry(side, rival);
    return this.chart.chances[entry]! - this.#before[entry]!;
  }

  #move(side: Side, rival: Side, move: number): void {
    const { chart } = this;
    // A knock at the band's edge must stay one, or the band would be widened for nothing.
    if (side.level >= chart.sides.goal && side.level - rival.level >= chart.band) return;
    const entry = chart.entry(side, rival);
    const knock = chart.knocking(side.level, rival);
    chart.chances[entry] = Math.max(knock, Math.min(1, this.#before[entry]! + move));
  }
}
