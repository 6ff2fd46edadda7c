import { html } from 'lit';
import type { Rules } from '../../engine/index.ts';
import { RulesElement } from '../base/index.ts';

export class DiceRules extends RulesElement {
  protected renderGame(rules: Rules): unknown {
    return html`<h2>${rules.name}</h2>`;
  }
}
