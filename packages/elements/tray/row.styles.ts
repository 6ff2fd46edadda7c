import { css } from 'lit';
import { tileStyles } from './tiles.styles.ts';
import { trayDieStyles } from './tray.styles.ts';

const row = css`
  .tray {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 0.9em var(--_gap);
    max-width: calc(var(--_across) * (max(44px, var(--_die)) + var(--_gap)));
    margin-inline: auto;
    padding-block: 1em 0.6em;
    --_across: var(--_wide);
    --_gap: clamp(1px, min(2cqi, 25cqi - 57px), 0.8em);
    --_die: var(--_size);
  }
  .large {
    --_die: calc(var(--_size) * 1.4);
  }
  .tray:has(small) {
    row-gap: 1.9em;
    padding-bottom: 1.5em;
  }
  @container (max-width: 305px) {
    .tray {
      --_across: var(--_narrow);
    }
  }
  .place {
    display: contents;
  }
  .tray .die {
    width: clamp(44px, 100% / var(--_across) - var(--_gap), var(--_die));
    transition: translate 0.12s;
  }
  .tray .held {
    translate: 0 -0.45em !important;
  }
  .tray .aside {
    scale: 0.85;
  }
`;

export const trayStyles = [trayDieStyles, row, tileStyles];
