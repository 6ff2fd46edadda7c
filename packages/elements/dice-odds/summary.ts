import { html } from 'lit';
import type { Chance, Simulation, Solution } from '../../solver/index.ts';
import { decimal, odds as words, percent } from '../wording/index.ts';
import { answered } from './game-sections.ts';
import type { Finding, Study } from './study.ts';

/** A tile holds its place while its figure is worked out, and goes if there is none. */
const tile = (
  finding: Finding<unknown> | undefined,
  label: string,
  figure: string | undefined,
): unknown =>
  figure || finding?.state === 'working'
    ? html`<li><b>${figure ?? '…'}</b> ${label}</li>`
    : undefined;

/** The few figures that sum a game up. */
export function summary(study: Study): unknown {
  const { rules, odds, turn, sheet, players } = study;
  const { length, edge } = study.seated;
  const { tiles } = words;
  const chance = (of: Chance | undefined): string | undefined =>
    of && tiles.figure(percent(of.value), of.error === undefined);
  const farkle = chance(odds.answer?.farkle[rules.dice]);
  const qualify = chance(odds.answer?.qualify?.turn);
  const profile = turn?.answer;
  const total = answered<Solution>(sheet);
  const played = answered<Simulation>(length);
  const fixed = played?.rounds.length === 1;
  const first = answered<Solution>(edge);
  return html`<ul class="tiles" part="summary">
    ${farkle && tile(odds, tiles.farkle(rules), farkle)}
    ${qualify && tile(odds, tiles.qualify, qualify)}
    ${tile(turn, tiles.turn, profile && tiles.figure(decimal(profile.mean), profile.exact))}
    ${tile(sheet, tiles.total(total?.exact ?? true), total && tiles.figure(decimal(total.value), total.exact))}
    ${tile(length, tiles.rounds(!fixed), played?.rounds[0] && tiles.figure(decimal(played.meanRounds), fixed))}
    ${tile(edge, tiles.first(players), first && tiles.figure(percent(first.value), first.exact))}
  </ul>`;
}
