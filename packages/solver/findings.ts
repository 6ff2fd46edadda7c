// What a page asks about a game, by name. Each answer is plain data that hangs on nothing but the
// rules and the number of players, so another thread can work it out, and it can be kept.
import type { Rules } from '../language/index.ts';
import { quickPonders } from './effort.ts';
import { gate } from './gate.ts';
import { odds } from './odds.ts';
import type { BotName, Refusal, Simulation } from './results.ts';
import { sheetTotals } from './sheet-totals.ts';
import { simulate } from './simulate.ts';
import { turnProfile } from './solve-turn.ts';
import { solve } from './solve.ts';
import { strategyCard } from './strategy/card.ts';
import { survey } from './survey.ts';
import { during, type Work } from './work.ts';

/** Their mean length is then known to two or three in a hundred. */
const GAMES = 300;
/** If so many games all last as long, the rules see to it, and more games would tell nothing. */
const FIRST_GAMES = 20;
/** Where the bots ponder, games are slow, and fewer are played. */
const MOST_EFFORT = 200_000;

function* unlessRefused<T extends object>(work: Work<T | Refusal>): Work<T | undefined> {
  const answer = yield* work;
  return 'code' in answer ? undefined : answer;
}

function* lengthOf(rules: Rules, players: number): Work<Simulation | undefined> {
  // The quick bot has to ponder named hands, where the best one looks its moves up.
  const looksUp = quickPonders(rules) && rules.scoring.kind === 'hand' && !('line' in gate(rules));
  const bots = Array<BotName>(players).fill(looksUp ? 'best' : 'quick');
  const playing = (games: number): Work<Simulation | undefined> =>
    unlessRefused(simulate(rules, { games, bots }, MOST_EFFORT));
  if (survey(rules).setLength) return yield* playing(1);
  const first = yield* during(0, 0.02, playing(FIRST_GAMES));
  const more = first?.rounds[1] && first.games === FIRST_GAMES;
  return more ? yield* during(0.02, 1, playing(GAMES)) : first;
}

export const FINDINGS = {
  odds,
  turn: turnProfile,
  sheet: (rules) => unlessRefused(solve(rules, { goal: 'game' })),
  totals: sheetTotals,
  length: lengthOf,
  edge: (rules, players) => unlessRefused(solve(rules, { goal: 'win', players }, false)),
  strategy: strategyCard,
} satisfies Record<string, (rules: Rules, players: number) => Work<unknown>>;

export type Topic = keyof typeof FINDINGS;

export type AnswerOn<On extends Topic> =
  ReturnType<(typeof FINDINGS)[On]> extends Work<infer Answer> ? Answer : never;
