import { css } from 'lit';

export const matStyles = css`
  .mat {
    padding: 0.6em min(0.8em, 1cqi) 0.2em;
    border-radius: var(--_radius);
    background: var(--_surface);
    box-shadow: inset 0 0.1em 0.5em #0002;
  }
  .welcome {
    margin-block: 0.3em 1em;
    padding-block: 0 0.4em;
  }
  .status {
    display: flex;
    align-items: center;
    gap: 0.7em;
    min-height: 3em;
    padding-inline: 0.5em;
  }
  .status p {
    display: grid;
    margin: 0;
    line-height: 1.2;
  }
  .status p:first-child {
    flex: 1;
    overflow-wrap: anywhere;
  }
  .points {
    text-align: end;
  }
  .shared,
  .shared .row {
    justify-content: center;
    gap: 0.2em 0.8em;
  }
  .shared .counter {
    padding: 0.1em 0.7em;
    border: 1px solid var(--_line);
    border-radius: 1em;
  }
  .shared .face {
    width: 1.2em;
  }
  .cry {
    display: inline-block;
    padding: 0.1em 0.5em;
    border-radius: var(--_radius);
    background: var(--_accent);
    color: var(--_on-accent);
    font-size: 1.1em;
    rotate: -4deg;
  }
  .cry,
  .result {
    animation: pop 0.3s;
  }
  @keyframes pop {
    from {
      scale: 0.6;
    }
    70% {
      scale: 1.06;
    }
  }
  .result,
  .message,
  [part='question'] {
    text-align: center;
  }
  .result {
    margin-bottom: 0.5em;
  }
  .result p {
    margin: 0 0 0.4em;
    font-size: 1.7em;
    font-weight: 700;
    line-height: 1.15;
  }
  .result p::before {
    content: '★' / '';
    display: block;
    color: var(--_held);
  }
  .message {
    min-height: 2.8em;
    margin: 0.3em;
  }
  .message::first-letter {
    text-transform: uppercase;
  }
  /* Passing tokens takes more telling, and Roll should stay under the thumb. */
  @container (max-width: 30em) {
    .seats:has(.pile) + * .message {
      min-height: 4.2em;
    }
  }
  .refusal {
    color: var(--_ink);
    font-weight: 700;
  }
  .working {
    font-size: 1.2em;
  }
`;
