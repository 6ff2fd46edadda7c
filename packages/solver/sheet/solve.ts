import { mover, play, prompt, type Move, type Player, type State } from '../../engine/index.ts';
import type { Model } from '../model/index.ts';
import type { RankedMove } from '../results.ts';
import type { Work } from '../work.ts';
import { tooLarge } from './obstacles.ts';
import { Outlook, rollsOf, totalSign } from './outlook.ts';

export interface SheetSolution {
  /** The best mean final total of an empty sheet. */
  readonly value: number;
  /** The mover's mean final total after each move, best first. A keep includes rolling the rest. */
  moves(state: State): RankedMove[];
}

const ROUNDING = 2e-7;

const rollsOn = ({ move }: RankedMove): boolean => move === 'roll' || move.type === 'keep';

function rank(model: Model, outlook: Outlook, state: State): RankedMove[] {
  const { rules } = model;
  const { turn } = state;
  const { roll, moves } = prompt(state);
  const holdsFreely = rules.keeping === 'any dice';
  const final = ({ total, boxes }: Player): number => total + outlook.toCome(boxes);
  const player = mover(state);
  const midTurn = turn.phase === 'rolled' || turn.phase === 'kept';
  const rollsLeft = rollsOf(rules) - turn.rolls;
  const mayHold = midTurn && (roll > 0 || moves.some(({ type }) => type === 'keep'));
  const holding = mayHold ? outlook.holding(player.boxes, rollsLeft) : undefined;

  const valueAfter = (move: Move): number => {
    if (move.type === 'keep' && holdsFreely) return player.total + holding!(move.faces);
    const result = play(state, move);
    if (!result.ok) return final(player);
    if (move.type === 'keep') return player.total + holding!(result.state.turn.held);
    return final(result.state.players[state.current]!);
  };
  const ranked: RankedMove[] = moves.map((move) => ({ move, value: valueAfter(move) }));

  if (roll) {
    const held = roll === turn.dice ? [] : turn.held;
    ranked.push({ move: 'roll', value: holding ? player.total + holding(held) : final(player) });
  }
  const sign = totalSign(model);
  const stops = ranked.filter((each) => !rollsOn(each)).map(({ value }) => sign * value);
  const stop = sign * Math.max(...stops);
  // Where rolling on gains nothing but rounding, the box comes first.
  const level = (value: number): number =>
    Math.abs(value - stop) < ROUNDING * Math.abs(value) ? stop : value;
  return ranked
    .map(({ move, value }) => ({ move, value: level(value) }))
    .sort((a, b) => sign * (b.value - a.value) || +rollsOn(a) - +rollsOn(b));
}

/**
 * Best play of a sheet. It is exact unless `whyNotSheet` names a rule, which is then left out. A
 * sheet that is too large for it is a RangeError.
 */
export function* solveSheet(model: Model): Work<SheetSolution> {
  const obstacle = tooLarge(model);
  if (obstacle) throw new RangeError(`This sheet is too large to solve: ${obstacle.line}`);
  yield 0;
  const outlook = yield* Outlook.of(model);
  return { value: outlook.toCome([]), moves: (state) => rank(model, outlook, state) };
}
