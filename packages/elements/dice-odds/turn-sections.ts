import type { TurnProfile } from '../../solver/index.ts';
import { decimal, oddsWords as words, percent, sayAll } from '../../wording/index.ts';
import { muted } from '../base/index.ts';
import { histogram } from './charts.ts';
import { awaited, section, soManyDice } from './layout.ts';
import type { Finding, Study } from './study.ts';
import { barTable } from './tables.ts';

export function bankSection(turn: Finding<TurnProfile>): unknown {
  const { title, lead, dice, points, never } = words.bank;
  const rows = turn?.answer?.bankAt.toSorted((a, b) => b.dice - a.dice) ?? [];
  const most = Math.max(1, ...rows.map((row) => row.points ?? 0));
  const bars = rows.map((row) => ({
    label: soManyDice(row.dice),
    length: (row.points ?? most) / most,
    figure: row.points ?? never,
  }));
  return bars[0] && section('bank', title, muted(lead), barTable(title, [dice, points], bars));
}

export function spreadSection({ turn, has }: Study): unknown {
  const { title, lead, nothing } = words.spread;
  if (!turn || (turn.state === 'done' && !turn.answer?.spread.length)) return undefined;
  if (!turn.answer) return section('spread', title, awaited(turn));
  const { mean, exact } = turn.answer;
  const spread = turn.answer.spread.map(({ points, chance }) => ({ value: points, chance }));
  const ofNothing = spread.find(({ value }) => !value)?.chance ?? 0;
  const told = sayAll([
    lead({ mean: decimal(mean), exact, first: has.turnsDiffer }),
    ofNothing > 0 && nothing({ chance: percent(ofNothing) }),
  ]);
  return section('spread', title, muted(told), histogram(words.spread, spread, mean));
}

export function totalsSection(finding: Finding<number[]>): unknown {
  const { title, lead } = words.totals;
  const totals = finding?.answer;
  if (!totals) return finding && section('spread', title, awaited(finding));
  const sheets = totals.length;
  const mean = totals.reduce((all, each) => all + each) / sheets;
  const spread = totals.map((value) => ({ value, chance: 1 / sheets }));
  const told = lead({ sheets, low: totals[sheets >> 2]!, high: totals[(3 * sheets) >> 2]! });
  return section('spread', title, muted(told), histogram(words.totals, spread, mean));
}
