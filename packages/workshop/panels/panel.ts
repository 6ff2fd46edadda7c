import { html } from 'lit';
import { printRules, type Rules } from '../../language/index.ts';
import { usualPlayers } from '../../solver/index.ts';

/** What one tab shows. */
export interface Panel {
  view(rules: Rules): unknown;
  /** The tab is out of sight, or has no rules to show. */
  rest?(): void;
}

const BOTS = ['Ace', 'Deuce', 'Trey'];

export const youAndBots = (rules: Rules): string =>
  Array.from({ length: usualPlayers(rules) }, (_, seat) =>
    seat ? `${BOTS[seat - 1] ?? `Player ${seat + 1}`} (bot)` : 'You',
  ).join(', ');

export const trialTable = (rules: Rules, id: string, practice = false): unknown =>
  html`<dice-table
      id=${id}
      rules=${printRules(rules)}
      players=${youAndBots(rules)}
      ?practice=${practice}
    ></dice-table>
    <score-pad for=${id}></score-pad>`;
