import { css } from 'lit';

export const dieStyles = css`
  .faces {
    display: inline-flex;
    flex-wrap: wrap;
    gap: 0.15em;
    vertical-align: middle;
  }
  .face {
    width: 1.75em;
    aspect-ratio: 1;
    flex: none;
    vertical-align: middle;
    color: var(--dice-pip, #2b211c);
    fill: var(--dice-face, #fffaf0);
  }
  .face rect:first-child {
    fill: color-mix(in srgb, var(--dice-face, #fffaf0) 76%, #531);
    stroke: color-mix(in srgb, var(--dice-face, #fffaf0) 48%, currentColor);
    stroke-width: 3;
  }
  .face path {
    stroke: currentColor;
    stroke-width: 18;
    stroke-linecap: round;
  }
  .face text {
    fill: currentColor;
    font-weight: 700;
    text-anchor: middle;
    dominant-baseline: central;
  }
  .faces .word {
    padding: 0.2em 0.4em;
    border: 1px solid color-mix(in srgb, var(--dice-face, #fffaf0) 48%, currentColor);
    border-radius: 0.4em;
    background: var(--dice-face, #fffaf0);
    color: var(--dice-pip, #2b211c);
    font-size: 0.85em;
    font-weight: 700;
  }
  @media (forced-colors: active) {
    .painted {
      forced-color-adjust: none;
    }
    .face:not(.painted),
    .face rect:first-child {
      color: CanvasText;
      fill: Canvas;
      stroke: CanvasText;
      stroke-width: 5;
    }
    .face :is(rect + rect, text) {
      stroke: none;
    }
  }
`;
