import { html, type TemplateResult } from 'lit';
import type { View } from '../../engine/index.ts';
import { Extra } from '../../extras/index.ts';
import { sitInRing } from './seats.ts';
import sheet from './sheet.extra.ts';

export const SHEET = /* @__PURE__ */ new Extra(sheet);

/** A game of no more than these fits one phone's screen, though a sheet of over 15 boxes scrolls. */
const MOST = { players: 4, counters: 12 };

/** The seats, then the mat with its moves, then any sheet. None of them changes its height in play. */
export function renderLayout(
  view: View,
  seats: unknown,
  play: unknown,
  sheet: unknown,
): TemplateResult {
  const fits = view.players.length <= MOST.players && view.shownCounters.length <= MOST.counters;
  const looks = [fits && 'fits', view.sheet[0] && 'sheeted', sitInRing(view) && 'ringed'];
  return html`<div class="layout ${looks.filter(Boolean).join(' ')}" part="layout">
    ${seats}
    <div class="board">
      <div class="play" part="play">${play}</div>
      ${sheet}
    </div>
  </div>`;
}
