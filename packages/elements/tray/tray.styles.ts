import { css } from 'lit';

/** For `trayDie`. Its marks stand outside it, so that none covers a pip. */
export const trayDieStyles = css`
  .place .die {
    position: relative;
    display: grid;
    min-width: 0;
    min-height: 0;
    padding: 0;
    border: 0;
    border-radius: var(--dice-corner, 20%);
    background: none;
    box-shadow: none;
    opacity: 1;
  }
  .die .face {
    grid-area: 1/1;
    width: 100%;
  }
  .place .held {
    outline: 0.17em solid var(--_held);
  }
  .place :focus-visible {
    outline: 3px solid var(--dice-focus, #3b82f6);
    box-shadow: 0 0 0 7px #fff;
  }
  .place .dull {
    opacity: 0.6;
  }
  .die > :is(small, b) {
    position: absolute;
    left: 50%;
    translate: -50%;
    padding-inline: 0.4em;
    border-radius: 1em;
    font-size: 0.75em;
    line-height: 1.3;
    white-space: nowrap;
  }
  .die small {
    top: calc(100% + 0.45em);
    max-width: 130%;
    overflow: hidden;
    color: inherit;
    font-weight: 400;
    text-overflow: ellipsis;
  }
  .die b {
    bottom: 100%;
    background: var(--_held);
    color: #000;
  }
  @media (forced-colors: active) {
    .place .held {
      outline: 3px solid Highlight;
    }
  }
`;
