import { css } from 'lit';
import { matStyles } from './mat.styles.ts';
import { seatsStyles } from './seats.styles.ts';
import { sheetStyles } from './sheet.styles.ts';

const layout = css`
  .table:focus,
  .result p:focus {
    outline: 0;
  }
  small {
    color: var(--_muted);
  }
  textarea {
    width: 100%;
  }
  .board {
    display: flex;
    flex-wrap: wrap;
    gap: 0 1em;
  }
  .board > * {
    flex: 1 1 19em;
    min-width: 0;
  }
  .moves,
  form .row {
    justify-content: center;
  }
  .moves {
    display: flex;
    flex-wrap: wrap;
    gap: 0.6em;
    margin-top: 0.6em;
  }
  .moves button {
    flex: 1 1 6em;
    max-width: 14em;
    min-height: max(44px, 3em);
    padding-inline: 0.4em;
    overflow-wrap: anywhere;
  }
  details {
    flex: 1 0 auto;
  }
  details[open],
  .keys {
    width: 100%;
  }
  .foot {
    gap: 0;
    margin-top: 0.3em;
    font-size: 0.9em;
  }
  .foot summary {
    min-height: 44px;
  }
  .log {
    display: flex;
    flex-direction: column-reverse;
    max-height: 12em;
    overflow: auto;
  }
  .log ol {
    padding-inline-start: 2.5em;
  }
  .table:not(:has(:focus-visible)) .keys {
    display: none;
  }
  @media (forced-colors: active) {
    .seat:is(.current, .winner, .banks) {
      border: 3px solid Highlight;
    }
    .pile i,
    .bar {
      forced-color-adjust: none;
    }
    .seat button {
      forced-color-adjust: none;
    }
    .mat,
    .cry {
      border: 1px solid;
    }
  }
`;

export const tableStyles = [layout, seatsStyles, matStyles, sheetStyles];
