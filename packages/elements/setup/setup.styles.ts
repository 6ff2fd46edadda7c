import { css } from 'lit';

export const setupStyles = css`
  .setup,
  .setup fieldset {
    display: grid;
    gap: 0.4em;
    width: 100%;
    min-width: 0;
    max-width: 28em;
    margin: 0 auto;
    padding: 0;
    border: 0;
  }
  .setup legend {
    padding: 0 0 0.5em;
    font-weight: 600;
  }
  .setup label {
    display: flex;
    align-items: center;
    gap: 0.5em;
    min-height: 44px;
  }
  .setup [type='text'] {
    flex: 1;
    width: 0;
  }
`;
