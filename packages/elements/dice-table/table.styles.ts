import { css } from 'lit';

const layout = css`
  .table:focus,
  .result p:focus {
    outline: 0;
  }
  small {
    color: var(--_muted);
  }
  .top {
    flex-wrap: nowrap;
    margin-top: -0.4em;
  }
  .top h2 {
    flex: 1;
    margin: 0;
    overflow-wrap: anywhere;
  }
  .close {
    display: block;
    margin-inline-start: auto;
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
`;

const seats = css`
  .seats {
    display: flex;
    flex-wrap: wrap;
    gap: 0.4em;
    margin: 0.3em 0 0.6em;
    padding: 0;
  }
  .seat {
    display: flex;
    flex: 1 1 6em;
    min-width: 0;
    flex-direction: column;
    padding: 0.4em 0.5em;
    border: 2px solid var(--_line);
    border-radius: var(--_radius);
    line-height: 1.25;
    overflow-wrap: anywhere;
  }
  .name {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
    font-weight: 600;
  }
  .seat b,
  .points b {
    font-size: 1.5em;
    font-variant-numeric: tabular-nums;
  }
  .seat > small {
    flex: 1;
  }
  .current {
    border-color: var(--_accent);
    background: var(--_surface);
  }
  .current .name::before {
    content: '▸ ' / '';
    color: var(--_ink);
  }
  .winner {
    border-color: var(--_held);
    background: color-mix(in srgb, var(--_held) 18%, #0000);
  }
  .kitty {
    border-style: dashed;
  }
  .bar {
    height: 0.4em;
    margin-top: 0.25em;
    border-radius: 1em;
    background: linear-gradient(90deg, var(--_accent) var(--_done), #0000 0);
    box-shadow: inset 0 0 0 1px var(--_line);
  }
  .pile {
    min-height: 1.3em;
    padding-inline-end: 0.5em;
    line-height: 1;
  }
  .pile i {
    position: relative;
    display: inline-block;
    width: 1.2em;
    height: 1.2em;
    margin-inline-end: -0.3em;
    border: 0.17em solid var(--_token);
    border-radius: 50%;
    background: var(--_token);
    box-shadow:
      inset 0 0 0 1px #fffb,
      0 1px 1px 1px #0007;
  }
`;

const mat = css`
  .mat {
    padding: 0.6em min(0.8em, 1cqi) 0.2em;
    border-radius: var(--_radius);
    background: var(--_surface);
    box-shadow: inset 0 0.1em 0.5em #0002;
  }
  .welcome {
    margin-block: 0.3em 1em;
    padding-block: 0 0.4em;
  }
  .status {
    display: flex;
    align-items: center;
    gap: 0.7em;
    min-height: 3em;
    padding-inline: 0.5em;
  }
  .status p {
    display: grid;
    margin: 0;
    line-height: 1.2;
  }
  .status p:first-child {
    flex: 1;
    overflow-wrap: anywhere;
  }
  .points {
    text-align: end;
  }
  .cry {
    display: inline-block;
    padding: 0.1em 0.5em;
    border-radius: var(--_radius);
    background: var(--_accent);
    color: var(--_on-accent);
    font-size: 1.1em;
    rotate: -4deg;
  }
  .cry,
  .result {
    animation: pop 0.3s;
  }
  @keyframes pop {
    from {
      scale: 0.6;
    }
    70% {
      scale: 1.06;
    }
  }
  .result,
  .message,
  [part='question'] {
    text-align: center;
  }
  .result {
    margin-bottom: 0.5em;
  }
  .result p {
    margin: 0 0 0.4em;
    font-size: 1.7em;
    font-weight: 700;
    line-height: 1.15;
  }
  .result p::before {
    content: '★' / '';
    display: block;
    color: var(--_held);
  }
  .message {
    min-height: 2.8em;
    margin: 0.3em;
  }
  .message::first-letter {
    text-transform: uppercase;
  }
  /* Passing tokens takes more telling, and Roll should stay under the thumb. */
  @container (max-width: 30em) {
    .seats:has(.pile) + * .message {
      min-height: 4.2em;
    }
  }
  .refusal {
    color: var(--_ink);
    font-weight: 700;
  }
  .working {
    font-size: 1.2em;
  }
`;

const sheet = css`
  .sheet label {
    flex-wrap: nowrap;
    margin-bottom: 0.4em;
    white-space: nowrap;
  }
  .sheet select {
    min-width: 0;
  }
  .boxes {
    columns: 2;
    gap: 0.4em;
    font-size: 0.9em;
  }
  .boxes > :not(:only-child) {
    break-inside: avoid;
  }
  .box {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 0.3em;
    width: 100%;
    min-height: 44px;
    margin-bottom: 4px;
    padding: 0.2em 0.6em;
    border: 1px solid #0000;
    border-radius: var(--_radius);
    font-weight: inherit;
    line-height: 1.1;
    text-align: start;
    overflow-wrap: anywhere;
    break-inside: avoid;
  }
  .box > * {
    flex: none;
  }
  .open {
    border: 1px dashed var(--_line);
  }
  .sum {
    min-height: 1.8em;
  }
  .filled {
    background: var(--_surface);
  }
  button.box {
    position: relative;
    border-color: var(--_line);
    background: none;
  }
  button.box b {
    font-weight: inherit;
  }
  button.pays b {
    padding: 0.25em 0.5em;
    border-radius: 1em;
    background: var(--_accent);
    color: var(--_on-accent);
    font-weight: 700;
  }
  @media (forced-colors: active) {
    .current,
    .winner {
      border: 3px solid Highlight;
    }
    .pile i,
    .bar {
      forced-color-adjust: none;
    }
    .mat,
    .cry {
      border: 1px solid;
    }
  }
`;

export const tableStyles = [layout, seats, mat, sheet];
