import { html, type TemplateResult } from 'lit';
import type { Dice, Face } from '../../engine/index.ts';
import { say, trayWords as words } from '../../wording/index.ts';
import { dieFace } from '../die/index.ts';

export interface TrayDie {
  /** Absent for a die that has not been rolled yet. */
  readonly face?: Face | null;
  /** Picked out, or set aside. */
  readonly held?: boolean;
  /** A tap cannot change it. It is still reported, so that the player can be told why. */
  readonly fixed?: boolean;
  /** Of no use: it is drawn faded. */
  readonly dull?: boolean;
}

/**
 * A row of dice, which are toggle buttons if there is a `tap`. While they are `tumbling`, the faces
 * of those that are not held are nowhere in the DOM.
 */
export function tray(
  dice: readonly TrayDie[],
  sides: Dice,
  tap?: (at: number) => void,
  tumbling = false,
): TemplateResult {
  const side = (at: number): Face => sides[at % sides.length]!;
  // Dice that do not fit in one row make two even ones.
  const across = (most: number): number => Math.ceil(dice.length / (dice.length > most ? 2 : 1));
  const die = ({ face = null, held, fixed, dull }: TrayDie, at: number): TemplateResult => {
    const rolling = tumbling && !held;
    const faces = rolling ? [side(at), side(at + 4), side(at + 2)] : [face ?? side(at)];
    const picture = faces.map((each) => dieFace(each, sides));
    // A button says that it is kept by being pressed. The place is also the digit that toggles it.
    const shown = held && !tap ? words.kept : words.die;
    const named = rolling ? words.rolling : face === null ? words.notRolled : shown;
    const label = say(named({ face: `${face}`, place: at + 1 }));
    const part = held ? 'die held' : 'die';
    const look = `${part} ${rolling ? 'rolling' : dull ? 'dull' : held && fixed ? 'aside' : ''}`;
    return tap
      ? html`<button
          class=${look}
          part=${part}
          aria-label=${label}
          aria-pressed=${!!held}
          aria-disabled=${!!fixed || tumbling}
          data-repeats
          @click=${() => tap(at)}
        >
          ${picture}
        </button>`
      : html`<span class=${look} part=${part} role="img" aria-label=${label}>${picture}</span>`;
  };
  return html`<div
    class="tray"
    part="tray"
    role="group"
    aria-label=${say(words.dice)}
    .style=${`--_wide:${across(6)};--_narrow:${across(5)}`}
  >
    ${dice.map(die)}
  </div>`;
}
