import { prompt, seededDice, start, whyNotPlayers, type Random } from '../engine/index.ts';
import type { Rules } from '../language/index.ts';
import type { Action } from '../referee/index.ts';
import { fullAdviser } from './advice/adviser.ts';
import { optionsOf } from './advice/ranking.ts';
import { Tally } from './margin.ts';
import { playOn, type Bot } from './playout.ts';
import { quickMove } from './quick/index.ts';
import type { BotName, Refusal, SimulateOptions, Simulation } from './results.ts';
import { seatNames } from './staging.ts';
import { roundsPlayed, sharesOf } from './standing.ts';
import { during, type Work } from './work.ts';

export const BOTS: readonly BotName[] = ['random', 'quick', 'best'];

/** Any legal move, each as likely as another. Like every bot, it never calls the end of a game. */
export const randomBot =
  (random: Random): Bot =>
  (state) => {
    const options: Action[] = optionsOf(state);
    const { roll, fewest = roll } = state.program.fewestDice ? prompt(state) : { roll: 0 };
    for (let dice = fewest; dice < roll; dice++) options.push(dice);
    return options[options.length > 1 ? random(options.length) : 0]!;
  };

/** A game that is given up takes as long as a hundred that end, so not many are sat through. */
const hopeless = (games: number, finished: number): boolean => games >= 20 && finished < games / 10;

/** Has bots play whole games. The same seed gives the same games. None is begun past the `mostEffort`. */
export function* simulate(
  rules: Rules,
  options: SimulateOptions,
  mostEffort = Infinity,
): Work<Simulation | Refusal> {
  const { seed = 1, rounds } = options;
  const counted = [options.games, rounds ?? 1].every(
    (count) => Number.isInteger(count) && count > 0,
  );
  const known = Array.from(options.bots ?? [undefined]).every((bot) => BOTS.includes(bot));
  if (!counted || !known) return { ok: false, code: 'bad-option' };
  const names = seatNames(options.bots.length);
  if (!names.length || whyNotPlayers(rules, names)) return { ok: false, code: 'players' };

  const best = fullAdviser(rules, names.length);
  const begun = options.bots.includes('best') ? 0.3 : 0;
  if (begun) yield* during(0, begun, best.improve());
  const random = seededDice(seed);
  const byName = { random: randomBot(random), quick: quickMove, best: best.move };
  const advised = best.hasPolicy() && options.bots.every((name) => name === 'best');
  const playout = {
    bots: options.bots.map((name) => byName[name]),
    diceFor: () => random,
    rounds,
    advised,
  };

  const opening = start(rules, names);
  const [shares, totals] = [names.map(() => new Tally()), names.map(() => new Tally())];
  const wins = names.map(() => 0);
  const length = new Tally();
  const lengths = new Map<number, number>();
  let [games, effort] = [0, 0];
  for (; games < options.games && effort < mostEffort && !hopeless(games, length.count); games++) {
    const done = begun + (1 - begun) * Math.max(games / options.games, effort / mostEffort);
    const { state, effort: more } = yield* during(done, done, playOn(opening, playout));
    effort += more;
    yield done;
    if (!state.winners) continue;
    sharesOf(state).forEach((share, seat) => {
      wins[seat]! += share;
      shares[seat]!.add(share);
      totals[seat]!.add(state.players[seat]!.total);
    });
    const played = roundsPlayed(state);
    length.add(played);
    lengths.set(played, (lengths.get(played) ?? 0) + 1);
  }
  return {
    games,
    wins,
    winErrors: shares.map(({ shareError }) => shareError),
    meanRounds: length.mean,
    roundsError: length.error,
    rounds: [...lengths]
      .map(([rounds, games]) => ({ rounds, games }))
      .sort((a, b) => a.rounds - b.rounds),
    meanTotals: totals.map(({ mean }) => mean),
    totalErrors: totals.map(({ error }) => error),
    unfinished: games - length.count,
  };
}
