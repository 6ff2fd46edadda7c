// Best play by a solved race: each turn is filled in afresh from the chart's chances for its endings.
import type { State } from '../../engine/index.ts';
import { adviceOf, type Policy } from '../advice/ranking.ts';
import type { Kit } from '../lines/kit.ts';
import { weighMoves } from '../lines/moves.ts';
import { linesPolicy, luckOf } from '../lines/policy.ts';
import { recent } from '../remembered.ts';
import type { RankedMove } from '../results.ts';
import { inLastRound, pointsAtStake } from '../standing.ts';
import { during, type Work } from '../work.ts';
import { againstOne } from './against-one.ts';
import type { Histories } from './histories.ts';
import type { TurnTable, LastTurn } from './last-turn.ts';
import { endingLine } from './model.ts';
import { placesOf, positionOf } from './position.ts';
import { errorAt, roughRace, wholeRace, type Race } from './race.ts';
import { turnTable } from './turn-table.ts';

/** A table serves so many rows, so that as a rule one does for a whole turn. */
const ROWS_SERVED = 64;

/** Advice is shown to a tenth of a percent. */
const UNSEEN = 5e-4;

export function weighTurn(state: State, { table, covered }: TurnTable): RankedMove[] {
  const { banked, rows, beyond } = table.stakes;
  const worth = (points: number): number => {
    const row = Math.floor(points / table.plan.step);
    return row < rows ? banked[row]! : beyond;
  };
  return weighMoves(state, table, worth, covered);
}

/** The chaser's turn; undefined where the totals are not the race's own. */
export function lastTable(
  lastTurn: LastTurn,
  histories: Histories,
  state: State,
): TurnTable | undefined {
  const places = placesOf(histories, state);
  if (!places) return undefined;
  const { mover, rival, first } = places;
  return lastTurn.fill(lastTurn.pursuit(histories, rival.level, mover, !first));
}

/** Advice for two players. Positions that are not the race's own go to `otherwise`. */
export function racePolicy(race: Race, otherwise?: Policy): Policy {
  const { chart } = race;
  const { rules, plans } = chart.lastTurn.kit;
  const tables = recent<TurnTable | undefined>();

  function tableFor(state: State): TurnTable | undefined {
    if (state.players.length !== 2 || state.turn.points % plans.game.step) return undefined;
    const reached =
      ROWS_SERVED * (1 + Math.floor(pointsAtStake(state) / plans.game.step / ROWS_SERVED));
    const seats = state.players.map(({ total, counters, since }) => [total, since, counters]);
    return tables(JSON.stringify([state.current, inLastRound(state), reached, seats]), () => {
      if (inLastRound(state)) return lastTable(chart.lastTurn, chart.sides.histories, state);
      const position = positionOf(chart.sides, state);
      return position && turnTable(chart, position, reached);
    });
  }

  function weighKnock(state: State): RankedMove[] | undefined {
    const position = positionOf(chart.sides, state);
    if (!position) return undefined;
    const { mover, rival, first } = position;
    const { table } = turnTable(chart, { mover: rival, rival: mover, first: !first });
    return [
      { move: { type: 'knock' }, value: chart.knocking(mover.level, rival, first) },
      { move: { type: 'play on' }, value: 1 - table.roll(0, rules.dice, 0) },
    ];
  }

  return {
    advise(state) {
      const table = state.asking ? undefined : tableFor(state);
      const knocks = state.asking?.question === 'knock';
      const worths = knocks ? weighKnock(state) : table && weighTurn(state, table);
      if (!worths) return otherwise?.advise(state);
      const position = !inLastRound(state) && positionOf(chart.sides, state);
      const exact = !position || (!race.insures && errorAt(race, position) < UNSEEN);
      return adviceOf(rules, 'win', exact, worths);
    },
    luck(state, faces, unit) {
      const filled = unit === 'win' && tableFor(state);
      return filled
        ? luckOf(state, filled.table, faces)
        : (otherwise?.luck?.(state, faces, unit) ?? 0);
    },
  };
}

/** Hands over ever better policies for a race to a target. */
export function* racePolicies(
  kit: Kit,
  players: number,
  adopt: (policy: Policy) => void,
): Work<void> {
  const plain = !endingLine(kit.rules);
  const quick = plain ? yield* during(0, 0.9, wholeRace(kit)) : undefined;
  const near =
    quick && 'chart' in quick ? quick : yield* during(0, plain ? 1 : 0.1, roughRace(kit));
  if (!near) return;
  const done = plain ? 1 : 0.1;
  const rough = linesPolicy(kit, yield* during(done, done, againstOne(near)));
  adopt(rough);
  if (players !== 2) return;
  const race = yield* during(done, 1, wholeRace(kit));
  if ('chart' in race) adopt(racePolicy(race, rough));
}
