import type { Tuned } from '../gate.ts';
import type { Form } from '../advice/outlook.ts';
import { spreadOfPoints } from '../advice/ranking.ts';
import { tooMuch, whyNotDuel } from '../exactness.ts';
import { lineThatDoes } from '../reactions.ts';
import type { Obstacle } from '../results.ts';
import { conditionOnTotal, hasConditions, lineOf, playsForTotal, signOf } from '../traits.ts';
import { turnAlone } from '../variants.ts';
import { during, once, type Work } from '../work.ts';
import { bestTurn, type BestTurn } from './best-turn.ts';
import { chaseOf, cutOf, type Chase, type Cut } from './chase.ts';
import { Duel, levelsOf } from './duel.ts';
import { bankable, freeFrom, type Setting } from './guards.ts';
import { menusFit, menusOf, type Menus } from './menus.ts';
import { planOf, type Plan } from './plan.ts';
import { spreadOf } from './profile.ts';

/** All that is needed to play scoring lines well in any position. */
export interface Kit {
  readonly rules: Tuned;
  /** For a turn played for points, for the game, and in the last round. */
  readonly plans: Readonly<Record<'points' | 'game' | 'last', Plan>>;
  readonly cut: Cut;
  readonly chase: Chase;
  readonly form: Form;
  /** False if points were rounded, or a rule was left out, to keep the tables small. */
  readonly whole: boolean;
}

/** A turn's table is filled while the player waits, so it may take no more comparisons than this. */
export const EFFORT_PER_TURN = 1_500_000;
const EFFORT_PER_DUEL = 8e9;
const SETBACK_PASSES = 100;

export const freshTurn = (rules: Tuned): Setting => ({
  rules: turnAlone(rules),
  total: 0,
  onBoard: true,
  points: 0,
});

/** A limit of many rolls is seldom reached, and is left out. */
const MOST_ROLLS = 12;

/** A fresh turn played for points, in a table small enough to be filled at once. */
export function smallTurn(menus: Menus): Work<BestTurn | undefined> {
  const rollLimit = (menus.rules.rolls ?? 0) > MOST_ROLLS ? Infinity : undefined;
  return bestTurn(menus, { ...freshTurn(menus.rules), rollLimit }, EFFORT_PER_TURN, true);
}

/** Undefined where the rolls are too many, or a turn need never end. */
export const kitOf = once(function* (rules: Tuned): Work<Kit | undefined> {
  if (!menusFit(rules)) return undefined;
  const menus = yield* during(0, 0.5, menusOf(rules));
  const turn = yield* during(0.5, 0.6, smallTurn(menus));
  if (!turn) return undefined;
  const points = turn.table.plan;
  const { step, rollLimit } = points;
  const spread = yield* during(0.6, 0.7, spreadOf(turn.table));
  const cut = yield* during(0.7, 0.7, cutOf(points));
  const wins = !!lineThatDoes(rules, 'win');
  const game = wins ? yield* during(0.7, 0.7, planOf(menus, step, rollLimit, wins)) : points;
  const last = rules.fewerRolls ? yield* during(0.7, 0.7, planOf(menus, step, 1, wins)) : game;
  const { chase, exact } = yield* during(0.7, 1, chaseOf(last, cut.rows));
  const form: Form = {
    ...spreadOfPoints(spread),
    overtake: (mark, { onBoard }) => chase(mark, onBoard),
  };
  const whole =
    exact && step === menus.step && rollLimit === (rules.rolls ?? Infinity) && cut.chance < 1e-9;
  return { rules, plans: { points, game, last }, cut, chase, form, whole };
});

/** A turn is followed only until a bank is as good as a win, unless `toTheCut`. */
function effortOf({ plans: { game }, cut }: Kit, toTheCut = false): number {
  const [, span] = levelsOf(game);
  return span ** 2 * (Math.min(toTheCut ? Infinity : span / 2, cut.rows) * game.effort + 100);
}

const bankableAtFirst = ({ rules, plans, cut }: Kit): Uint8Array =>
  bankable(rules, plans.game, { total: 0, onBoard: true }, cut.rows);

/** What keeps the duel of these rules from being the very game. */
export function duelObstacle(kit: Kit): Obstacle | undefined {
  const obstacle = whyNotDuel(kit.plans.game.menus);
  if (obstacle) return obstacle;
  const [effort, setback] = [effortOf(kit), lineThatDoes(kit.rules, 'loss')];
  if (effort * (setback ? SETBACK_PASSES : 1) <= EFFORT_PER_DUEL && kit.whole) return undefined;
  return tooMuch(setback && effort <= EFFORT_PER_DUEL ? setback : lineOf(kit.rules, 'target'));
}

/** Whether the rules against banking leave nobody a way to score, in any turn that could be played. */
export function nobodyScores(kit: Kit): boolean {
  const { rules } = kit;
  if (lineThatDoes(rules, 'win', 'gain') || rules.target?.exact) return false;
  if (!conditionOnTotal(rules)) return signOf(rules) > 0 && kit.form.mean < 1e-6;
  return !bankableAtFirst(kit).includes(1, kit.plans.game.width);
}

/** The two-player race nearest to these rules, solved; undefined if there is none, or it is too large. */
export const duelOf = once(function* (rules: Tuned): Work<Duel | undefined> {
  const kit = yield* during(0, 0, kitOf(rules));
  const { board, target } = rules;
  const races = playsForTotal(rules) && !board.lowestWins && !board.mostRounds && !rules.together;
  if (!kit || !target || !races || effortOf(kit) > EFFORT_PER_DUEL) return undefined;
  if (nobodyScores(kit)) return undefined;
  const exact = !duelObstacle(kit);
  const { cut, chase, plans } = kit;
  // Where no number of points makes a bank sure, that is too much to spend on a rough policy.
  const unsure = hasConditions(rules) && freeFrom(plans.game, bankableAtFirst(kit)) >= cut.rows;
  if (!exact && effortOf(kit, unsure) > EFFORT_PER_DUEL) return undefined;
  const setbacks = exact && !!lineThatDoes(rules, 'loss');
  // A policy that is only the nearest needs no more than one crossing for most pairs.
  const tolerance = exact ? 1e-10 : 3e-3;
  return yield* new Duel({ plan: plans.game, target, cut, chase, setbacks, tolerance }).solving();
});
