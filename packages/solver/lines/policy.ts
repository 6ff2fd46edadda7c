import { mover, type Dice, type State } from '../../engine/index.ts';
import { forPoints, outlookOf, type Form, type Outlook } from '../advice/outlook.ts';
import { adviceOf, adviseKnock, withTieBreak, type Policy } from '../advice/ranking.ts';
import { reading } from '../bridge/scoring.ts';
import { mostRolls, pastOf, pointsAtStake, questionIn, standingOf } from '../bridge/state.ts';
import { whyNotPosition } from '../exactness.ts';
import { changesTotal, surely } from '../model/index.ts';
import { recent } from '../remembered.ts';
import { rowsFor } from './choices.ts';
import type { Duel } from './duel.ts';
import { farkleCosts, weighCosts } from './farkles.ts';
import { bankable, freeFrom } from './guards.ts';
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
  return (total, onBoard, rival) => {
    const back = Math.max(0, Math.max(mover(state).total, rival.total) - duel.goal * step);
    const placeOf = (points: number, on: boolean): number =>
      duel.placeOf(Math.max(0, Math.floor((points - back) / step)), on);
    const [place, other] = [
      placeOf(total, onBoard),
      Math.min(duel.span, placeOf(rival.total, rival.onBoard)),
    ];
    return 1 - duel.chance(other, Math.min(duel.span, place));
  };
}

/** Plays each turn exactly for what the outlook makes of its endings, as far ahead as the effort allows. */
export function linesPolicy(kit: Kit, duel?: Duel, effort = EFFORT_PER_TURN): Policy {
  const ahead = Math.min(kit.cut.rows, Math.max(200, Math.floor(effort / kit.plans.game.effort)));
  const { model } = kit.plans.game.menus;
  const obstacle = duelObstacle(model, kit);
  // Advice that is rough anyway looks half as far: one turn in some 300,000 could get there.
  const usual = obstacle && effort < Infinity ? Math.min(ahead, kit.cut.rows >> 1) : ahead;
  const { target } = model.ending;
  const costly = model.reactions.some(changesTotal);
  const totalMatters = !!model.banking.onTotal || !!target?.exact;
  const [tables, guards] = [recent<Table>(), recent<{ mayBank: Uint8Array; free: number }>()];
  const formFor = (state: State): Form =>
    duel ? { ...kit.form, race: raceBy(duel, state) } : kit.form;
  const outlookFor = (state: State): Outlook =>
    model.sign < 0 ? forPoints(model) : outlookOf(model, state, formFor(state));

  function tableFor(state: State, outlook: Outlook): Table {
    const last = mostRolls(state) === kit.plans.last.rollLimit;
    const plan =
      outlook.unit === 'turn' ? kit.plans.points : last ? kit.plans.last : kit.plans.game;
    const { total, onBoard, lead } = standingOf(state);
    const reached = pointsAtStake(state) / plan.step;
    const most =
      (lead === undefined ? usual : ahead) + SPARE_ROWS * (1 + Math.floor(reached / SPARE_ROWS));
    const standing = `${last} ${most} ${onBoard} ${lead} ${(totalMatters || lead !== undefined) && total}`;
    const record = costly && `${total} ${pastOf(state)}`;

    return tables(`${outlook.unit} ${outlook.key} ${standing} ${record}`, () => {
      const { mayBank, free } = guards(standing, () => {
        const allowed = bankable(model, plan, { total, onBoard, lead }, most + 1);
        return { mayBank: allowed, free: freeFrom(plan, allowed) };
      });
      const worth = withTieBreak(model, outlook);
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
        gamble: undefined,
        banksBelow: undefined,
      });
    });
  }

  const solved = !!duel && duel.error < 1 && ahead === kit.cut.rows && !obstacle;
  return {
    advise(state) {
      const question = questionIn(state);
      if (question)
        return question === 'knock' ? adviseKnock(model, state, formFor(state)) : undefined;
      const outlook = outlookFor(state);
      const worths = weighMoves(state, tableFor(state, outlook), withTieBreak(model, outlook));
      const exact = solved && !whyNotPosition(model, state, kit.plans.game.step);
      return adviceOf(model, outlook.unit, exact, worths);
    },
    luck(state, faces, unit) {
      const outlook = outlookFor(state);
      if (outlook.unit !== unit) return 0;
      return model.sign * luckOf(state, tableFor(state, outlook), faces);
    },
  };
}

/** Reads the roll just as the table does, so that it is 0 on average whatever rules were left out. */
function luckOf({ turn }: State, table: Table, faces: Dice): number {
  const { plan, stakes, value } = table;
  const row = Math.min(stakes.rows, Math.floor(Math.max(0, turn.points) / plan.step));
  const expected = table.roll(row, faces.length, turn.rolls);
  const { keeps, farkle, fired } = reading(plan.menus.model, faces, !turn.rolls);
  const menu = menuAt(plan.menus, faces.length, !turn.rolls);
  if (surely(fired, 'win') && plan.rolls[menu]!.wins) return 1 - expected;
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
