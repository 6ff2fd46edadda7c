import { css } from 'lit';

const dice = css`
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
    --_way: 1;
    --_die: var(--_size);
  }
  .large {
    --_die: calc(var(--_size) * 1.4);
  }
  .tray:has(small) {
    row-gap: 1.9em;
    padding-bottom: 1.5em;
  }
  .die small {
    position: absolute;
    inset: calc(100% + 0.35em) -0.3em auto;
    overflow: hidden;
    color: inherit;
    font-size: 0.8em;
    font-weight: 400;
    line-height: 1.2;
    text-align: center;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .die b {
    position: absolute;
    inset: -0.7em auto auto -0.3em;
    padding-inline: 0.4em;
    border: 1px solid;
    border-radius: 1em;
    background: var(--_held);
    color: #000;
    font-size: 0.75em;
    line-height: 1.3;
    white-space: nowrap;
  }
  .rolling small {
    visibility: hidden;
  }
  @container (max-width: 305px) {
    .tray {
      --_across: var(--_narrow);
    }
  }
  .tray .die {
    position: relative;
    display: grid;
    width: clamp(44px, 100% / var(--_across) - var(--_gap), var(--_die));
    padding: 0;
    border: 0;
    border-radius: 22%;
    background: none;
    box-shadow: 0 0.2em 0.35em #0004;
    opacity: 1;
    rotate: calc(var(--_way) * 4deg);
    transition: 0.12s;
    transition-property: translate, rotate, scale;
  }
  .die:nth-child(2n) {
    --_way: -1;
  }
  .die:nth-child(3n) {
    --_way: -0.5;
  }
  .die .face {
    grid-area: 1/1;
    width: 100%;
  }
  .tray .held {
    rotate: 0deg;
    translate: 0 -0.45em !important;
    box-shadow: 0 0 0 0.17em var(--_held);
  }
  .held::after {
    content: '✓';
    position: absolute;
    inset: -0.6em -0.3em auto auto;
    width: 1.5em;
    border: 1px solid;
    border-radius: 1em;
    background: var(--_held);
    color: #000;
    font: 700 0.7em/1.35 sans-serif;
    text-align: center;
  }
  .tray .aside {
    scale: 0.85;
  }
  .tray .dull {
    opacity: 0.6;
    box-shadow: none;
  }
  .tray .rolling {
    animation: tumble 0.6s linear infinite;
  }
  .rolling .face + .face {
    animation: flip 0.3s steps(1) infinite;
  }
  .rolling .face:last-of-type {
    animation-delay: -0.1s;
  }
  @keyframes tumble {
    20% {
      translate: calc(var(--_way) * 0.5em) -1.1em;
    }
    45%,
    85% {
      translate: 0 0.15em;
    }
    65% {
      translate: calc(var(--_way) * -0.3em) -0.5em;
    }
    to {
      rotate: calc(var(--_way) * 720deg);
    }
  }
  @keyframes flip {
    40% {
      opacity: 0;
    }
  }
  @media (prefers-reduced-motion: reduce) {
    .rolling :is(path, text) {
      display: none;
    }
  }
  @media (forced-colors: active) {
    .tray .held {
      border: 3px solid Highlight;
    }
  }
`;

const tiles = css`
  .tiles {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 0.6em 0.3em;
    padding-top: 0.7em;
  }
  /* Nine tiles make rows of five and four, not six and three. */
  @container (max-width: 29em) {
    .tiles:not(:has(> :nth-child(11))) {
      max-width: 17em;
      margin-inline: auto;
    }
  }
  .tiles .tile {
    position: relative;
    display: grid;
    place-items: center;
    width: max(44px, 2.4em);
    height: max(44px, 2.9em);
    padding: 0;
    border: 1px solid color-mix(in srgb, var(--dice-face, #fffaf0) 48%, #000);
    border-radius: calc(var(--_radius) / 2);
    background: var(--dice-face, #fffaf0);
    color: var(--dice-pip, #2b211c);
    box-shadow: 0 2px 0 #0005;
    font-size: 1.15em;
    font-weight: 700;
    opacity: 1;
  }
  .tiles .held {
    box-shadow: 0 0 0 0.17em var(--_held);
  }
  .tiles .dull {
    box-shadow: none;
    opacity: 0.5;
  }
  .tiles .shut {
    border: 1px dashed var(--_line);
    background: none;
    color: var(--_muted);
    box-shadow: none;
    font-weight: 400;
    text-decoration: line-through;
  }
`;

export const trayStyles = [dice, tiles];
