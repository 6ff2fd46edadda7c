import { html, type TemplateResult } from 'lit';
import type { Measure, Seat, View } from '../../engine/index.ts';
import type { Position } from '../../referee/index.ts';
import { badgeLabel, say, tableWords as words } from '../../wording/index.ts';
import { notes } from './mat.ts';

/** More than this are told by the figure alone. */
const MOST_TOKENS_DRAWN = 24;

const figure = (measure: Measure, count: number): TemplateResult =>
  html`<span
    ><b part="score">${say(count)}</b>
    <small>${measure === 'total' ? '' : say(words.units[measure]({ count }))}</small></span
  >`;

function tokens(count: number): unknown {
  const length = Math.min(count, MOST_TOKENS_DRAWN);
  const pile = Array.from({ length }, () => html`<i part="token"></i>`);
  return [figure('tokens', count), html`<span class="pile">${pile}</span>`];
}

/** A card for each player, and one for the kitty: enough of the score to play by. */
export function renderSeats(view: View, bots: readonly string[]): TemplateResult {
  const { shows, measure } = view;
  const seat = (player: Seat): TemplateResult => {
    const { name, roundScore: points, progress } = player;
    const won = view.winners.includes(name);
    const current = name === view.current;
    const part = `seat${current ? ' current' : won ? ' winner' : ''}`;
    const said = notes([
      won && words.winner,
      bots.includes(name) && words.bot,
      // The mat says as much for the whole table.
      ...player.badges.filter((badge) => badge !== 'chasing').map(badgeLabel),
      shows.includes('roundsWon') &&
        player.played &&
        (points === null ? words.noRoundScore : words.roundScore({ points })),
    ]);
    return html`<li class=${part} part=${part} aria-current=${current}>
      <span class="name" title=${name}>${name}</span>
      ${measure === 'total' || view.target ? figure('total', player.total) : ''}
      ${measure === 'roundsWon' ? figure(measure, player.roundsWon) : ''}
      ${shows.includes('tokens') ? tokens(player.tokens) : ''}
      <small>${said}</small>
      ${progress === null ? '' : html`<span class="bar" .style=${`--_done:${progress * 100}%`}></span>`}
    </li>`;
  };
  const kitty = html`<li class="seat kitty" part="seat kitty">
    <span class="name">${say(words.kitty)}</span>${tokens(view.kitty)}
  </li>`;
  return html`<ul class="seats" part="seats" aria-label=${say(words.scores)}>
    ${view.players.map(seat)} ${shows.includes('kitty') ? kitty : ''}
  </ul>`;
}

/** Slides each token that the last move passed from the pile that it left to the one that it joined. */
export function slideTokens(root: ParentNode, { events, view: { players } }: Position): void {
  const piles = root.querySelectorAll('.pile');
  const pileOf = (owner: string | null): Element | undefined =>
    piles[owner === null ? players.length : players.findIndex(({ name }) => name === owner)];
  const arrived = new Map<Element | undefined, number>();
  if (matchMedia('(prefers-reduced-motion: reduce)').matches) return;
  for (const event of events) {
    if (event.type !== 'tokens') continue;
    const from = pileOf(event.from)?.getBoundingClientRect();
    const to = pileOf(event.to);
    const earlier = arrived.get(to) ?? 0;
    arrived.set(to, earlier + event.count);
    for (const token of [...(to?.children ?? [])].reverse().slice(earlier, earlier + event.count)) {
      const { x, y } = token.getBoundingClientRect();
      token.animate(
        { translate: [`${from!.x - x}px ${from!.y - y}px`, '0'], scale: [1, 1.8, 1] },
        { duration: 700, easing: 'ease-in-out' },
      );
    }
  }
}
