import { css } from 'lit';
import { cubeStyles } from './cube.styles.ts';
import { feltStyles } from './felt.styles.ts';
import { matStyles } from './mat.styles.ts';
import { momentStyles } from './moments.styles.ts';
import { railStyles } from './rail.styles.ts';
import { seatsStyles } from './seats.styles.ts';

/* `.play` has a height of its own, and the felt takes up whatever the words and buttons leave. */
const layout = css`
  .table:focus,
  .result p:focus {
    outline: 0;
  }
  .frame {
    padding-block: 0.55em;
  }
  small {
    color: var(--_muted);
  }
  .row.top {
    gap: 0;
  }
  .top h2 {
    max-width: calc(100% - 10em);
    margin-inline-end: auto;
    font-size: clamp(1em, 5cqi, 1.3em);
    line-height: 1.1;
    overflow-wrap: break-word;
  }
  .top button {
    padding-inline: 0.45em;
    font-size: 0.85em;
    white-space: nowrap;
    flex: none;
  }
  /* It takes two lines before a word of the title is broken. */
  .top [part~='new-game'] {
    flex: initial;
    line-height: 1.1;
    white-space: normal;
  }
  .top .more {
    text-decoration: none;
  }
  .layout,
  .board {
    display: flex;
    flex-direction: column;
    gap: 0.4em;
    min-width: 0;
    min-height: 0;
  }
  .board {
    flex: 1 1 auto;
  }
  .play {
    contain: size;
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    grid-auto-rows: minmax(0, auto);
    gap: 0.35em;
    flex: 0 9999 var(--_height);
    min-height: min(var(--_height), 14.5em);
    --_height: var(--dice-height, calc(var(--_mat, 25em) + var(--_coach, 0em)));
  }
  .moves,
  form .row {
    justify-content: center;
  }
  .moves {
    display: flex;
    flex-wrap: wrap;
    gap: 0.5em;
  }
  .moves button {
    flex: 1 1 4.5em;
    max-width: 22em;
    height: max(44px, 2.9em);
    padding: 0 0.3em;
    line-height: 1.1;
    overflow-wrap: anywhere;
  }
  .moves:has(> :nth-child(3)) {
    gap: 0.35em;
    font-size: 0.9em;
  }
  .play .numbers {
    gap: 0.35em;
    margin: 0;
  }
  .coach {
    height: var(--_coach);
    overflow: auto;
    border: 1px solid var(--_line);
    border-radius: var(--_radius);
    font-size: 0.85em;
  }
  .coach .muted {
    margin-inline: 0.7em;
  }
  .play:has(.coach) {
    --_coach: 7em;
  }
  .sheeted .play {
    --_mat: 17em;
  }
  .ringed .play {
    --_mat: 22em;
  }
  @container (width < 40em) {
    /* 640 px with the frame. */
    .table:has(.fits) {
      display: flex;
      flex-direction: column;
      max-height: 618px;
    }
    .fits.sheeted {
      font-size: min(1em, max(1rem, 5cqi));
    }
    /* A sheet leaves no row for the coach, which shares Roll's. */
    .sheeted .play:has(.moves + .coach) {
      grid-template-columns: 8em minmax(0, 1fr);
      --_coach: 0em;
    }
    .sheeted .play:has(.moves + .coach) .mat {
      grid-column: 1/3;
    }
    .sheeted .moves + .coach {
      height: auto;
      contain: size;
    }
    .sheeted .moves:has(+ .coach) button {
      flex-basis: 0;
    }
    .sheeted form + .coach {
      display: none;
    }
  }
  @container (width >= 40em) {
    .board {
      flex-flow: row wrap;
      gap: 0.6em 1em;
    }
    .play {
      flex: 1 1 17em;
      min-height: var(--_height);
      max-height: max(var(--_height), 38em);
    }
    .sheeted .play {
      --_mat: 22em;
    }
    .sheet {
      flex: 1 1 calc(11em + var(--_cells) * 2.4em);
    }
    .viewer {
      display: none;
    }
    .layout {
      flex-flow: row wrap;
      column-gap: 1em;
    }
    .layout .seats {
      flex: 0 0 var(--dice-seats-width, 100%);
      --_least: 6em;
    }
    .layout.sheeted .seats {
      flex-basis: 100%;
    }
    .layout .board {
      flex: 1 1 18em;
    }
    .layout.ringed .seats {
      flex: 1 1 18em;
    }
    .sheeted .play:has(.coach) {
      --_coach: 11em;
    }
    :not(.sheeted, .ringed) > .board > .play:has(.coach) {
      grid-template-columns: minmax(0, 1fr) 17em;
      column-gap: 0.8em;
      --_coach: 0em;
    }
    :not(.sheeted, .ringed) > .board .coach {
      grid-area: 1/2/3;
      height: auto;
    }
  }
  @media (forced-colors: active) {
    .seat:is(.current, .winner, .banks) {
      border-color: Highlight;
      outline: 2px solid Highlight;
    }
    .pile i,
    .bot,
    .bar,
    .seat button {
      forced-color-adjust: none;
    }
    .felt,
    .rail,
    .result,
    b.pays {
      outline: 1px solid;
    }
  }
`;

export const tableStyles = [
  layout,
  seatsStyles,
  matStyles,
  feltStyles,
  cubeStyles,
  railStyles,
  momentStyles,
];
