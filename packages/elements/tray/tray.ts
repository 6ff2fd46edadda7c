import { html, type TemplateResult } from 'lit';
import type { Dice, DieKind, Face } from '../../engine/index.ts';
import { say, trayWords as words } from '../../wording/index.ts';
import { dieFace, hasLongWords } from '../die/index.ts';

export interface TrayDie {
  /** Absent for a die that has not been rolled yet. */
  readonly face?: Face | null;
  /** Where dice differ; absent for one that is still in the cup. */
  readonly kind?: string;
  /** What a wild die counts as. */
  readonly standsFor?: Face;
  /** Picked out, or set aside. */
  readonly held?: boolean;
  /** A tap cannot change it. It is still reported, so that the player can be told why. */
  readonly fixed?: boolean;
  /** Of no use: it is drawn faded. */
  readonly dull?: boolean;
}

/**
 * A row of dice, which are toggle buttons if there is a `tap`. While they are `tumbling`, the faces
 * of those that are not held are nowhere in the DOM. Where dice differ, pass the game's `kinds`.
 */
export function tray(
  dice: readonly TrayDie[],
  sides: Dice,
  tap?: (at: number) => void,
  tumbling = false,
  kinds: readonly DieKind[] = [],
): TemplateResult {
  const large = hasLongWords(sides);
  // Dice that do not fit in one row make even ones.
  const across = (most: number): number =>
    Math.ceil(dice.length / (Math.ceil(dice.length / most) || 1));
  const die = (each: TrayDie, at: number): TemplateResult => {
    const { face = null, kind, standsFor, held, fixed, dull } = each;
    const own = kinds.find(({ name }) => name === kind)?.sides ?? sides;
    const side = (place: number): Face => own[place % own.length]!;
    const rolling = tumbling && !held;
    const faces = rolling ? [side(at), side(at + 4), side(at + 2)] : [face ?? side(at)];
    const wild = !rolling && standsFor !== undefined && words.standsFor({ face: `${standsFor}` });
    const picture = [
      faces.map((shown) => dieFace(shown, sides, kind, kinds)),
      kind && html`<small>${kind}</small>`,
      wild ? html`<b>${say(wild)}</b>` : '',
    ];
    // A button says that it is kept by being pressed. The place is also the digit that toggles it.
    const shown = held && !tap ? words.kept : words.die;
    const named = rolling ? words.rolling : face === null ? words.notRolled : shown;
    const read = wild ? words.wild({ face: `${face}`, other: `${standsFor}` }) : `${face}`;
    const which = kind
      ? words.placeOfKind({ kind, place: at + 1 })
      : words.place({ place: at + 1 });
    const label = say(named({ face: read, die: which }));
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
    class="tray ${large ? 'large' : ''} "
    part="tray"
    role="group"
    aria-label=${say(words.dice)}
    .style=${`--_wide:${across(large ? 5 : 6)};--_narrow:${across(large ? 3 : 5)}`}
  >
    ${dice.map(die)}
  </div>`;
}
