import {
  boxNamed,
  boxOffers,
  boxPoints,
  isOpen,
  mover,
  ownBox,
  play,
  subtotal,
  traits,
  type BoxOffer,
  type Filled,
  type Move,
  type Player,
  type SheetScoring,
  type State,
  type Throw,
} from '../../engine/index.ts';
import { finishing } from '../advice/outlook.ts';
import { adviceOf, recent, type Policy } from '../advice/ranking.ts';
import { countsTotals, pointsSign, tieShare } from '../aims.ts';
import type { Advice } from '../results.ts';
import { minds } from '../rolls.ts';
import type { SheetSolution } from '../sheet/index.ts';
import type { Work } from '../work.ts';
import { buildsHand, weighHolds } from './policy.ts';
import type { Tree } from './tree.ts';
import { rootOf, valuesOf } from './values.ts';

/** What each final hand pays in each box, and what each box brings on average when it is played for. */
export interface Pars {
  readonly tree: Tree;
  readonly sheet: SheetScoring;
  /** By leaf, then by box; undefined for a hand that may be a joker. */
  readonly points: readonly (readonly number[] | undefined)[];
  readonly pars: readonly number[];
}

export function* parsOf(tree: Tree, sheet: SheetScoring): Work<Pars> {
  const sign = pointsSign(tree.rules);
  const plain: number[][] = [];
  for (const { hand } of tree.leaves) {
    plain.push(sheet.boxes.map((box) => boxPoints(box, hand)));
    if (plain.length % 16 === 0) yield plain.length / tree.leaves.length;
  }
  const pars: number[] = [];
  for (const box of sheet.boxes.keys()) {
    pars.push(sign * valuesOf(tree, (_, leaf) => sign * (plain[leaf]?.[box] ?? 0))[rootOf(tree)]!);
    yield 1;
  }
  const points = tree.leaves.map(({ hand }, leaf) =>
    ownBox(sheet, hand) === undefined ? plain[leaf] : undefined,
  );
  return { tree, sheet, points, pars };
}

const openBoxes = (sheet: SheetScoring, filled: Filled): number[] =>
  [...sheet.boxes.keys()].filter((box) => isOpen(filled, box));

/** Ranks the moves of one turn, given what each way of filling a box is worth. */
export function weighBoxes(
  state: State,
  { tree, sheet, points }: Pars,
  worth: (offer: BoxOffer | undefined) => number,
  remember: (make: () => Float64Array) => Float64Array = (make) => make(),
): Advice['moves'] {
  const filled = mover(state).boxes;
  const open = openBoxes(sheet, filled);
  const stopping = (hand: Throw, move?: Move): number => {
    const chosen = move?.type === 'score' ? boxNamed(sheet, move.box) : undefined;
    return Math.max(
      ...boxOffers(sheet, filled, hand)
        .filter(({ box }) => box === (chosen ?? box))
        .map(worth),
    );
  };
  const values = remember(() =>
    valuesOf(tree, (hand, leaf) => {
      if (!hand) return worth(undefined);
      const paid = points[leaf];
      if (!paid) return stopping(hand);
      return open.reduce(
        (most, box) => Math.max(most, worth({ box, points: paid[box]!, jokerBonus: 0 })),
        -Infinity,
      );
    }),
  );
  return weighHolds(state, tree, values, stopping);
}

/** One turn ahead: a box is filled for what it brings over its par, with a share of any bonus in reach. */
function byPars(state: State, { sheet, pars }: Pars): (offer: BoxOffer | undefined) => number {
  const { total, boxes } = mover(state);
  const open = openBoxes(sheet, boxes);
  const level = open.reduce((all, box) => all + pars[box]!, total);
  const weights = pars.map((_, box) =>
    sheet.bonuses.reduce((weight, { section, points, reaches }) => {
      const within = sheet.sections[section]!;
      const helps = box >= within.first && box <= within.last && subtotal(within, boxes) < reaches;
      return weight + (helps ? points / reaches : 0);
    }, 1),
  );
  const sign = pointsSign(state.rules);
  return (offer) =>
    sign *
    (level +
      (offer ? (offer.points - pars[offer.box]!) * weights[offer.box]! + offer.jokerBonus : 0));
}

/** The total of a player with one box left, after writing this in it. The engine adds the bonuses. */
function lastTotal(
  state: State,
  sheet: SheetScoring,
  player: Player,
): (offer?: BoxOffer) => number {
  const alone: State = {
    ...state,
    players: [player],
    current: 0,
    steps: [],
    turn: { ...state.turn, phase: 'start' },
  };
  const totals = new Map<number, number>();
  return (offer) => {
    if (!offer) return player.total;
    const { box, points, jokerBonus } = offer;
    if (!totals.has(points)) {
      const result = play(alone, {
        type: 'write',
        box: sheet.boxes[box]!.name,
        points,
        joker: false,
      });
      totals.set(points, result.ok ? result.state.players[0]!.total : player.total + points);
    }
    return totals.get(points)! + jokerBonus;
  };
}

/** In everyone's last turn the mean no longer matters: only the chance of ending on top. */
function forTheWin(state: State, pars: Pars): (offer: BoxOffer | undefined) => number {
  const { rules } = state;
  const { sheet } = pars;
  const sign = pointsSign(rules);
  const totalOf = new Map(state.players.map((player) => [player, lastTotal(state, sheet, player)]));
  const overtake = (mark: number, rival: Player): number => {
    const turn = { ...state.turn, phase: 'start' as const, rolls: 0, held: [] };
    const theirs: State = { ...state, players: [rival], current: 0, offer: undefined, turn };
    return weighBoxes(theirs, pars, (offer) => {
      const lead = totalOf.get(rival)!(offer) - rival.total - mark;
      return lead ? +(sign * lead > 0) : tieShare(rules);
    })[0]!.value;
  };
  const chances = new Map<number, number>();
  return (offer) => {
    const total = totalOf.get(mover(state))!(offer);
    const chases = ({ boxes }: Player): boolean => openBoxes(sheet, boxes).length > 0;
    if (!chances.has(total))
      chances.set(total, finishing(state, { mean: 0, variance: 0, overtake }, total, chases));
    return chances.get(total)! + 1e-15 * sign * total;
  };
}

/** Whether the policy reads every roll just as the engine does, so that luck is 0 on average. */
const readsTrue = ({ tree: { rules }, points }: Pars): boolean =>
  traits(rules).holdsFreely &&
  !traits(rules).farkles &&
  !minds(rules, 'inDice') &&
  points.every((paid) => !paid || Math.min(...paid) >= 0);

export function sheetPolicy(
  pars: Pars | undefined,
  solution?: SheetSolution,
  exact = false,
): Policy {
  const known = recent<Float64Array>();
  const worths = recent<(offer: BoxOffer | undefined) => number>();
  const plain = !!pars && readsTrue(pars);
  return {
    advise(state) {
      const { rules, players, current, turn } = state;
      if (!buildsHand(state) || turn.dice < rules.dice) return undefined;
      const ending =
        pars &&
        players.length > 1 &&
        countsTotals(rules) &&
        players.every(({ boxes }) => openBoxes(pars.sheet, boxes).length < 2);
      if (!pars || (solution && !ending))
        return solution && { unit: 'total', exact, moves: solution.moves(state) };
      const seats = (ending ? players : [mover(state)]).map(({ total, boxes }) =>
        [total, ...boxes].join(),
      );
      const key = `${ending && current} ${seats.join(';')}`;
      const worth = worths(key, () => (ending ? forTheWin : byPars)(state, pars));
      const moves = weighBoxes(state, pars, worth, (make) => known(key, make));
      return adviceOf(
        state,
        ending ? 'win' : 'total',
        !!ending && exact && players.length === 2,
        moves,
      );
    },
    luck(state, faces, unit) {
      const { rules, turn } = state;
      if (unit !== 'total' || !plain || state.players.length > 1) return 0;
      // The roll is laid on the table without the engine, so that no line fires and no game ends.
      const before: State = { ...state, rules: { ...rules, triggers: [] } };
      const held = faces.length < turn.dice ? turn.held : [];
      const rolled = { rolls: turn.rolls + 1, rolled: faces.length, left: faces.length };
      const after: State = {
        ...before,
        turn: { ...turn, ...rolled, phase: 'rolled', held, loose: faces },
      };
      const expected = this.advise(before)?.moves.find(({ move }) => move === 'roll');
      return expected ? this.advise(after)!.moves[0]!.value - expected.value : 0;
    },
  };
}
