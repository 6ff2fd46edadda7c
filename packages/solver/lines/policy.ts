import {
  bankStake,
  mover,
  readRoll,
  rollLimit,
  type Dice,
  type Player,
  type State,
} from '../../engine/index.ts';
import { forPoints, outlookOf, type Form, type Outlook } from '../advice/outlook.ts';
import { adviceOf, adviseKnock, recent, withTieBreak, type Policy } from '../advice/ranking.ts';
import { causes, changesTotal, pointsSign } from '../aims.ts';
import { whyNotPosition } from '../exactness.ts';
import { rowsFor } from './choices.ts';
import type { Duel } from './duel.ts';
import { farkleCosts, weighCosts } from './farkles.ts';
import { bankable, freeFrom, guardsTotal } from './guards.ts';
import { duelObstacle, EFFORT_PER_TURN, type Kit } from './kit.ts';
import { menuAt } from './menus.ts';
import { weighMoves } from './moves.ts';
import { standOf } from './plan.ts';
import { Table } from './table.ts';

/** Tables reach this many rows past the cut-off, so that one serves a whole turn as a rule. */
const SPARE_ROWS = 64;

/** Past the target only the difference matters, so both totals are moved back into the duel's range. */
function raceBy(duel: Duel, state: State): Form['race'] {
  const { step } = duel.race.plan;
  return (total: number, melded: boolean, rival: Player): number => {
    const back = Math.max(0, Math.max(mover(state).total, rival.total) - duel.goal * step);
    const placeOf = (points: number, on: boolean): number =>
      duel.placeOf(Math.max(0, Math.floor((points - back) / step)), on);
    const [place, other] = [
      placeOf(total, melded),
      Math.min(duel.span, placeOf(rival.total, rival.melded)),
    ];
    return 1 - duel.chance(other, Math.min(duel.span, place));
  };
}

/** Plays each turn exactly for what the outlook makes of its endings, as far ahead as the effort allows. */
export function linesPolicy(kit: Kit, duel?: Duel, effort = EFFORT_PER_TURN): Policy {
  const ahead = Math.min(kit.cut.rows, Math.max(200, Math.floor(effort / kit.plans.game.effort)));
  const { rules } = kit.plans.game.menus;
  const obstacle = duelObstacle(rules, kit);
  // Advice that is rough anyway looks half as far: one turn in some 300,000 could get there.
  const usual = obstacle && effort < Infinity ? Math.min(ahead, kit.cut.rows >> 1) : ahead;
  const { target } = rules.ending;
  const costly = rules.triggers.some(changesTotal);
  const totalMatters = !!guardsTotal(rules) || !!target?.exact;
  const [tables, guards] = [recent<Table>(), recent<{ mayBank: Uint8Array; free: number }>()];
  const formFor = (state: State): Form =>
    duel ? { ...kit.form, race: raceBy(duel, state) } : kit.form;
  const outlookFor = (state: State): Outlook =>
    pointsSign(rules) < 0 ? forPoints(state) : outlookOf(state, formFor(state));

  function tableFor(state: State, outlook: Outlook): Table {
    const last = rollLimit(state) === kit.plans.last.rollLimit;
    const plan =
      outlook.unit === 'turn' ? kit.plans.points : last ? kit.plans.last : kit.plans.game;
    const { total, melded, lead } = bankStake(state, true);
    const reached = Math.max(0, state.turn.points || (state.offer?.points ?? 0)) / plan.step;
    const most =
      (lead === undefined ? usual : ahead) + SPARE_ROWS * (1 + Math.floor(reached / SPARE_ROWS));
    const standing = `${last} ${most} ${melded} ${lead} ${(totalMatters || lead !== undefined) && total}`;
    const { times, streaks } = mover(state);
    const record = costly && [total, ...times, '', ...streaks].join();

    return tables(`${outlook.unit} ${outlook.key} ${standing} ${record}`, () => {
      const { mayBank, free } = guards(standing, () => {
        const allowed = bankable(rules, plan, { total, melded, lead }, most + 1);
        return { mayBank: allowed, free: freeFrom(plan, allowed) };
      });
      const worth = withTieBreak(state, outlook);
      const room = target?.exact ? Math.floor((target.points - total) / plan.step) + 1 : Infinity;
      let rows = Math.max(1, Math.min(most, room));
      const banked = new Float64Array(rows + 1);
      for (let row = 0; row <= rows; row++) {
        banked[row] = worth(row * plan.step);
        if (outlook.unit !== 'turn' && row >= free && banked[row]! > 1 - 1e-11) rows = row;
      }
      const nothing = worth(0);
      const costs = costly && outlook.unit !== 'round' ? farkleCosts(state, plan) : undefined;
      return new Table(plan).fill({
        rows,
        beyond: rows === room ? nothing : banked[rows]!,
        banked,
        mayBank,
        nothing,
        counted: 'nothing',
        costly: weighCosts(costs, worth),
        insure: undefined,
        banksBelow: undefined,
      });
    });
  }

  const solved = !!duel && duel.error < 1 && ahead === kit.cut.rows && !obstacle;
  return {
    advise(state) {
      const { phase } = state.turn;
      if (phase === 'knock') return adviseKnock(state, formFor(state));
      if (phase === 'rival' || phase === 'tie') return undefined;
      const outlook = outlookFor(state);
      const worths = weighMoves(state, tableFor(state, outlook), withTieBreak(state, outlook));
      return adviceOf(
        state,
        outlook.unit,
        solved && !whyNotPosition(state, kit.plans.game.step),
        worths,
      );
    },
    luck(state, faces, unit) {
      const outlook = outlookFor(state);
      if (outlook.unit !== unit) return 0;
      return pointsSign(rules) * luckOf(state, tableFor(state, outlook), faces);
    },
  };
}

/** Reads the roll just as the table does, so that it is 0 on average whatever rules were left out. */
function luckOf({ rules, turn }: State, table: Table, faces: Dice): number {
  const { plan, stakes, value } = table;
  const row = Math.min(stakes.rows, Math.floor(Math.max(0, turn.points) / plan.step));
  const expected = table.roll(row, faces.length, turn.rolls);
  const { keeps, farkle, fired } = readRoll(rules, faces, !turn.rolls);
  const wins = fired.some(({ trigger }) => !trigger.fromTime && causes(trigger, 'win'));
  const menu = menuAt(plan.menus, faces.length, !turn.rolls);
  if (wins && plan.rolls[menu]!.wins) return 1 - expected;
  if (farkle) {
    const { chance = 0, worth = 0 } = stakes.costly?.[menu] ?? {};
    return stakes.nothing + (worth - chance * stakes.nothing) / plan.rolls[menu]!.farkle - expected;
  }
  const worths = keeps.map(({ points, dice }) => {
    const cell = (row + rowsFor(Math.max(0, points), plan.step)) * plan.width;
    const stand = standOf(plan, faces.length - dice.length, turn.rolls + 1);
    return value[Math.min(cell + stand, stakes.rows * plan.width)]!;
  });
  return Math.max(...worths) - expected;
}
