import { html, type TemplateResult } from 'lit';
import type { Face } from '../../engine/index.ts';
import { say, trayWords as words } from '../../wording/index.ts';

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
  /** In the air, with no face yet. */
  readonly rolling?: boolean;
  /** What its face does, where faces move tokens. */
  readonly means?: string;
}

/** A button says that it is kept by being pressed. The place is also the digit that toggles it. */
function spoken(die: TrayDie, place: number, toggles: boolean): string {
  const { face = null, kind, standsFor, held, rolling, means } = die;
  const shown = held && !toggles ? words.kept : words.die;
  const named = rolling ? words.rolling : face === null ? words.notRolled : shown;
  const read =
    standsFor === undefined ? `${face}` : words.wild({ face: `${face}`, other: `${standsFor}` });
  const which = kind ? words.placeOfKind({ kind, place }) : words.place({ place });
  const label = named({ face: read, die: which });
  return say(means ? words.meaning({ die: label, means }) : label);
}

/** One die around its `picture`. If it `toggles` it is a button, whose clicks its holder listens for. */
export function trayDie(
  die: TrayDie,
  at: number,
  picture: unknown,
  toggles: boolean,
): TemplateResult {
  const { kind, standsFor, held, fixed, dull, rolling, means } = die;
  const label = spoken(die, at + 1, toggles);
  const part = held ? 'die held' : 'die';
  const look = `${part} ${rolling ? 'rolling' : dull ? 'dull' : held && fixed ? 'aside' : ''}`;
  const content = [
    picture,
    (means ?? kind) && html`<small>${means ?? kind}</small>`,
    standsFor === undefined ? '' : html`<b>${say(words.standsFor({ face: `${standsFor}` }))}</b>`,
  ];
  return toggles
    ? html`<button
        class=${look}
        part=${part}
        aria-label=${label}
        aria-pressed=${!!held}
        aria-disabled=${!!fixed}
        data-repeats
      >
        ${content}
      </button>`
    : html`<span class=${look} part=${part} role="img" aria-label=${label}>${content}</span>`;
}
