import { html } from 'lit';
import type { Rules } from '../../engine/index.ts';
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
  const { title, rounds, games, chart, same, endless } = words.length;
  const played = answered<Simulation>(finding);
  if (!finding.answer) return awaited(finding);
  if (!played?.rounds[0]) return lead(endless);
  const finished = played.games - played.unfinished;
  const left = played.unfinished ? lead(words.length.unfinished(played.unfinished)) : '';
  if (!played.rounds[1]) return [lead(same(finished, played.rounds[0].rounds)), left];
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

export const lengthSection = ({ seated: { length }, players }: Study): unknown =>
  length && section('length', words.length.title, lengthBody(length, players));

function edgeBody(finding: Finding<Solution | Refusal>): unknown {
  const { title, seat, wins, seatName, verdict, estimate, inTheWay } = words.edge;
  const solution = answered<Solution>(finding);
  if (!solution?.seats) return awaited(finding);
  const { seats, exact, error, trials = 0, inTheWay: obstacle } = solution;
  const fair = 1 / seats.length;
  const longest = Math.min(1, Math.max(1.5 * fair, ...seats));
  const bars = seats.map((chance, nth) => ({
    label: seatName(nth),
    length: chance / longest,
    figure: percent(chance),
  }));
  return html`<p>${verdict(seats[0]!, fair, error)}</p>
    ${barTable(title, [seat, wins], bars, fair / longest)}
    ${lead(exact ? words.edge.exact : `${estimate(trials, error)} ${obstacle ? inTheWay(obstacle.line, obstacle.because) : ''}`)}`;
}

export const edgeSection = ({ seated: { edge } }: Study): unknown =>
  edge && section('edge', words.edge.title, edgeBody(edge));

export function playersChooser(study: Study): unknown {
  const options = tableSizes(study.rules).map((players) => [players, number(players)] as const);
  return (
    options[1] &&
    chooser(words.players, options, study.players, (players) => (study.players = players))
  );
}
