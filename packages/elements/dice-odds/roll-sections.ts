import { html } from 'lit';
import type { Aim, ByDice, Chance, Odds } from '../../solver/index.ts';
import { aFarkle, named, oddsWords as words, say, type Value } from '../../wording/index.ts';
import { chooser, muted } from '../base/index.ts';
import { diceOf, section, soManyDice, startNote, startsSafe } from './layout.ts';
import type { Study } from './study.ts';
import { barTable, chanceBar, chanceText } from './tables.ts';

/** The number of dice that the reader has chosen; 0 for all. */
export interface Choice {
  readonly dice: number;
  readonly choose: (dice: number) => void;
}

export function riskSection(study: Study, { farkle }: Odds): unknown {
  if (startsSafe(farkle)) return undefined;
  const { title, dice } = words.risk;
  const bars = diceOf(farkle).map((size) => chanceBar(soManyDice(size), farkle[size]!));
  const lead = muted(words.risk.lead({ aFarkle: aFarkle(study.rules) }));
  const note = startNote(study, Object.values(farkle));
  return section('risk', title, lead, barTable(title, [dice, words.chance], bars), note);
}

function sized(sizes: number[], { dice: chosen, choose }: Choice): [dice: number, menu: unknown] {
  const dice = sizes.includes(chosen) ? chosen : sizes[0]!;
  return [dice, chooser(words.dice, sizes, dice, choose, soManyDice)];
}

export function linesSection(study: Study, odds: Odds, choice: Choice): unknown {
  const all: { name: Value; value?: Value; by: ByDice }[] = [
    ...odds.lines.map(({ line, by }) => ({ name: study.rowOf(line).name, by })),
    ...odds.triggers.map(({ line, by, pattern }) => ({
      ...study.rowOf(line),
      by: pattern ?? by,
    })),
    ...odds.sums.map(({ sum, by }) => ({ name: words.lines.sum({ sum }), by })),
  ];
  if (!all[0]) return undefined;
  const { title, lead, what } = words.lines;
  const [dice, menu] = sized(diceOf(all[0].by), choice);
  const bars = all.map(({ name, value, by }) => ({ ...chanceBar(name, by[dice]!), note: value }));
  if (!odds.sums[0]) bars.sort((a, b) => b.length - a.length);
  const head = html`<div class="row">${muted(lead)} ${menu}</div>`;
  const note = startNote(
    study,
    all.map(({ by }) => by[dice]),
  );
  const waits = odds.triggers.some(({ pattern }) => pattern);
  const ifs = waits ? html`<p class="muted note">${say(words.lines.waits)}</p>` : '';
  return section('lines', title, head, barTable(title, [what, words.chance], bars), ifs, note);
}

type Named = Aim & { readonly name: Value };

/** The bar is of the `turn`, where there is one, and the roll stands beside it. */
function aimsTable(
  study: Study,
  title: Value,
  heads: Value[],
  lead: Value,
  aims: Named[],
): unknown {
  const note = startNote(
    study,
    aims.flatMap(({ roll, turn }): (Chance | undefined)[] => [roll, turn]),
  );
  if (!aims.some(({ turn }) => turn))
    return [
      barTable(
        title,
        heads.slice(0, 2),
        aims.map(({ name, roll }) => chanceBar(name, roll)),
      ),
      note,
    ];
  // A whole turn's fraction runs to twenty digits, which helps nobody.
  const bars = aims.map(({ name: label, roll, turn }) => ({
    label,
    length: turn?.value ?? 0,
    figure: turn ? chanceText(turn) : words.aims.unknown,
    aside: chanceText(roll),
  }));
  return [muted(lead), barTable(title, heads, bars), note];
}

export function aimsSection(study: Study, { qualify, boxes }: Odds): unknown {
  const { lead, what, roll, turn, qualifying } = words.aims;
  const aims: Named[] = qualify
    ? [{ ...qualify, name: qualifying }]
    : boxes.map((box) => ({ ...box, name: named(box.name) }));
  const title = qualify ? words.aims.qualify : words.aims.boxes;
  return aims[0] && section('aims', title, aimsTable(study, title, [what, roll, turn], lead, aims));
}

export function handsSection(study: Study, { hands }: Odds, choice: Choice): unknown {
  if (!hands[0]) return undefined;
  const { hands: title, hand, oneRoll, counted, turn, lead, repeated } = words.aims;
  const sizes = diceOf(hands[0].by);
  const [dice, menu] = sized(sizes, choice);
  const aims = hands.map((each) => ({
    name: named(each.name),
    roll: each.by[dice]!,
    turn: dice === sizes[0] ? (each.counted ?? each.turn) : undefined,
  }));
  const [last, why] = hands[0].counted ? [counted, repeated] : [turn, lead];
  return section('aims', title, menu, aimsTable(study, title, [hand, oneRoll, last], why, aims));
}
