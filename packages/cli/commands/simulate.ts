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
import type { Command } from '../command.ts';
import { loadRules, noMore } from '../load.ts';
import { notForPlayers, oneOf, textOption, wholeOption } from '../solving/options.ts';
import { withProgress } from '../solving/progress.ts';
import { margin, percent, points, progress, simulating } from '../solving/wording.ts';
import { harmless, table } from '../terminal.ts';
import { number } from '../wording.ts';

interface Run {
  readonly name: string;
  readonly rules: Rules;
  readonly result: Simulation;
}

const hasTotals = (rules: Rules): boolean => scoreboard(rules).shows.includes('total');

const finished = ({ games, unfinished }: Simulation): number => games - unfinished;

/** The number of rounds within which this share of the games ended. */
function roundsWithin(result: Simulation, share: number): number {
  let games = 0;
  return result.rounds.find((each) => (games += each.games) >= share * finished(result))!.rounds;
}

function describe({ rules, result }: Run, bots: readonly BotName[], rounds: number): string {
  const { wins, winErrors, meanTotals, totalErrors, meanRounds, roundsError, unfinished } = result;
  const rows = bots.map((bot, seat) => [
    `${seat + 1}`,
    bot,
    number(+wins[seat]!.toFixed(1)),
    margin(percent(wins[seat]! / finished(result)), percent(winErrors[seat]!)),
    margin(points(meanTotals[seat]!, 1), points(totalErrors[seat]!, 1)),
  ]);
  const columns = hasTotals(rules) ? 5 : 4;
  const played = (): string[] => [
    table(
      [simulating.columns, ...rows].map((row) => row.slice(0, columns)),
      'rlrrr',
    ),
    !survey(rules).endsItself && meanRounds === rounds
      ? simulating.called(rounds)
      : simulating.length(
          margin(points(meanRounds, 1), points(roundsError, 1)),
          roundsWithin(result, 0.05),
          roundsWithin(result, 0.95),
        ),
  ];
  return [
    simulating.heading(rules.name, result.games),
    ...(finished(result) ? played() : []),
    ...(unfinished ? [simulating.unfinished(unfinished)] : []),
  ].join('\n\n');
}

function compare(before: Run, after: Run): string {
  const row = (
    label: string,
    read: (result: Simulation) => [number, number],
    write: (value: number) => string,
  ): string[] => {
    const [[was, wasError], [is, isError]] = [read(before.result), read(after.result)];
    const [change, error] = [is - was, changeMargin(wasError, isError)];
    const signed = `${change < 0 ? '-' : '+'}${write(Math.abs(change))}`;
    const luck = change && Math.abs(change) < error ? simulating.mayBeLuck : '';
    return [label, write(was), write(is), margin(signed, write(error)), luck];
  };
  const seats = [...before.result.wins.keys()];
  const rows = [
    row(simulating.rounds, (r) => [r.meanRounds, r.roundsError], points),
    ...seats.map((seat) =>
      row(simulating.wins(seat), (r) => [r.wins[seat]! / finished(r), r.winErrors[seat]!], percent),
    ),
    ...(hasTotals(before.rules) ? seats : []).map((seat) =>
      row(
        simulating.total(seat),
        (r) => [r.meanTotals[seat]!, r.totalErrors[seat]!],
        (value) => points(value, 1),
      ),
    ),
  ];
  return `${simulating.change(before.name, after.name)}\n\n${table([simulating.changes, ...rows], 'lrrrl')}`;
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
  run(call) {
    const [name, ...extra] = call.args;
    noMore(extra);
    const games = wholeOption(call, 'games', 10_000_000) ?? 1000;
    const rounds = wholeOption(call, 'rounds', 10_000) ?? CALLED_AFTER;
    const named = textOption(call, 'bots')
      ?.split(',')
      .map((bot) => oneOf('bot', bot, BOTS));
    const players = wholeOption(call, 'players', 999) ?? named?.length;
    const other = textOption(call, 'compare');
    const sets = (other === undefined ? [name] : [name, other]).map((each) => ({
      rules: loadRules(each),
      name: each!,
    }));

    const length = players ?? Math.max(...sets.map(({ rules }) => usualPlayers(rules)));
    const bots = Array.from({ length }, (_, seat) => named?.[seat % named.length] ?? 'quick');
    const runs = sets.map(({ name, rules }): Run => {
      const work = simulate(rules, { games, bots, rounds, seed: textOption(call, 'seed') });
      const result = withProgress(work, progress.simulate, call.host.stderr);
      if ('code' in result) throw notForPlayers(name, rules, length);
      return { name, rules, result };
    });

    const [first, second] = runs as [Run, Run?];
    const parts = runs.map((run) => describe(run, bots, rounds));
    if (second && runs.every(({ result }) => finished(result))) parts.push(compare(first, second));
    if (runs.some(({ result }) => finished(result))) parts.push(simulating.margins);
    return {
      json: { ...first.result, compared: second?.result },
      text: harmless(parts.join('\n\n')),
    };
  },
};
