import { css } from 'lit';

export const sheetStyles = css`
  .sheet label {
    margin-bottom: 0.4em;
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
  .columns {
    table-layout: fixed;
    margin-top: 0.5em;
    font-size: 0.9em;
    line-height: 1.1;
  }
  .columns :is(th, td) {
    padding: 1px;
    border: 0;
    text-align: center;
    overflow-wrap: anywhere;
  }
  .columns tr > :first-child {
    width: 27%;
    font-weight: inherit;
    text-align: start;
  }
  [scope='col'] {
    height: 2.4em;
    font-size: 0.9em;
    vertical-align: top;
  }
  [scope='col'] small {
    display: block;
    font-weight: 400;
  }
  .columns .box {
    justify-content: center;
    min-width: 0;
    margin: 0;
    padding: 0;
  }
  .columns .box[aria-disabled='true'] {
    border-style: dashed;
    opacity: 1;
  }
  .worth > * {
    height: 2em;
  }
`;
