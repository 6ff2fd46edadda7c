import type { TurnProfile } from '../../solver/index.ts';
import { commonWords, decimal, oddsWords as words, percent, sayAll } from '../../wording/index.ts';
import { binned } from './bins.ts';
import { barTable, histogram } from './charts.ts';
import { awaited, lead, section } from './layout.ts';
import type { Finding } from './study.ts';

type Turn = Finding<TurnProfile | undefined> | undefined;

export function bankSection(turn: Turn): unknown {
  const bankAt = turn?.answer?.bankAt;
  if (!bankAt?.length) return undefined;
  const { title, dice, points, never } = words.bank;
  const most = Math.max(1, ...bankAt.map((row) => row.points ?? 0));
  const bars = [...bankAt]
    .sort((a, b) => b.dice - a.dice)
    .map((row) => ({
      label: commonWords.dice({ count: row.dice }),
      length: (row.points ?? most) / most,
      figure: row.points ?? never,
    }));
  return section('bank', title, [lead(words.bank.lead), barTable(title, [dice, points], bars)]);
}

export function spreadSection(turn: Turn): unknown {
  const { title, points, chart } = words.spread;
  if (!turn || (turn.state === 'done' && !turn.answer?.spread.length)) return undefined;
  if (!turn.answer) return section('spread', title, awaited(turn));
  const { mean, spread, exact } = turn.answer;
  const nothing = spread.find((each) => !each.points)?.chance ?? 0;
  const bins = binned(spread.map(({ points, chance }) => ({ value: points, chance })));
  return section('spread', title, [
    lead(
      sayAll([
        words.spread.lead({ mean: decimal(mean), exact }),
        nothing > 0 && words.spread.nothing({ chance: percent(nothing) }),
      ]),
    ),
    histogram(bins, { name: title, heads: [points, words.chance], describe: chart, mean }),
  ]);
}

export function totalsSection(finding: Finding<number[]> | undefined): unknown {
  const { title, total, sheets, chart } = words.totals;
  const totals = finding?.answer;
  if (!totals) return finding && section('spread', title, awaited(finding));
  const { length } = totals;
  const mean = totals.reduce((all, each) => all + each) / length;
  const bins = binned(totals.map((value) => ({ value, chance: 1 / length })));
  const [low, high] = [totals[length >> 2]!, totals[(3 * length) >> 2]!];
  return section('spread', title, [
    lead(words.totals.lead({ sheets: length, low, high })),
    histogram(bins, { name: title, heads: [total, sheets], describe: chart, mean }),
  ]);
}
