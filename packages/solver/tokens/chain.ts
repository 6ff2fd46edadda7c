import { play, diceDue, readRoll, rollCount } from '../../engine/index.ts';
import type { Move, Program, State } from '../../engine/index.ts';
import { quickMove } from '../quick/index.ts';
import { rollsOf, throwsOf, upTo } from '../rolls.ts';
import { betweenTurns } from '../standing.ts';
import type { Work } from '../work.ts';

/** A position between turns. Seats are counted from the player to move. */
export interface Position {
  readonly kitty: number;
  /** What each seat wins, on average, by the game ending with this turn. */
  readonly ends: number[];
  /** Three numbers for each way on: the next position, the seats that the turn moves by, the chance. */
  readonly ways: number[];
}

/** Every position that a game of one roll a turn can reach. The first is where it was begun. */
export interface Chain {
  readonly positions: readonly Position[];
  find(state: State): number | undefined;
}

const MOST_TURNS = 4_000_000;

/** Whether play just goes round and round, so that only the order of seats from the mover matters. */
const goesRound = ({ rounds, board }: Program): boolean =>
  rounds.starter === 'first seat' && !rounds.ranking && !board.mostRounds;

function keyOf(state: State): string {
  const { players, current, program } = state;
  let key = '';
  for (let on = 0; on < players.length; on++)
    key += `${players[(current + on) % players.length]!.tokens} `;
  if (goesRound(program)) return key;
  const round = program.board.mostRounds && state.round;
  const scores = players.map((each) => each.played && program.rounds.ranking && each.roundScore);
  return [key, current, state.starter, round, state.roundBegun, ...scores].join();
}

/** One roll for all those that fire the same lines, where the dice matter in no other way. */
function kindsOfRoll(rules: Program, dice: number): { move: Move; chance: number }[] {
  const kinds = new Map<string, { move: Move; chance: number }>();
  const plain =
    rules.scoring.kind === 'none' && rules.rules.every(({ on }) => on.kind !== 'finish');
  for (const { dice: faces, ways } of rollsOf(rules, dice)) {
    const fired = plain && readRoll(rules, faces, true).fired.map(({ rule }) => rule.line);
    const key = (fired || faces).join('\n');
    const kind = kinds.get(key) ?? { move: { type: 'roll', faces }, chance: 0 };
    kind.chance += ways / throwsOf(rules) ** dice;
    kinds.set(key, kind);
  }
  return [...kinds.values()];
}

/** Makes the move, and lets the quick bot answer any question up to the next roll. */
export function playOut(state: State, move: Move): State {
  const result = play(state, move);
  if (!result.ok) return state;
  const next = result.state;
  return next.winners || betweenTurns(next) ? next : playOut(next, quickMove(next) as Move);
}

/** About how many positions there are: the ways to share out the tokens, for each point in the game. */
function sizeOf({ players, kitty, program }: State): number {
  const tokens = players.reduce((all, player) => all + player.tokens, kitty);
  const shares = rollCount(upTo(Math.min(tokens, 1e5) + 1), players.length);
  const { mostRounds = 2 } = program.board;
  return goesRound(program) ? shares : (shares * players.length * mostRounds) / 2;
}

/** Plays every roll in every position through the engine. Undefined if they are too many. */
export function* chainOf(opening: State): Work<Chain | undefined> {
  const rules = opening.program;
  const seats = opening.players.length;
  if (rollCount(rules.sides, rules.dice) > 2000) return undefined;
  const rolls = upTo(rules.dice + 1).map((dice) => (dice ? kindsOfRoll(rules, dice) : []));
  const size = sizeOf(opening);
  if (size * rolls.at(-1)!.length > MOST_TURNS) return undefined;

  const numbers = new Map([[keyOf(opening), 0]]);
  const waiting: (State | undefined)[] = [opening];
  const positions: Position[] = [];
  for (let at = 0, turns = 0; at < waiting.length; at++) {
    const state = waiting[at]!;
    waiting[at] = undefined;
    const ends = Array<number>(seats).fill(0);
    const ways: number[] = [];
    for (const { move, chance } of rolls[diceDue(state)]!) {
      const next = playOut(state, move);
      if (++turns % 200 === 0) yield at / Math.max(size, waiting.length);
      if (next.winners) {
        for (const [seat, { name }] of next.players.entries())
          if (next.winners.includes(name))
            ends[(seat - state.current + seats) % seats]! += chance / next.winners.length;
        continue;
      }
      const key = keyOf(next);
      if (!numbers.has(key)) numbers.set(key, waiting.push(next) - 1);
      ways.push(numbers.get(key)!, (next.current - state.current + seats) % seats, chance);
    }
    positions.push({ kitty: state.kitty, ends, ways });
    if (turns > MOST_TURNS) return undefined;
  }
  return { positions, find: (state) => numbers.get(keyOf(state)) };
}
