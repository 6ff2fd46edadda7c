// A table that has no game yet, and the form that starts one.
import '../entries/any-game.ts';
import { html, type TemplateResult } from 'lit';
import type { Rules } from '../../language/index.ts';
import { setupWords } from '../../wording/index.ts';
import { Setup, setupStyles } from '../setup/index.ts';
import type { TrayDie } from '../tray/index.ts';
import { renderDice } from './felt.ts';

const unrolled = ({ dice, kinds = [] }: Rules): TrayDie[] => {
  const all = kinds.flatMap(({ name, count }) => Array<string>(count).fill(name));
  // A cup holds more than are rolled, so they are taken from all through it.
  return Array.from({ length: dice }, (_, at) => ({
    kind: all[Math.floor(((at + 0.5) * all.length) / dice)],
  }));
};

const renderWelcome = (rules: Rules, form: unknown): TemplateResult =>
  html`<div class="mat welcome" part="mat" aria-hidden="true">
      <div class="felt" part="felt">${renderDice({ dice: unrolled(rules) }, rules)}</div>
    </div>
    ${form}`;

export default { renderWelcome, Setup, givesUp: setupWords.givesUp, styles: [setupStyles] };
