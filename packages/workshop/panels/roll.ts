import { html } from 'lit';
import { live } from 'lit/directives/live.js';
import { diceRow, dieFace } from '../../elements/index.ts';
import { appraise, distinct, fairDice } from '../../engine/index.ts';
import type { Appraisal, Keep } from '../../engine/index.ts';
import type { Rules } from '../../language/index.ts';
import { thrower } from '../../solver/index.ts';
import { say } from '../../wording/index.ts';
import { plural } from '../../authoring/index.ts';
import { valueIn } from '../controls.ts';
import type { Panel } from './panel.ts';
import { exampleLine, headline, readDice } from './worth.ts';

const MOST_KEEPS = 8;

const byLines = ({ parts }: Keep): string =>
  parts.map(({ name, points }) => `${name}: ${say(points)}`).join(' + ');

function worthView(worth: Appraisal, rules: Rules): unknown {
  const { keeps, boxes, fired } = worth;
  const table = (head: string, rows: [unknown, number][]): unknown =>
    rows[0] &&
    html`<table>
      <tr>
        <th scope="col">${head}</th>
        <th scope="col">Points</th>
      </tr>
      ${rows.map(
        ([what, points]) =>
          html`<tr>
            <th scope="row">${what}</th>
            <td>${say(points)}</td>
          </tr>`,
      )}
    </table>`;
  const kept = (keep: Keep): [unknown, number] => [
    html`${diceRow(keep.dice, rules.sides)}<small class="faint">${byLines(keep)}</small>`,
    keep.points,
  ];
  const more = keeps.length - MOST_KEEPS;
  return html`${fired.map((line) => html`<p><code>${line}</code></p>`)}
  ${table('If you keep', keeps.slice(0, MOST_KEEPS).map(kept))}
  ${more > 0 ? html`<p class="faint">And ${plural(more, 'smaller keep')}.</p>` : ''}
  ${table('In the box', boxes?.map(({ name, points }) => [name, points]) ?? [])}`;
}

/** "What is this roll worth?" */
export function rollPanel(redraw: () => void, put: (line: string) => void): Panel {
  const random = fairDice();
  let typed = '';
  let diceKind = '';
  const type = (text: string): void => {
    typed = text;
    redraw();
  };
  return {
    view(rules) {
      const throwAll = (): string => thrower(rules)(rules.dice, random).join(' ');
      const kind = `${rules.dice} ${rules.sides.join()}`;
      const first = rules.statements.find((statement) => statement.kind === 'example');
      if (kind !== diceKind) typed = first?.value.dice.join(' ') ?? throwAll();
      diceKind = kind;

      const read = readDice(typed, rules);
      const dice = typeof read === 'string' ? [] : read;
      const whole = ['hand', 'sheet'].includes(rules.scoring.kind) && !rules.diceToRoll;
      const missing = (whole ? rules.dice : 1) - dice.length;
      const worth = missing > 0 ? undefined : appraise(rules, dice);
      const example = worth && exampleLine(dice, worth, rules);
      const wanted = whole ? `Add ${plural(missing, 'more die', 'more dice')}.` : 'Add some dice.';
      const before = dice.length < rules.dice ? dice : [];

      return html`<h3>What is this roll worth?</h3>
        <div class="row palette" role="group" aria-label="Tap the dice that were rolled">
          ${distinct(rules.sides).map(
            (face) =>
              html`<button
                aria-label="Add a ${face}"
                data-repeats
                @click=${() => type([...before, face].join(' '))}
              >
                ${dieFace(face, rules.sides)}
              </button>`,
          )}
        </div>
        <div class="row">
          <input
            id="dice"
            aria-label="The dice rolled"
            placeholder="Tap or type the dice"
            autocomplete="off"
            .value=${live(typed)}
            @input=${(event: Event) => type(valueIn(event))}
          />
          <button @click=${() => type('')}>Clear</button>
          <button data-repeats @click=${() => type(throwAll())}>Roll</button>
        </div>
        <div class="worth">
          ${dice.length ? diceRow(dice, rules.sides) : ''}
          <p id="worth" role="status">
            ${worth ? headline(worth, rules) : typeof read === 'string' ? read : wanted}
          </p>
        </div>
        ${worth && worthView(worth, rules)}
        ${
          example &&
          html`<p>
            <button id="keep-example" @click=${() => put(example)}>Add this as an example</button>
            <small class="faint"
              >It goes on the card, and warns you if a later change breaks it.</small
            >
          </p>`
        }`;
    },
  };
}
