import { html, svg, type TemplateResult } from 'lit';
import type { Dice, Face } from '../../engine/index.ts';
import { faceList, say } from '../../wording/index.ts';

/** Where the pips of 1 to 6 lie, on a three-by-three grid numbered like a page is read. */
const PIPS = ['4', '26', '246', '0268', '02468', '023568'];

const dot = (cell: string): string => `M${27 + (+cell % 3) * 23} ${26 + ((+cell / 3) | 0) * 22}h0`;

/**
 * One face of a die, hidden from screen readers: whatever holds it must name it. It is `1.75em`
 * wide unless `.face` is given another width. Pass the game's `sides`, so that a die with
 * more than six shows numerals on all of them.
 */
export function dieFace(face: Face, sides: Dice = []): TemplateResult {
  const pips = typeof face === 'number' && !sides.some((side) => +side > 6) && PIPS[face - 1];
  const letters = [...String(face)].length;
  return html`<svg class="face" part="face" viewBox="0 0 100 100" aria-hidden="true">
    <rect x="2" y="2" width="96" height="96" rx="20" />
    <rect x="4" y="4" width="92" height="87" rx="18" />
    ${
      pips
        ? svg`<path d=${[...pips].map(dot).join('')} />`
        : svg`<text x="50" y="48" font-size=${Math.min(60, 130 / letters)}>${face}</text>`
    }
  </svg>`;
}

/** A small picture of some dice, which a screen reader hears as their faces. */
export const diceRow = (dice: Dice, sides?: Dice): TemplateResult =>
  html`<span class="faces" role="img" aria-label=${say(faceList(dice))}
    >${dice.map((face) => dieFace(face, sides))}</span
  >`;
