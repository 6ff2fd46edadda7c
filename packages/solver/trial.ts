import { mover, seededDice, type Random, type State } from '../engine/index.ts';
import type { FullAdviser } from './advice/adviser.ts';
import { playOn } from './playout.ts';
import type { Goal } from './results.ts';
import { sharesOf, turnResult } from './standing.ts';
import type { Work } from './work.ts';

export const UNITS = { turn: 'turn', game: 'total', win: 'win' } as const;

/** What is played, by whom, and the most effort that one trial may take. */
export interface Setup {
  readonly from: State;
  readonly goal: Goal;
  readonly best: FullAdviser;
  readonly mostEffort: number;
}

export interface Trial {
  /** In moves of a game of six dice. */
  readonly effort: number;
  /** Each seat's share of the win, or else the mover's points alone. Absent if it did not end. */
  readonly results?: readonly number[];
  /** The same, less the luck of the rolls. Luck is 0 on average, and what is left varies far less. */
  readonly steadied?: readonly number[];
  /** It was given up while still on its way to an end. */
  readonly tooLong?: boolean;
}

/** A game in which nobody has set a new high for so many rounds has come to a standstill. */
const STANDSTILL = 200;

/**
 * Plays one turn, sheet or game from the position. Every turn has its own run of dice, which `seed`
 * decides; `shift` hands each seat's runs on round the table.
 */
export function* trial(setup: Setup, seed: string, shift: number): Work<Trial> {
  const { from, goal, best, mostEffort } = setup;
  const { players, current, program } = from;
  const luck = players.map(() => 0);
  const turns = players.map(() => 0);
  let random: Random | undefined;
  const { name } = mover(from);
  let high = { total: -Infinity, round: from.round };

  const { state, effort } = yield* playOn(from, {
    bots: players.map(() => best.move),
    advised: best.hasPolicy(),
    mostEffort,
    diceFor({ current: seat, turn }) {
      if (random && turn.rolls) return random;
      return (random = seededDice(`${seed} ${(seat + shift) % players.length} ${turns[seat]!++}`));
    },
    onRoll(state, faces) {
      const { total } = mover(state);
      if (total > high.total) high = { total, round: state.round };
      const gain = best.luck(state, faces, UNITS[goal]);
      for (const seat of luck.keys())
        luck[seat]! += seat === state.current ? gain : gain / (1 - players.length);
    },
    until: (event) => goal === 'turn' && event.type === 'turn end' && event.player === name,
  });

  const points = goal === 'turn' ? turnResult({ state, events: state.events }, name) : undefined;
  if (effort >= mostEffort) return { effort, tooLong: true };
  if (goal === 'turn' ? points === undefined : !state.winners) {
    const racing = !!program.target && state.round > from.round + STANDSTILL;
    return { effort, tooLong: racing && state.round < high.round + STANDSTILL };
  }
  const results = goal === 'win' ? sharesOf(state) : [points ?? state.players[current]!.total];
  const steadied = results.map((result, seat) => result - luck[goal === 'win' ? seat : current]!);
  return { effort, results, steadied };
}
