import { bankable, freeFrom } from '../lines/guards.ts';
import { Table } from '../lines/table.ts';
import type { Chart } from './chart.ts';
import { coverOf } from './insurance.ts';
import type { TurnTable } from './last-turn.ts';
import type { Position } from './position.ts';

/** Where nothing else tells two endings apart, as in a lost cause, the points still do. */
const TIE_BREAK = 1e-17;

/** A turn before the last round, in which every move is ranked aright up to the row `reached`. */
export function turnTable(chart: Chart, { mover, rival, first }: Position, reached = 0): TurnTable {
  const { rules, plans, cut } = chart.lastTurn.kit;
  const plan = plans.game;
  const { level, history } = mover;
  const nothing = chart.ended(mover.idle, level, rival, first);
  const costly = plan.rolls.map(() => ({ chance: 0, worth: 0 }));
  const atBest = plan.rolls.map(({ farkle }) => 1 - farkle);
  for (const { menu, chance, ...end } of mover.farkles) {
    const worth = chance * chart.ended(end.history, end.level, rival, first && end.level === level);
    atBest[menu]! += worth;
    if (end.history === mover.idle && end.level === level) continue;
    costly[menu]!.chance += chance;
    costly[menu]!.worth += worth;
  }

  const { exact } = rules.target!;
  const past = exact ? chart.sides.goal + 1 - level : Infinity;
  const most = Math.min(past, reached + cut.rows + 2 * plan.reach);
  const standing = { total: level * plan.step, onBoard: history.onBoard };
  const mayBank = bankable(rules, plan, standing, most);
  const least = level + Math.max(reached + plan.reach, freeFrom(plan, mayBank));
  const sure = chart.sureFrom(Math.max(...atBest), mover, rival, least, level + most) - level;
  const rows = exact ? most : Math.min(most, sure + plan.reach);
  const banked = new Float64Array(rows + 1).fill(nothing);
  chart.banks(mover, rival, rows === past ? rows - 1 : rows, banked);
  const table = new Table(plan).fill({
    rows,
    beyond: banked[rows]!,
    banked: banked.map((worth, row) => worth + TIE_BREAK * row * plan.step),
    mayBank,
    nothing,
    counted: exact ? 'both' : 'nothing',
    costly,
    gamble: undefined,
  });

  const insured = (row: number, rolls: number): number =>
    table.roll(row, plan.dice, rolls) + coverOf(chart, mover, rival, row);
  const covered = (points: number, rolls: number): number => {
    const at = Math.min(rows, points / plan.step);
    const below = insured(Math.floor(at), rolls);
    return below + (at % 1) * (insured(Math.ceil(at), rolls) - below);
  };
  return { table, covered };
}
