// `solve --goal win` for scoring lines.
import type { State } from '../../engine/index.ts';
import { adviceOf } from '../advice/ranking.ts';
import { inTheWay } from '../obstacle.ts';
import { nobodyScores, type Kit } from '../lines/kit.ts';
import type { Found, Obstacle, RankedMove, Refusal } from '../results.ts';
import { betweenTurns, inLastRound } from '../standing.ts';
import { lineOf } from '../traits.ts';
import type { Work } from '../work.ts';
import type { Chart } from './chart.ts';
import { Histories } from './histories.ts';
import { lastTurnOf } from './last-turn.ts';
import { lastTable, racePolicy, weighTurn } from './policy.ts';
import { positionOf, type Position } from './position.ts';
import { errorAt, exactRace, raceObstacle } from './race.ts';
import { turnTable } from './turn-table.ts';

const CORRECTED: Obstacle = { line: 'adjust', because: 'rule' };

function found(
  { cut, plans }: Kit,
  state: State,
  moves: readonly RankedMove[],
  error: number,
): Found {
  const own = moves[0]!.value;
  const seats = state.current ? [1 - own, own] : [own, 1 - own];
  const cutOff = cut.rows * plans.game.step;
  return { value: seats[0]!, error: error + cut.chance + 1e-11, cutOff, seats, moves, unit: 'win' };
}

/** Once someone has knocked, only the chaser's turn is left. */
function* afterKnock(kit: Kit, state: State): Work<Found | Obstacle> {
  const histories = new Histories(kit.plans.game, Infinity);
  const table = lastTable(yield* lastTurnOf(kit), histories, state);
  if (!table || histories.offLevel) return inTheWay(histories.offLevel) ?? CORRECTED;
  return found(kit, state, adviceOf(kit.rules, 'win', true, weighTurn(state, table)).moves, 0);
}

/** Whether, with best play, neither player's total ever changes again. */
function stalls(chart: Chart, { mover, rival, first }: Position): boolean {
  return [
    { mover, rival, first },
    { mover: rival, rival: mover, first: !first },
  ].every((position) => {
    const { table } = turnTable(chart, position);
    const chance = table.roll(0, table.plan.dice, 0);
    return Math.abs(chance - 0.5) < 1e-9 && table.rolledShare > 1 - 1e-12;
  });
}

export function* solveRace(kit: Kit, state: State, asked = true): Work<Found | Obstacle | Refusal> {
  const { players, turn, asking } = state;
  const obstacle =
    raceObstacle(kit) ?? inTheWay(players.length !== 2 && `players: ${players.length}`);
  if (obstacle) return obstacle;
  if (asking && asking.question !== 'knock') return inTheWay(lineOf(kit.rules, 'tokens'))!;
  const { step } = kit.plans.game;
  if (turn.points % step || players.some(({ total }) => total % step)) return CORRECTED;
  if (inLastRound(state)) return yield* afterKnock(kit, state);
  if (nobodyScores(kit))
    return players.some(({ total }) => total) ? CORRECTED : { ok: false, code: 'never-ends' };

  const race = yield* exactRace(kit, asked);
  if ('line' in race) return race;
  const { chart } = race;
  const position = positionOf(chart.sides, state);
  if (!position) return CORRECTED;
  if (betweenTurns(state) && stalls(chart, position)) return { ok: false, code: 'never-ends' };
  return found(kit, state, racePolicy(race).advise(state)!.moves, errorAt(race, position));
}
