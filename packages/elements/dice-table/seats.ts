import { html, type TemplateResult } from 'lit';
import type { Measure, Seat, View } from '../../engine/index.ts';
import type { Position } from '../../referee/index.ts';
import { badgeLabel, say, tableWords as words, type Value } from '../../wording/index.ts';
import { diceRow } from '../die/index.ts';
import { counterValue, renderCounter } from './counters.ts';
import { notes } from './mat.ts';
import type { RollCall } from './roll-call.ts';

/** More than this are told by the figure alone. */
const MOST_TOKENS_DRAWN = 24;
/** More players than this get small cards, so that a class fits on one screen. */
const MOST_FULL_SEATS = 8;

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

/** What a player is ranked by, in large figures, and then their other counters. */
function figures(player: Seat, view: View, stake: unknown): unknown {
  const { shows, measure, measureCounter } = view;
  const own = view.shownCounters.filter(({ shared }) => !shared);
  const natives = [
    shows.includes('total') && (measure === 'total' || view.target)
      ? figure('total', player.total)
      : '',
    measure === 'roundsWon' ? figure(measure, player.roundsWon) : '',
    shows.includes('tokens') ? tokens(player.tokens) : '',
  ];
  // Where nothing else is counted, a lone counter, such as lives, is what players watch.
  const lone = !own[1] && !natives.some(Boolean) ? own[0] : undefined;
  const chief = own.find(({ name }) => name === measureCounter) ?? lone;
  const rest = own.filter((counter) => counter !== chief);
  return [
    chief &&
      html`<span part="counter"
        ><small>${chief.name}</small> <b part="score">${counterValue(chief, player)}</b></span
      >`,
    natives,
    stake,
    rest[0] &&
      html`<span class="counters"
        >${rest.map((counter) => [renderCounter(counter, player), ' '])}</span
      >`,
  ];
}

/** Why a player is taking no part just now, if they are not. */
function absence({ out, safe, sitsOut, standing }: Seat, { over, offers }: View): Value | false {
  if (out) return safe ? words.safe : words.out;
  if (sitsOut && !over) return words.sitsOut;
  return !standing && !over && offers.some(({ move }) => move.type === 'stay') && words.sittingOut;
}

/** The seats that may be tapped after a shared roll. */
interface Calling {
  readonly call: RollCall;
  readonly tap: (name: string) => void;
}

function renderSeat(player: Seat, view: View, bot: boolean, calling?: Calling): TemplateResult {
  const { name, roundScore: points, progress, misses, hand } = player;
  const { shows, ranksOnly, over } = view;
  const won = view.winners.includes(name);
  const current = name === view.current && (!view.together || !!view.question);
  const absent = absence(player, view);
  const part = `seat${current ? ' current' : won ? ' winner' : absent ? ' out' : ''}`;
  const atStake = (shows.includes('turnPoints') && player.standing?.turnPoints) || 0;
  const banks = !!calling?.call.banking.has(name);
  const said = notes([
    won && words.winner,
    bot && words.bot,
    absent,
    !over && misses && words.misses({ count: misses }),
    // The mat says as much for the whole table.
    ...player.badges.filter((badge) => badge !== 'chasing').map(badgeLabel),
    shows.includes('roundsWon') &&
      !ranksOnly &&
      !player.out &&
      (points === null ? player.played && words.noRoundScore : words.roundScore({ points })),
  ]);
  const stake = html`<span
    class="stake"
    role="img"
    aria-label=${say(words.atStakeSpoken({ points: atStake }))}
    >${say(words.atStake({ points: atStake }))}</span
  >`;
  const toggle = html`<button
    aria-label=${say(words.banks({ name, points: atStake }))}
    aria-pressed=${banks}
    data-repeats
    @click=${() => calling!.tap(name)}
  ></button>`;
  return html`<li class="${part} ${banks ? 'banks' : ''}" part=${part} aria-current=${current}>
    <span class="name" title=${name}>${name}</span>
    <span class="figures">${figures(player, view, atStake ? stake : '')}</span>
    ${ranksOnly ? html`<span class="hand">${hand && [hand.name, diceRow(hand.dice, hand.dice)]}</span>` : ''}
    <small>${said}</small>
    ${progress === null ? '' : html`<span class="bar" .style=${`--_done:${progress * 100}%`}></span>`}
    ${calling?.call.choosers.has(name) ? toggle : ''}
  </li>`;
}

/** A card for each player, and one for the kitty: enough of the score to play by. */
export function renderSeats(
  view: View,
  bots: readonly string[],
  calling?: Calling,
): TemplateResult {
  const { shows, players } = view;
  const kitty = html`<li class="seat kitty" part="seat kitty">
    <span class="name">${say(words.kitty)}</span>${tokens(view.kitty)}
  </li>`;
  return html`<ul
    class="seats ${players.length > MOST_FULL_SEATS ? 'crowd' : ''}"
    part="seats"
    aria-label=${say(words.scores)}
  >
    ${players.map((player) => renderSeat(player, view, bots.includes(player.name), calling))}
    ${shows.includes('kitty') ? kitty : ''}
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
