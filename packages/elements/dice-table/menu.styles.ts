import { css } from 'lit';

export const menuStyles = css`
  .menu > * + * {
    margin-block: 0.5em;
  }
  .menu > :first-child {
    min-height: 44px;
    margin-top: -44px;
    margin-inline-end: 5.5em;
  }
  .preferences {
    column-gap: 1.4em;
  }
  .preferences label {
    min-height: 44px;
  }
  .log {
    display: flex;
    flex-direction: column-reverse;
    max-height: 40vh;
    overflow: auto;
  }
  .log ol {
    padding-inline-start: 2.5em;
  }
`;
