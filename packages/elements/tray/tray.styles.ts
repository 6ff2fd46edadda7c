import { css } from 'lit';

export const trayStyles = css`
  .tray {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 0.9em var(--_gap);
    max-width: calc(var(--_across) * (max(44px, var(--_size)) + var(--_gap)));
    margin-inline: auto;
    padding-block: 1em 0.6em;
    --_across: var(--_wide);
    --_gap: clamp(1px, min(2cqi, 25cqi - 57px), 0.8em);
    --_way: 1;
  }
  @container (max-width: 305px) {
    .tray {
      --_across: var(--_narrow);
    }
  }
  .tray .die {
    position: relative;
    display: grid;
    width: clamp(44px, 100% / var(--_across) - var(--_gap), var(--_size));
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
  .rolling .face:last-child {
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
