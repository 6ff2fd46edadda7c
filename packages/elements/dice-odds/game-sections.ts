import { html, type TemplateResult } from 'lit';
import type { Rules } from '../../language/index.ts';
import type { Refusal, Simulation, Solution, Survey } from '../../solver/index.ts';
import {
  decimal,
  oddsWords as words,
  percent,
  say,
  sayAll,
  type Value,
} from '../../wording/index.ts';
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
  const mean = decimal(played.meanRounds);
  const margin = decimal(Math.max(played.roundsError, 0.1));
  const left = played.unfinished ? lead(words.length.unfinished({ games: played.unfinished })) : '';

  const bins = binned(
    played.rounds.map((each) => ({ value: each.rounds, chance: each.games / finished })),
  );
  return [
    lead(words.length.lead({ games: finished, players, mean, margin })),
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

function verdict(first: number, fair: number, error: number): Value {
  const { close, yes, no } = words.edge;
  const answer =
    Math.abs(first - fair) <= Math.max(error, 0.0005) ? close : first > fair ? yes : no;
  return answer({ first: percent(first), fair: percent(fair) });
}

function seatChart(seats: readonly number[], error: number): TemplateResult {
  const { title, seat, wins, seatName } = words.edge;
  const fair = 1 / seats.length;
  const longest = Math.min(1, Math.max(1.5 * fair, ...seats));
  const bars = seats.map((chance, nth) => ({
    label: seatName({ seat: nth + 1 }),
    length: chance / longest,
    figure: percent(chance),
  }));
  return html`<p>${say(verdict(seats[0]!, fair, error))}</p>
    ${barTable(title, [seat, wins], bars, fair / longest)}`;
}

const estimate = (games: number, error: number): Value =>
  words.edge.estimate({ games, margin: percent(error) });

function basis({ exact, error, trials = 0, inTheWay }: Solution, { exactWins }: Survey): Value {
  if (exact) return words.edge.exact;
  // A line is named only where changing it could help.
  const blame =
    exactWins && inTheWay && words.edge.inTheWay[inTheWay.because]({ line: inTheWay.line });
  return sayAll([estimate(trials, error), blame]);
}

/** Until best play is solved, the quick bots' games give a first idea. */
export function edgeSection({ has, players, apart, seated }: Study): unknown {
  const { edge, length } = seated;
  const { title, better } = words.edge;
  if (apart && players > 1) return section('edge', title, html`<p>${say(words.edge.apart)}</p>`);
  if (!edge) return undefined;
  const solution = answered<Solution>(edge);
  if (solution?.seats)
    return section('edge', title, [
      seatChart(solution.seats, solution.error),
      lead(basis(solution, has)),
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
  const options = tableSizes(study.rules).map((players) => [players, players] as const);
  return (
    options[1] &&
    chooser(words.players, options, study.players, (players) => (study.players = players))
  );
}
