import { html } from 'lit';
import type { Rules } from '../../language/index.ts';
import type { Aim, Odds } from '../../solver/index.ts';
import { oddsWords as words, withArticle, type Value } from '../../wording/index.ts';
import { chooser, muted } from '../base/index.ts';
import { diceOf, section, soManyDice } from './layout.ts';
import { barTable, chanceBar, chanceText } from './tables.ts';

export function riskSection(rules: Rules, { farkle }: Odds): unknown {
  const { title, dice } = words.risk;
  const bars = diceOf(farkle).map((size) => chanceBar(soManyDice(size), farkle[size]!));
  const lead = muted(words.risk.lead({ aFarkle: withArticle(rules.farkleWord) }));
  return bars[0] && section('risk', title, lead, barTable(title, [dice, words.chance], bars));
}

export function linesSection(odds: Odds, chosen: number, choose: (dice: number) => void): unknown {
  const all = [...odds.lines, ...odds.triggers.map(({ line, by }) => ({ name: line, by }))];
  if (!all[0]) return undefined;
  const { title, lead, what } = words.lines;
  const sizes = diceOf(all[0].by);
  const dice = sizes.includes(chosen) ? chosen : sizes[0]!;
  const bars = all
    .flatMap(({ name, by }) => (by[dice] ? chanceBar(name, by[dice]) : []))
    .sort((a, b) => b.length - a.length);
  const menu = chooser(words.dice, sizes, dice, choose, soManyDice);
  const head = html`<div class="row">${muted(lead)} ${menu}</div>`;
  return section('lines', title, head, barTable(title, [what, words.chance], bars));
}

export function aimsSection({ qualify, boxes }: Odds): unknown {
  const { lead, what, roll, turn, qualifying } = words.aims;
  const aims: readonly (Aim & { name: Value })[] = qualify
    ? [{ ...qualify, name: qualifying }]
    : boxes;
  if (!aims.length) return undefined;
  const title = qualify ? words.aims.qualify : words.aims.boxes;
  if (!aims.every((aim) => aim.turn)) {
    const bars = aims.map((aim) => chanceBar(aim.name, aim.roll));
    return section('aims', title, barTable(title, [what, roll], bars));
  }
  // A whole turn's fraction runs to twenty digits, which helps nobody.
  const bars = aims.map((aim) => ({
    ...chanceBar(aim.name, aim.turn!),
    detail: '',
    aside: chanceText(aim.roll),
  }));
  return section('aims', title, muted(lead), barTable(title, [what, roll, turn], bars));
}
