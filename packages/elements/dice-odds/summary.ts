import { html } from 'lit';
import type { Simulation, Solution } from '../../solver/index.ts';
import { decimal, odds as words, percent } from '../wording/index.ts';
import { chanceText } from './charts.ts';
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
  const farkle = odds.answer?.farkle[rules.dice];
  const qualify = odds.answer?.qualify?.turn;
  const total = answered<Solution>(sheet);
  const played = answered<Simulation>(length);
  const first = answered<Solution>(edge);
  return html`<ul class="tiles" part="summary">
    ${farkle && tile(odds, tiles.farkle(rules), chanceText(farkle))}
    ${qualify && tile(odds, tiles.qualify, chanceText(qualify))}
    ${tile(turn, tiles.turn, turn?.answer && decimal(turn.answer.mean))}
    ${tile(sheet, tiles.total(total?.exact ?? true), total && decimal(total.value))}
    ${tile(length, tiles.rounds(played?.rounds.length !== 1), played?.rounds[0] && decimal(played.meanRounds))}
    ${tile(edge, tiles.first(players), first && percent(first.value))}
  </ul>`;
}
