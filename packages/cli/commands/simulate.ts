import { plural } from '../../authoring/index.ts';
import { scoreboard } from '../../engine/index.ts';
import type { Rules } from '../../language/index.ts';
import {
  BOTS,
  CALLED_AFTER,
  changeMargin,
  simulate,
  survey,
  usualPlayers,
  type BotName,
  type Simulation,
} from '../../solver/index.ts';
import { say } from '../../wording/index.ts';
import type { Command, Paragraph } from '../command.ts';
import { fixed, percent } from '../format.ts';
import { loadRules } from '../load.ts';
import { notForPlayers, oneOf, whole } from '../solving/options.ts';
import { withProgress } from '../solving/progress.ts';
import { table } from '../terminal.ts';

interface Run {
  readonly name: string;
  readonly rules: Rules;
  readonly result: Simulation;
}

const hasTotals = (rules: Rules): boolean => scoreboard(rules).shows.includes('total');

const finished = ({ games, unfinished }: Simulation): number => games - unfinished;

function howLong({ rules, result }: Run, called: number): string {
  const { meanRounds, roundsError, rounds } = result;
  if (!survey(rules).endsItself && meanRounds === called)
    return `Each game was called after ${plural(called, 'round')}; --rounds sets how many.`;
  // The numbers of rounds within which these shares of the games ended.
  const [shortest, longest] = [0.05, 0.95].map((share) => {
    let games = 0;
    return say(rounds.find((each) => (games += each.games) >= share * finished(result))!.rounds);
  });
  const most = shortest === longest ? shortest : `from ${shortest} to ${longest}`;
  return `A game lasts ${fixed(meanRounds, 1)} ± ${fixed(roundsError, 1)} rounds on average: nine in ten take ${most}.`;
}

function seats({ rules, result }: Run, bots: readonly BotName[]): string {
  const { wins, winErrors, meanTotals, totalErrors } = result;
  const rows = bots.map((bot, seat) => [
    `${seat + 1}`,
    bot,
    say(+wins[seat]!.toFixed(1)),
    `${percent(wins[seat]! / finished(result))} ± ${percent(winErrors[seat]!)}`,
    `${fixed(meanTotals[seat]!, 1)} ± ${fixed(totalErrors[seat]!, 1)}`,
  ]);
  const heads = ['Seat', 'Bot', 'Wins', 'Share', 'Mean total'];
  return table([heads, ...rows], hasTotals(rules) ? 'rlrrr' : 'rlrr');
}

function describe(run: Run, bots: readonly BotName[], called: number): Paragraph[] {
  const { games, unfinished } = run.result;
  return [
    `${run.rules.name}: ${plural(games, 'game')}`,
    ...(finished(run.result) ? [seats(run, bots), howLong(run, called)] : []),
    unfinished > 0 &&
      `${plural(unfinished, 'game')} showed no sign of ending, and ${unfinished === 1 ? 'is' : 'are'} left out.`,
  ];
}

function compare(before: Run, after: Run): string {
  const row = (
    label: string,
    read: (result: Simulation) => [value: number, error: number],
    write = (value: number): string => fixed(value, 1),
  ): string[] => {
    const [[was, wasError], [is, isError]] = [read(before.result), read(after.result)];
    const [change, error] = [is - was, changeMargin(wasError, isError)];
    const signed = `${change < 0 ? '-' : '+'}${write(Math.abs(change))}`;
    const luck = change && Math.abs(change) < error ? 'may be luck' : '';
    return [label, write(was), write(is), `${signed} ± ${write(error)}`, luck];
  };
  const wins = before.result.wins.map((_, at) =>
    row(`Seat ${at + 1} wins`, (r) => [r.wins[at]! / finished(r), r.winErrors[at]!], percent),
  );
  const totals = before.result.meanTotals.map((_, at) =>
    row(`Seat ${at + 1} total`, (r) => [r.meanTotals[at]!, r.totalErrors[at]!]),
  );
  const rows = [
    ['', 'Before', 'After', 'Change'],
    row('Rounds', (r) => [r.meanRounds, r.roundsError], fixed),
    ...wins,
    ...(hasTotals(before.rules) ? totals : []),
  ];
  return `What changes from ${before.name} to ${after.name}\n\n${table(rows, 'lrrrl')}`;
}

export const command: Command = {
  args: 'RULES',
  about: 'Has bots play many games, and says who wins and how long a game lasts.',
  options: {
    games: { value: 'N', about: 'how many; by default 1000' },
    bots: { value: 'A,B', about: 'one for each seat: random, quick or best; by default quick' },
    players: { value: 'N', about: 'fill this many seats, going round the list of bots' },
    seed: { value: 'S', about: 'the same seed gives the same games; by default 1' },
    rounds: { value: 'N', about: 'when to end a game of "rounds: until called"; by default 10' },
    compare: { value: 'RULES', about: 'play these rules too, and show what changes' },
  },
  json: '{ "wins", "meanRounds", "meanTotals",\n"unfinished", ... }',
  example: 'farkle --compare our-rules.txt',
  run({ args: [name], options, host }) {
    const games = whole(options, 'games', 10_000_000) ?? 1000;
    const rounds = whole(options, 'rounds', 10_000) ?? CALLED_AFTER;
    const named = options.bots?.split(',').map((bot) => oneOf('bot', bot, BOTS));
    const players = whole(options, 'players', 999) ?? named?.length;
    const names = options.compare ? [name, options.compare] : [name];
    const sets = names.map((each) => ({ rules: loadRules(each), name: each! }));

    const length = players ?? Math.max(...sets.map(({ rules }) => usualPlayers(rules)));
    const bots = Array.from({ length }, (_, seat) => named?.[seat % named.length] ?? 'quick');
    const runs = sets.map(({ name, rules }): Run => {
      const work = simulate(rules, { games, bots, rounds, seed: options.seed });
      const result = withProgress(work, 'Playing', host.stderr);
      if ('code' in result) throw notForPlayers(name, rules, length);
      return { name, rules, result };
    });

    const [first, second] = runs as [Run, Run?];
    const played = runs.filter(({ result }) => finished(result)).length;
    const text = [
      ...runs.flatMap((run) => describe(run, bots, rounds)),
      played === 2 && compare(first, second!),
      played > 0 && 'Each ± is a 95% margin.',
    ];
    return { json: { ...first.result, compared: second?.result }, text };
  },
};
