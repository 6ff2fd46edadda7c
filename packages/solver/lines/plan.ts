import type { Work } from '../work.ts';
import type { Menu, Menus, Option } from './menus.ts';

/**
 * A menu's choices as a tree: a node adds one option to those of its parent, so offers that share
 * options share the work of comparing them. Node 0 is the root, which has none.
 */
export interface Choices {
  readonly parent: Int32Array;
  /** How far on the option's cell lies. */
  readonly offset: Int32Array;
  /** Of the offer that ends at this node. */
  readonly chance: Float64Array;
}

export interface RollPlan {
  readonly every: Choices;
  /** Only the keep that pays most for each number of dice: enough while more points never hurt. */
  readonly richest: Choices;
  readonly farkle: number;
  /** The chance of a roll that wins the game outright. */
  readonly wins: number;
}

/**
 * A turn laid out as a table. A row is a number of turn points, and its cells are where a keep can
 * leave the player: so many dice left and, under a limit, so many rolls used.
 */
export interface Plan {
  readonly menus: Menus;
  readonly dice: number;
  /** The points from one row to the next. Keeps that pay no multiple of it are rounded. */
  readonly step: number;
  readonly rollLimit: number;
  readonly width: number;
  /** The most rows that one keep can climb. */
  readonly reach: number;
  /** Whether some keep stays in its row. */
  readonly level: boolean;
  readonly rolls: readonly RollPlan[];
  /** About how many comparisons one row takes. */
  readonly effort: number;
}

export interface Layout {
  readonly step?: number;
  readonly rollLimit?: number;
  /** Whether `win the game` lines count. */
  readonly wins?: boolean;
}

export const rowsFor = (points: number, step: number): number =>
  points && Math.max(1, Math.round(points / step));

function treeOf(offers: readonly { chance: number; offsets: readonly number[] }[]): Choices {
  const uses = new Map<number, number>();
  for (const { offsets } of offers) for (const at of offsets) uses.set(at, (uses.get(at) ?? 0) + 1);
  const [parent, offset, chance] = [[0], [0], [0]];
  const children = [new Map<number, number>()];
  for (const offer of offers) {
    let node = 0;
    for (const at of offer.offsets.toSorted((a, b) => uses.get(b)! - uses.get(a)! || a - b)) {
      if (!children[node]!.has(at)) {
        children[node]!.set(at, parent.length);
        children.push(new Map());
        parent.push(node);
        offset.push(at);
        chance.push(0);
      }
      node = children[node]!.get(at)!;
    }
    chance[node]! += offer.chance;
  }
  return {
    parent: Int32Array.from(parent),
    offset: Int32Array.from(offset),
    chance: Float64Array.from(chance),
  };
}

const richest = (options: readonly Option[]): Option[] =>
  options.filter(({ left, points }) => !options.some((o) => o.left === left && o.points > points));

export function* planOf(menus: Menus, layout: Layout = {}): Work<Plan> {
  const { dice } = menus.rules;
  const { step = menus.step, rollLimit = menus.rules.rolls ?? Infinity, wins = false } = layout;
  const width = dice * (rollLimit < Infinity ? rollLimit : 1);

  const planRoll = ({ offers }: Menu): RollPlan => {
    const played = offers.filter((offer) => !(wins && offer.wins));
    const tree = (narrow: (options: readonly Option[]) => readonly Option[]): Choices =>
      treeOf(
        played
          .filter(({ options }) => options.length)
          .map(({ chance, options }) => ({
            chance,
            offsets: narrow(options).map(
              ({ points, left }) => rowsFor(points, step) * width + left,
            ),
          })),
      );
    return {
      every: tree((options) => options),
      richest: tree(richest),
      farkle: played.reduce((all, { chance, options }) => all + (options.length ? 0 : chance), 0),
      wins: offers.reduce((all, offer) => all + (wins && offer.wins ? offer.chance : 0), 0),
    };
  };
  const rolls: RollPlan[] = [];
  for (const menu of menus.all) {
    rolls.push(planRoll(menu));
    yield rolls.length / menus.all.length;
  }
  const nodes = rolls.slice(0, dice).reduce((all, { every }) => all + every.parent.length, 0);
  return {
    menus,
    dice,
    step,
    rollLimit,
    width,
    reach: rowsFor(menus.mostPoints, step),
    level: menus.all.some(({ offers }) => offers.some((o) => o.options.some((k) => !k.points))),
    rolls,
    effort: ((nodes + 4 * dice) * width) / dice,
  };
}

/** Where in its row a player stands with so many dice left, after so many rolls. */
export const standOf = (plan: Plan, left: number, rolls: number): number =>
  (plan.rollLimit < Infinity ? (rolls - 1) * plan.dice : 0) + left;

/** How many rolls a stand has used; 1 for all of them where there is no limit. */
export const rollsAt = (plan: Plan, stand: number): number => Math.floor(stand / plan.dice) + 1;

/** How many dice may be rolled from a stand; 0 if none may. */
export function diceAt(plan: Plan, stand: number): number {
  if (rollsAt(plan, stand) >= plan.rollLimit) return 0;
  return stand % plan.dice || (plan.menus.rules.banking.hotDice === 'off' ? 0 : plan.dice);
}
