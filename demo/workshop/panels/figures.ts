import type { Rules } from '../../../packages/engine/index.ts';
import { during, odds, simulate, turnProfile } from '../../../packages/solver/index.ts';
import type { Odds, Simulation, TurnProfile, Work } from '../../../packages/solver/index.ts';

export const GAMES = 400;

/** Filled in as each is worked out. */
export interface Figures {
  /** How many bots play the simulated games. */
  readonly seats: number;
  odds?: Odds;
  turn?: TurnProfile;
  games?: Simulation;
  /** The bots could not finish a game. */
  endless?: boolean;
}

export interface Figure {
  readonly value: number;
  /** The 95% margin of an estimate. */
  readonly error: number;
  /** False where a rule was left out, or rolls were sampled. */
  readonly exact: boolean;
}

export interface Row {
  readonly label: string;
  readonly unit: 'share' | 'points' | 'rounds';
  readonly ours?: Figure;
  readonly base?: Figure;
}

/** The quick figures of every game first, and the simulated ones after. */
export function* measure(subjects: readonly [Rules, Figures][]): Work<void> {
  for (const [rules, found] of subjects) found.odds ??= yield* during(0, 0, odds(rules));
  for (const [rules, found] of subjects) found.turn ??= yield* during(0, 0, turnProfile(rules));
  for (const [at, [rules, found]] of subjects.entries()) {
    if (found.games || found.endless) continue;
    const bots = Array<'quick'>(found.seats).fill('quick');
    const work = simulate(rules, { games: GAMES, bots, seed: 1 });
    const played = yield* during(at / subjects.length, (at + 1) / subjects.length, work);
    if ('games' in played && played.unfinished < played.games / 2) found.games = played;
    else found.endless = true;
  }
}

function figuresOf({ odds, turn, games }: Figures, rules: Rules): [string, Row['unit'], Figure][] {
  const found: [string, Row['unit'], Figure][] = [];
  const add = (
    label: string,
    unit: Row['unit'],
    value?: number,
    error = 0,
    exact = !error,
  ): void => {
    if (value !== undefined) found.push([label, unit, { value, error, exact }]);
  };
  const called = rules.ending.rounds === 'until called';
  if (!called) add('Rounds in a game', 'rounds', games?.meanRounds, games?.roundsError);
  add('Points in a turn', 'points', turn?.mean, 0, turn?.exact);
  if (games && rules.scoring.kind === 'sheet')
    add('Final score', 'points', games.meanTotals[0], games.totalErrors[0]);
  const qualify = odds?.qualify?.turn;
  add('Chance to qualify', 'share', qualify?.value, qualify?.error);
  for (const [dice, { value, error }] of Object.entries(odds?.farkle ?? {}).reverse())
    add(`Farkle with ${dice} ${dice === '1' ? 'die' : 'dice'}`, 'share', value, error);
  return found;
}

/** Our figures, each beside the base game's if it has that one. */
export function rowsOf(ours: [Rules, Figures], base?: [Rules, Figures]): Row[] {
  const theirs = base ? figuresOf(base[1], base[0]) : [];
  return figuresOf(ours[1], ours[0]).map(([label, unit, figure]) => ({
    label,
    unit,
    ours: figure,
    base: theirs.find(([other]) => other === label)?.[2],
  }));
}

/** Ours as a share of the base's, less 1; 0 where the two cannot be told apart. */
export function change({ ours, base }: Row): number | undefined {
  if (!ours || !base) return undefined;
  const gap = ours.value - base.value;
  return Math.abs(gap) <= Math.hypot(ours.error, base.error) + 1e-9
    ? 0
    : gap / Math.abs(base.value);
}
