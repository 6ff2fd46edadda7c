import { css } from 'lit';

export const styles = css`
  h2 {
    margin: 0;
    font-size: 1.5em;
  }
  h2 + p {
    margin: 0;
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
  th {
    padding-inline-start: 0;
  }
  th .row {
    gap: 0.15em 0.7em;
  }
  td {
    width: 46%;
    padding-inline-end: 0;
  }
  tr {
    break-inside: avoid;
  }
  .figure {
    font-weight: 700;
  }
  .face {
    width: min(1.6em, 8cqi);
  }
  small {
    display: block;
    font-weight: 400;
  }
  table + small {
    margin-top: 0.4em;
  }
  @media print {
    .frame {
      background: none;
      color: #000;
      font-size: 10.5pt;
    }
  }
`;
