import { html } from 'lit';
import type { Chance, Simulation, Solution } from '../../solver/index.ts';
import {
  decimal,
  oddsWords as words,
  percent,
  say,
  withArticle,
  type Value,
} from '../../wording/index.ts';
import { answered } from './game-sections.ts';
import type { Finding, Study } from './study.ts';

/** A tile holds its place while its figure is worked out, and goes if there is none. */
const tile = (
  finding: Finding<unknown> | undefined,
  label: Value,
  figure: Value | undefined,
): unknown =>
  figure || finding?.state === 'working'
    ? html`<li><b>${say(figure ?? '…')}</b> ${say(label)}</li>`
    : undefined;

const figureOf = (figure: string, exact: boolean): Value =>
  exact ? figure : words.tiles.roughly({ figure });

/** The few figures that sum a game up. */
export function summary(study: Study): unknown {
  const { rules, odds, turn, sheet, players } = study;
  const { length, edge } = study.seated;
  const { tiles } = words;
  const chance = (of: Chance | undefined): Value | undefined =>
    of && figureOf(percent(of.value), of.error === undefined);
  const farkle = chance(odds.answer?.farkle[rules.dice]);
  const qualify = chance(odds.answer?.qualify?.turn);
  const profile = turn?.answer;
  const total = answered<Solution>(sheet);
  const played = answered<Simulation>(length);
  const fixed = played?.rounds.length === 1;
  const first = answered<Solution>(edge);
  return html`<ul class="tiles" part="summary">
    ${farkle && tile(odds, tiles.farkle({ aFarkle: withArticle(rules.farkleWord), dice: rules.dice }), farkle)}
    ${qualify && tile(odds, tiles.qualify, qualify)}
    ${tile(turn, tiles.turn, profile && figureOf(decimal(profile.mean), profile.exact))}
    ${tile(sheet, total?.exact === false ? tiles.goodSheet : tiles.bestSheet, total && figureOf(decimal(total.value), total.exact))}
    ${tile(length, fixed ? tiles.rounds : tiles.meanRounds, played?.rounds[0] && figureOf(decimal(played.meanRounds), fixed))}
    ${tile(edge, tiles.first({ players }), first && figureOf(percent(first.value), first.exact))}
  </ul>`;
}
