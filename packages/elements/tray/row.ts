import { html, type TemplateResult } from 'lit';
import type { Dice, DieKind } from '../../engine/index.ts';
import { say, trayWords as words } from '../../wording/index.ts';
import { dieFace, hasLongWords } from '../die/index.ts';
import { trayDie, type TrayDie } from './tray.ts';

/** A row of dice, which are toggle buttons if there is a `tap`. Where dice differ, pass the game's `kinds`. */
export function tray(
  dice: readonly TrayDie[],
  sides: Dice,
  tap?: (at: number) => void,
  kinds: readonly DieKind[] = [],
): TemplateResult {
  const large = hasLongWords(sides);
  // Dice that do not fit in one row make even ones.
  const across = (most: number): number =>
    Math.ceil(dice.length / (Math.ceil(dice.length / most) || 1));
  const place = (die: TrayDie, at: number): TemplateResult =>
    html`<span class="place" @click=${() => tap?.(at)}
      >${trayDie(die, at, dieFace(die.face ?? '', sides, die.kind, kinds), !!tap)}</span
    >`;
  return html`<div
    class="tray ${large ? 'large' : ''} "
    part="tray"
    role="group"
    aria-label=${say(words.dice)}
    .style=${`--_wide:${across(large ? 5 : 6)};--_narrow:${across(large ? 3 : 5)}`}
  >
    ${dice.map(place)}
  </div>`;
}
