import { css } from 'lit';

export const seatsStyles = css`
  .seats {
    display: flex;
    flex-wrap: wrap;
    gap: 0.4em;
    margin: 0.3em 0 0.6em;
    padding: 0;
  }
  .seat {
    position: relative;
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
  .seat [part='score'],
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
  .out {
    border-style: dotted;
    color: var(--_muted);
  }
  .out :is(.name, b, small) {
    color: inherit;
    font-weight: 400;
  }
  .counters {
    display: flex;
    flex-wrap: wrap;
    gap: 0 0.7em;
    width: 100%;
  }
  .hand {
    min-height: 3em;
    font-size: 0.9em;
  }
  .hand .faces {
    display: flex;
    flex-wrap: nowrap;
    gap: 1px;
    margin-inline: -0.3em;
  }
  .hand .face {
    flex: 0 1 1.6em;
    min-width: 0;
  }
  .figures {
    display: grid;
  }
  .figures:has(.stake) {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: space-between;
    column-gap: 0.3em;
  }
  .stake {
    color: var(--_ink);
    font-weight: 700;
  }
  .seat button {
    position: absolute;
    inset: -2px;
    width: calc(100% + 4px);
    max-width: none;
    border: 0;
    background: none;
    translate: none;
  }
  .banks {
    border-color: var(--_held);
    background: color-mix(in srgb, var(--_held) 25%, #0000);
  }
  .banks .name::before {
    content: '✓ ' / '';
  }
  .crowd {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(6.4em, 1fr));
    gap: 0.3em;
    font-size: 0.9em;
  }
  .crowd .seat {
    min-height: 4.3em;
    padding-block: 0.2em;
    line-height: 1.15;
  }
  .crowd [part='score'] {
    font-size: 1.25em;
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
