import { html, type TemplateResult } from 'lit';
import { without, type View } from '../../engine/index.ts';
import { say, trayWords as words } from '../../wording/index.ts';

/**
 * The tiles, in a game that has any. With a `tap` they are toggle buttons, and while some must be
 * shut, those that cannot go with the `picked` ones are faded.
 */
export function tileRow(
  { tiles, offers }: View,
  picked: readonly number[] = [],
  tap?: (tile: number) => void,
): TemplateResult | '' {
  const ways = offers.flatMap(({ move }) => (move.type === 'shut' ? [move.tiles] : []));
  const draw = ({ tile, open }: View['tiles'][number]): TemplateResult => {
    const held = open && picked.includes(tile);
    const fits = held || ways.some((way) => without(way, [...picked, tile]));
    const part = open ? 'tile' : 'tile shut';
    const look = `${part} ${held ? 'held' : open && tap && ways[0] && !fits ? 'dull' : ''}`;
    const label = say(words.tile({ tile, open }));
    return tap
      ? html`<button
          class=${look}
          part=${part}
          aria-label=${label}
          aria-pressed=${held}
          aria-disabled=${!open}
          data-repeats
          @click=${() => tap(tile)}
        >
          ${tile}
        </button>`
      : html`<span class=${look} part=${part} role="img" aria-label=${label}>${tile}</span>`;
  };
  return tiles[0]
    ? html`<div class="tiles" role="group" aria-label=${say(words.tiles)}>${tiles.map(draw)}</div>`
    : '';
}
