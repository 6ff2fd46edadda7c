// The race again, but with one seat held to the card, and the other making the most of that.
import { tieShare } from '../advice/outlook.ts';
import { furtherOf } from '../race/bounds.ts';
import { Chart } from '../race/chart.ts';
import { Histories, type Place } from '../race/histories.ts';
import { LastTurn } from '../race/last-turn.ts';
import { layOut } from '../race/layout.ts';
import type { Race } from '../race/race.ts';
import { seed } from '../race/seed.ts';
import { Settling } from '../race/settle.ts';
import { Sweep } from '../race/sweep.ts';
import { Turns, type Turn } from '../race/turns.ts';
import { upTo } from '../rolls.ts';
import { during, type Work } from '../work.ts';
import { CardPlayer } from './player.ts';

/** The figure is shown to a tenth of a percent. */
const TOLERANCE = 2e-4;
/** One sweep's bound adds up the worst of every level, and is far from reached. */
const TOLERANCE_PER_LEVEL = 2e-5;
/** For so many usual turns short of the target, the card's losses are too uneven for a grid. */
const LAST_TURNS = 2;
/** A lead that a perfect chaser makes up less often is taken to be as safe from the card. */
const HOPELESS = 1e-4;

/** The card's chance in a last turn. `byMenu` is its chance by the rolls that end the turn. */
function chanceOf(
  player: CardPlayer,
  mark: number,
  onBoard: boolean,
  byMenu: readonly number[],
  unchanged = 0,
): number {
  const { banks, rolled } = player.chase(mark, onBoard);
  const { rules } = player.kit;
  const tie = rules.settings['last round'] === 'roll until ahead' ? 0 : tieShare(rules);
  const worth = (row: number): number => (!row ? unchanged : row === mark ? tie : +(row > mark));
  const ahead = banks.reduce((all, chance, row) => all + chance * worth(row), 0);
  return byMenu.reduce((all, chance, menu) => all + rolled[menu]! * chance, ahead);
}

/** A knock that the card does not make is worth nothing, so that the race never takes it. */
class CardLastTurn extends LastTurn {
  constructor(
    perfect: LastTurn,
    readonly player: CardPlayer,
    readonly seat: number,
    readonly byCard: readonly Float64Array[],
  ) {
    super(perfect.kit, perfect.plain);
  }

  override chancesOf(rival: Place): Float64Array {
    const chasing = rival.history.seat === this.seat && this.chases(rival);
    return chasing ? this.byCard[+rival.history.onBoard]! : super.chancesOf(rival);
  }

  override plainFrom(histories: Histories, rival: Place): number {
    return Math.max(super.plainFrom(histories, rival), rival.level + this.player.ways.knockAt);
  }

  override knocking(histories: Histories, knocker: number, rival: Place, first: boolean): number {
    const byCard = rival.history.seat === this.seat;
    if (!byCard && knocker - rival.level < this.player.ways.knockAt) return 0;
    if (!byCard || !this.chases(rival)) return super.knocking(histories, knocker, rival, first);
    const { mark, onBoard, unchanged, costly } = this.pursuit(histories, knocker, rival, first);
    const byMenu = this.kit.plans.last.rolls.map(({ wins }, menu) => wins + costly[menu]!.worth);
    return 1 - chanceOf(this.player, mark, onBoard, byMenu, unchanged);
  }
}

class CardTurns extends Turns {
  constructor(
    chart: Chart,
    readonly last: CardLastTurn,
  ) {
    super(chart, last.player.guards);
  }

  override *weighing(turns: readonly Turn[]): Work<void> {
    const { chart, last } = this;
    const free: Turn[] = [];
    for (const [nth, turn] of turns.entries()) {
      const { mover, rival } = turn;
      if (mover.history.seat === last.seat)
        turn.chance = last.player.chance(chart, turn, rival.level >= last.player.ways.pressFrom);
      // The card has knocked, whether or not playing on was better.
      else if (
        rival.level >= chart.sides.goal &&
        rival.level - mover.level >= last.player.ways.knockAt
      )
        turn.chance = 1;
      else free.push(turn);
      if (nth % 64 === 63) yield this.progress;
    }
    yield* super.weighing(free);
  }
}

/** By whether the card is on the board, and by mark: its chance in a last turn where any farkle loses. */
function* chasesOf(player: CardPlayer, { plain, kit }: LastTurn): Work<Float64Array[]> {
  const wins = kit.plans.last.rolls.map((roll) => roll.wins);
  const chases = plain.map((perfect) => perfect.slice());
  for (const [onBoard, chances] of chases.entries())
    for (let mark = 1; chances[mark]! > HOPELESS; mark++) {
      chances[mark] = chanceOf(player, mark, !!onBoard, wins);
      yield 0;
    }
  return chases;
}

/** The grid has nodes wherever the card's play changes at a stroke. */
function* onGrids(settling: Settling, { kit, ways }: CardPlayer, tolerance: number): Work<number> {
  const { stride, chart } = settling.sweep;
  const pressing = [ways.pressFrom - 1, ways.pressFrom];
  const short = upTo(Math.ceil((LAST_TURNS * kit.form.mean) / kit.plans.game.step));
  const ending = short.map((by) => chart.sides.goal - 1 - by);
  // Where passes are repeated, the first few can be on a coarser one.
  const begun = settling.setbacks.length ? 0.3 : 0;
  if (begun) yield* during(0, begun, settling.onGrid(4 * tolerance, pressing, 2 * stride));
  return yield* during(begun, 1, settling.onGrid(tolerance, [...pressing, ...ending]));
}

/** The card's chance from this seat: if it starts, and if it does not. */
function* fromSeat(race: Race, player: CardPlayer, seat: number): Work<number[] | undefined> {
  const { lastTurn, band } = race.chart;
  const { kit } = lastTurn;
  const histories = new Histories(kit.plans.game, furtherOf(kit, 0), true);
  const laid = yield* layOut(kit, histories, 0, band);
  if ('line' in laid) return undefined;
  const chased = kit.rules.settings['last round'] !== 'none';
  const last = new CardLastTurn(
    lastTurn,
    player,
    seat,
    chased ? yield* chasesOf(player, lastTurn) : [],
  );
  const chart = yield* new Chart(laid.sides, last, band).weighingKnocks();
  yield* seed(chart, race.chart);
  const sweep = new Sweep(new CardTurns(chart, last));
  const setbacks = yield* during(0, 0, sweep.setbacks());
  const tolerance = setbacks.length ? TOLERANCE : TOLERANCE_PER_LEVEL * (chart.sides.top + 1);
  const settling = new Settling(sweep, setbacks, true);
  const doubt = yield* sweep.stride > 1
    ? onGrids(settling, player, tolerance)
    : settling.inFull(tolerance);
  const [card, other] = [seat, 1 - seat].map((each) => chart.sides.at(histories.first(each), 0));
  const chances = [
    1 - chart.ended(other!.history, 0, card!),
    chart.ended(card!.history, 0, other!),
  ];
  return doubt < Infinity ? chances : undefined;
}

/** The card's share of the games, of which it starts half. Undefined if that is too much to work out. */
export function* cardWins(race: Race, player: CardPlayer): Work<number | undefined> {
  // Where the seats differ in more than who starts, each needs a race of its own.
  const { seats } = race.chart.sides.histories;
  const found: (number[] | undefined)[] = [];
  for (const seat of upTo(seats))
    found.push(yield* during(seat / seats, (seat + 1) / seats, fromSeat(race, player, seat)));
  const [first, second] = [found[0], found.at(-1)];
  return first && second && (first[0]! + second[1]!) / 2;
}
