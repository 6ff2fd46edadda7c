// What one chart takes over from a narrower or a rougher one.
import { leadChance } from '../advice/outlook.ts';
import type { Work } from '../work.ts';
import type { Chart } from './chart.ts';
import type { Side } from './sides.ts';

/** The first chances: those of another chart, or else a guess by the lead. */
export function* seed(chart: Chart, from: Chart | undefined): Work<void> {
  const { all, goal, histories } = chart.sides;
  const { plans, form } = chart.lastTurn.kit;
  const { step } = plans.game;
  const spread = (form.variance * Math.max(1, (goal * step) / form.mean)) / step ** 2 || 1;
  const before = all.map(({ history }) => from?.sides.histories.of(history.counters, history.seat));
  const guess = (side: Side, rival: Side): number => {
    if (!from) return side.level < goal ? leadChance(side.level - rival.level, spread) : 0;
    const back = Math.max(0, rival.level - from.sides.top);
    return from.ended(
      before[side.id]!,
      side.level - back,
      from.sides.at(before[rival.id]!, rival.level),
    );
  };
  for (const rival of all) {
    for (const side of all) {
      if (!histories.meet(side.history, rival.history)) continue;
      const knock = chart.knocking(side.level, rival);
      const knocks = side.level >= goal && side.level - rival.level > chart.band;
      const chance = knocks ? knock : Math.max(knock, guess(side, rival));
      chart.chances[chart.entry(side, rival)] = chance;
      if (chart.hasOrder(side, rival)) chart.chances[chart.entry(side, rival, true)] = chance;
    }
    if (rival.id % 4 === 0) yield 0;
  }
}

/** The largest change from a narrower chart, for each sum of how `remote` two sides are, or less. */
export function* changes(chart: Chart, from: Chart): Work<number[]> {
  const { all } = from.sides;
  const { histories, at } = chart.sides;
  const now = all.map(({ history, level }) =>
    at(histories.of(history.counters, history.seat), level),
  );
  const most = new Float64Array(2 * Math.max(...all.map(({ remote }) => remote)) + 1);
  for (const rival of all) {
    for (const side of all) {
      if (!from.inBand(side, rival)) continue;
      const chance = chart.chances[chart.entry(now[side.id]!, now[rival.id]!)]!;
      const change = Math.abs(chance - from.chances[from.entry(side, rival)]!);
      const remote = side.remote + rival.remote;
      if (change > most[remote]!) most[remote] = change;
    }
    if (rival.id % 4 === 0) yield 1;
  }
  return Array.from(most, (_, remote) => Math.max(...most.subarray(0, remote + 1)));
}
