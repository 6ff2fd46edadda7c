import { css } from 'lit';

export const styles = css`
  h2 {
    margin: 0;
    font-size: 1.5em;
  }
  h2 + p {
    margin: 0;
  }
  .sides {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.2em 0.6em;
    margin: 0.5em 0 0;
  }
  .kind {
    display: inline-grid;
    margin-inline-end: 2em;
    vertical-align: top;
  }
  .sides ~ p:not(.sides) {
    margin: 0.5em 0 0;
  }
  .side {
    text-align: center;
  }
  .side:has(small) {
    min-width: 2.6em;
  }
  .large .face {
    width: min(2.9em, 14cqi);
  }
  summary {
    cursor: pointer;
  }
  summary h3 {
    display: inline;
    border: 0;
    font-size: 1em;
  }
  .card {
    columns: 20em 2;
    column-gap: 2em;
  }
  section {
    padding-top: 1em;
    break-inside: avoid;
  }
  h3 {
    margin: 0;
    padding-bottom: 0.2em;
    border-bottom: 2px solid var(--_accent);
    break-after: avoid;
  }
  li {
    margin-block: 0.3em;
  }
  ul,
  ol {
    margin-bottom: 0;
  }
  /* Each row shares out its own width, as a column for all would suit neither "50" nor a sentence. */
  tr {
    display: flex;
    align-items: center;
    gap: 0.7em;
    padding-block: 0.35em;
    break-inside: avoid;
  }
  tr + tr:not(.worked) {
    border-top: 1px solid var(--_line);
  }
  th,
  td {
    padding: 0;
    border: 0;
  }
  th.row {
    flex: auto;
    gap: 0.15em 0.6em;
  }
  th .faces {
    width: max-content;
    max-width: 70cqi;
  }
  .wordy tr {
    flex-wrap: wrap;
    row-gap: 0;
  }
  .wordy td.words {
    flex-basis: 100%;
    text-align: start;
  }
  .figure {
    font-weight: 700;
  }
  .face {
    width: min(1.6em, 8cqi);
  }
  .worked {
    padding-top: 0;
    break-before: avoid;
  }
  .worked td {
    display: grid;
    flex: 1;
    grid-template-columns: repeat(auto-fit, minmax(2.9em, 1fr));
    padding: 0.3em 0 0.1em;
    border-radius: var(--_radius);
    background: var(--_surface);
    font-size: 0.8em;
  }
  .worked td > span {
    display: grid;
    justify-items: center;
  }
  small {
    display: block;
    font-weight: 400;
  }
  table + small {
    margin-top: 0.4em;
  }
  @media print {
    :host {
      break-inside: avoid;
    }
    ::details-content {
      content-visibility: visible;
    }
    .frame {
      background: none;
      color: #000;
      font-size: 10.5pt;
    }
  }
`;
