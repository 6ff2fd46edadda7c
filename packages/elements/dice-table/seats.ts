import { html, type TemplateResult } from 'lit';
import { traits, type Player, type State } from '../../engine/index.ts';
import { number, tableWords as words } from '../wording/index.ts';

/** More than this are told by the figure alone. */
const MOST_TOKENS_DRAWN = 24;

const pile = (tokens: number): TemplateResult =>
  html`<span class="pile"
    >${Array.from(
      { length: Math.min(tokens, MOST_TOKENS_DRAWN) },
      () => html`<i part="token"></i>`,
    )}</span
  >`;

const figure = (measure: keyof typeof words.unit, value: number): TemplateResult =>
  html`<span
    ><b part="score">${number(value)}</b> <small>${words.unit[measure](value)}</small></span
  >`;

/** A card for each player, and one for the kitty: enough of the score to play by. */
export function renderSeats(state: State, bots: readonly string[]): TemplateResult {
  const { rules, players, winners, knocker, kitty } = state;
  const { target, roundsToWin } = rules.ending;
  const has = traits(rules);
  const seat = (player: Player, at: number): TemplateResult => {
    const { name, total, tokens, roundsWon } = player;
    const won = winners?.includes(name);
    const current = !winners && at === state.current;
    const part = `seat${current ? ' current' : won ? ' winner' : ''}`;
    const progress = target ? total / target.points : roundsToWin && roundsWon / roundsToWin;
    const notes = [
      won && words.winner,
      bots.includes(name) && words.bot,
      !winners && has.meld && !player.melded && words.notMelded,
      !winners && knocker === name && words.knocked,
      has.roundsWon && player.played && words.roundScore(player.roundScore),
    ];
    return html`<li class=${part} part=${part} aria-current=${current}>
      <span class="name" title=${name}>${name}</span>
      ${has.measure === 'total' || target ? figure('total', total) : ''}
      ${has.measure === 'roundsWon' ? figure('roundsWon', roundsWon) : ''}
      ${has.tokens ? [figure('tokens', tokens), pile(tokens)] : ''}
      <small>${notes.filter(Boolean).join(' · ')}</small>
      ${
        progress === undefined
          ? ''
          : html`<span class="bar" .style=${`--_done:${progress * 100}%`}></span>`
      }
    </li>`;
  };
  return html`<ul class="seats" part="seats" aria-label=${words.scores}>
    ${players.map(seat)}
    ${
      has.kitty
        ? html`<li class="seat kitty" part="seat kitty">
            <span class="name">${words.kitty}</span>${figure('tokens', kitty)}${pile(kitty)}
          </li>`
        : ''
    }
  </ul>`;
}

/** Slides each token that the last move passed from the pile that it left to the one that it joined. */
export function slideTokens(root: ParentNode, { events, players }: State): void {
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
