import type { Rules } from '../../language/index.ts';
import { during, odds, simulate, solve, survey, Tally, turnProfile } from '../../solver/index.ts';
import type { Odds, Work } from '../../solver/index.ts';
import { uncountedInTurn } from './uncounted.ts';

const FEWEST_GAMES = 12;
const MOST_GAMES = 400;
/** Games are played until the 95% margin of their length is within this share of it. */
const CLOSE_ENOUGH = 0.03;

export interface Figure {
  readonly value: number;
  /** The 95% margin of an estimate. */
  readonly error: number;
  /** False where a rule was left out, or the figure was sampled. */
  readonly exact: boolean;
  /** Whether it holds only at the start of a game. */
  readonly atStart?: boolean;
  /** Lines that it leaves out. */
  readonly uncounted?: readonly string[];
  /** A line for which best play is not known, so that better may be possible. */
  readonly notBestFor?: string;
}

/** What is known of one game so far. Work that is dropped goes on from here when it is next asked for. */
export class Measures {
  odds?: Odds;
  /** With best play: of a whole sheet, or else of a turn. */
  points?: Figure;
  readonly lengths = new Tally();
  unfinished = 0;

  /** `seats` is how many bots play the simulated games. */
  constructor(
    readonly rules: Rules,
    readonly seats: number,
  ) {}

  get endless(): boolean {
    return this.unfinished > this.lengths.count + 2;
  }

  get rounds(): Figure | undefined {
    const { count, mean: value, error } = this.lengths;
    return count < FEWEST_GAMES || this.endless ? undefined : { value, error, exact: false };
  }

  /** How far the simulation has got, from 0 to 1. */
  get played(): number {
    if (this.endless || this.rules.settings.rounds === 'until called') return 1;
    const { rounds } = this;
    const closeness = rounds ? ((CLOSE_ENOUGH * rounds.value) / rounds.error) ** 2 : 0;
    return Math.min(1, Math.max(closeness, this.lengths.count / MOST_GAMES));
  }
}

function* bestPoints(rules: Rules): Work<Figure | undefined> {
  if (rules.scoring.kind === 'sheet') {
    const solved = yield* solve(rules, { goal: 'game' });
    return solved.ok
      ? { ...solved, error: solved.exact ? 0 : solved.error, notBestFor: solved.inTheWay?.line }
      : undefined;
  }
  const turn = yield* turnProfile(rules);
  if (!turn) return undefined;
  const [atStart, uncounted] = [survey(rules).turnsDiffer, uncountedInTurn(rules)];
  return { value: turn.mean, error: 0, exact: turn.exact, atStart, uncounted };
}

function* playOne(game: Measures): Work<void> {
  const bots = Array<'quick'>(game.seats).fill('quick');
  const seed = game.lengths.count + game.unfinished;
  const played = yield* simulate(game.rules, { games: 1, bots, seed });
  if ('games' in played && !played.unfinished) game.lengths.add(played.meanRounds);
  else game.unfinished++;
}

/** The quick figures first. Then the games take turns, so that each soon has a rough length. */
export function* measure(games: readonly Measures[]): Work<void> {
  for (const game of games) game.odds ??= yield* during(0, 0, odds(game.rules));
  for (const [at, game] of games.entries()) {
    const [from, to] = [at, at + 1].map((done) => (0.2 * done) / games.length);
    game.points ??= yield* during(from!, to!, bestPoints(game.rules));
  }
  while (games.some(({ played }) => played < 1)) {
    const progress = 0.2 + 0.79 * Math.min(...games.map(({ played }) => played));
    for (const game of games) if (game.played < 1) yield* during(progress, progress, playOne(game));
  }
}
