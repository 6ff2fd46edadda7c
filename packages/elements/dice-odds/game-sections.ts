import { html, type TemplateResult } from 'lit';
import { traits } from '../../engine/index.ts';
import type { Rules } from '../../language/index.ts';
import type { Refusal, Simulation, Solution } from '../../solver/index.ts';
import { number, odds as words, percent } from '../wording/index.ts';
import { binned } from './bins.ts';
import { barTable, histogram } from './charts.ts';
import { awaited, chooser, lead, section } from './layout.ts';
import type { Finding, Study } from './study.ts';

/** The answer, if it has come and is not a refusal. */
export const answered = <T extends object>(
  finding: Finding<T | Refusal> | undefined,
): T | undefined => (finding?.answer && !('code' in finding.answer) ? finding.answer : undefined);

/** The numbers of players to offer: the fewest that make a contest, and a few more. */
export function tableSizes({ players: { min, max = Infinity } }: Rules): number[] {
  const fewest = Math.min(max, Math.max(2, min));
  return [0, 1, 2, 3, 4]
    .map((more) => fewest + more)
    .filter((players) => players <= Math.min(max, Math.max(6, fewest)));
}

function lengthBody(finding: Finding<Simulation | Refusal>, players: number): unknown {
  const { title, rounds, games, chart, endless } = words.length;
  const played = answered<Simulation>(finding);
  if (!finding.answer) return awaited(finding);
  if (!played?.rounds[0]) return lead(endless);
  const finished = played.games - played.unfinished;
  const left = played.unfinished ? lead(words.length.unfinished(played.unfinished)) : '';

  const bins = binned(
    played.rounds.map((each) => ({ value: each.rounds, chance: each.games / finished })),
  );
  return [
    lead(words.length.lead(finished, players, played.meanRounds, played.roundsError)),
    left,
    histogram(bins, {
      name: title,
      heads: [rounds, games],
      describe: chart,
      mean: played.meanRounds,
    }),
  ];
}

/** Where every game lasts as long, the summary has said all that there is to say. */
export function lengthSection({ seated: { length }, players }: Study): unknown {
  const played = answered<Simulation>(length);
  if (!length || (played?.rounds.length === 1 && !played.unfinished)) return undefined;
  return section('length', words.length.title, lengthBody(length, players));
}

function seatChart(seats: readonly number[], error: number): TemplateResult {
  const { title, seat, wins, seatName, verdict } = words.edge;
  const fair = 1 / seats.length;
  const longest = Math.min(1, Math.max(1.5 * fair, ...seats));
  const bars = seats.map((chance, nth) => ({
    label: seatName(nth),
    length: chance / longest,
    figure: percent(chance),
  }));
  return html`<p>${verdict(seats[0]!, fair, error)}</p>
    ${barTable(title, [seat, wins], bars, fair / longest)}`;
}

function basis(rules: Rules, { exact, error, trials = 0, inTheWay }: Solution): string {
  if (exact) return words.edge.exact;
  const estimate = words.edge.estimate(trials, error);
  // For a hand or a sheet it is the kind of game that is in the way, not a line that could be changed.
  const { scoring } = traits(rules);
  if (!inTheWay || scoring === 'hand' || scoring === 'sheet') return estimate;
  return `${estimate} ${words.edge.inTheWay(inTheWay.line, inTheWay.because)}`;
}

/** Until best play is solved, the quick bots' games give a first idea. */
export function edgeSection({ rules, players, apart, seated }: Study): unknown {
  const { edge, length } = seated;
  const { title, estimate, better } = words.edge;
  if (apart && players > 1) return section('edge', title, html`<p>${words.edge.apart}</p>`);
  if (!edge) return undefined;
  const solution = answered<Solution>(edge);
  if (solution?.seats)
    return section('edge', title, [
      seatChart(solution.seats, solution.error),
      lead(basis(rules, solution)),
    ]);
  const played = answered<Simulation>(length);
  if (!played?.rounds[1]) return section('edge', title, awaited(edge));
  const games = played.games - played.unfinished;
  const error = Math.max(...played.winErrors);
  return section('edge', title, [
    seatChart(
      played.wins.map((wins) => wins / games),
      error,
    ),
    lead(estimate(games, error)),
    edge.state === 'working' ? awaited(edge, better) : '',
  ]);
}

export function playersChooser(study: Study): unknown {
  if (study.apart) return undefined;
  const options = tableSizes(study.rules).map((players) => [players, number(players)] as const);
  return (
    options[1] &&
    chooser(words.players, options, study.players, (players) => (study.players = players))
  );
}
