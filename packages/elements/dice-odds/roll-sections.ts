import { html } from 'lit';
import type { Rules } from '../../language/index.ts';
import type { Aim, ByDice, Odds } from '../../solver/index.ts';
import { commonWords, oddsWords as words, withArticle, type Value } from '../../wording/index.ts';
import { barTable, chanceBar, chanceText } from './charts.ts';
import { chooser, lead, section } from './layout.ts';

/** The numbers of dice that it has a chance for, most first. */
export const diceOf = (by: ByDice): number[] => Object.keys(by).map(Number).reverse();

export function riskSection(rules: Rules, { farkle }: Odds): unknown {
  const { title, dice } = words.risk;
  const bars = diceOf(farkle).map((size) =>
    chanceBar(commonWords.dice({ count: size }), farkle[size]!),
  );
  if (!bars.length) return undefined;
  return section('risk', title, [
    lead(words.risk.lead({ aFarkle: withArticle(rules.farkleWord) })),
    barTable(title, [dice, words.chance], bars),
  ]);
}

export function linesSection(
  { lines, triggers }: Odds,
  chosen: number,
  choose: (dice: number) => void,
): unknown {
  const all = [...lines, ...triggers.map(({ line, by }) => ({ name: line, by }))];
  if (!all[0]) return undefined;
  const { title, what } = words.lines;
  const sizes = diceOf(all[0].by);
  const dice = sizes.includes(chosen) ? chosen : sizes[0]!;
  const bars = all
    .flatMap(({ name, by }) => (by[dice] ? chanceBar(name, by[dice]) : []))
    .sort((a, b) => b.length - a.length);
  const options = sizes.map((size) => [size, commonWords.dice({ count: size })] as const);
  return section(
    'lines',
    title,
    html`<div class="row">
        ${lead(words.lines.lead)} ${sizes[1] ? chooser(words.dice, options, dice, choose) : ''}
      </div>
      ${barTable(title, [what, words.chance], bars)}`,
  );
}

export function aimsSection({ qualify, boxes }: Odds): unknown {
  const { what, roll, turn, qualifying } = words.aims;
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
  return section('aims', title, [lead(words.aims.lead), barTable(title, [what, roll, turn], bars)]);
}
