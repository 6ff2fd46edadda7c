import { html, type TemplateResult } from 'lit';
import type { Dice } from '../../engine/index.ts';
import type { Rules } from '../../language/index.ts';
import { RulesElement, sharedStyles } from '../base/index.ts';
import { diceRow } from '../die/index.ts';
import { card as words, type Sentences } from '../wording/index.ts';
import { styles } from './dice-rules.styles.ts';
import { exampleRows, rollRows, scoringRows, type Row } from './rows.ts';

const section = (title: string, body: unknown): TemplateResult =>
  html`<section part="section">
    <h3 part="heading">${title}</h3>
    ${body}
  </section>`;

const small = (text?: string | false): unknown =>
  text ? html`<small class="muted">${text}</small>` : '';

function sentences(title: string, all: Sentences, numbered?: boolean): unknown {
  const items = all.flatMap((sentence) => (sentence ? html`<li>${sentence}</li>` : []));
  return (
    items[0] &&
    section(
      title,
      numbered
        ? html`<ol>
            ${items}
          </ol>`
        : html`<ul>
            ${items}
          </ul>`,
    )
  );
}

const tableRow = (
  { name, aside, pictures, value, remark, byFace }: Row,
  sides: Dice,
): TemplateResult =>
  html`<tr>
      <th scope="row" class="row">
        ${name && html`<span>${name} ${small(aside)}</span>`}
        ${pictures.map((dice) => diceRow(dice, sides))}
      </th>
      <td class=${/[a-z]/.test(value) ? 'words' : 'figure'}>${value} ${small(remark)}</td>
    </tr>
    ${
      byFace &&
      html`<tr class="worked">
        <td colspan="2">
          ${byFace.map(([face, points]) => html`<span>${diceRow([face], sides)} ${points}</span>`)}
        </td>
      </tr>`
    }`;

const table = (
  title: string,
  column: string,
  sides: Dice,
  rows: readonly Row[],
  footnote?: string | false,
): unknown =>
  rows[0] &&
  section(
    title,
    html`<table>
        <thead class="sr-only">
          <tr>
            <th scope="col">${words.dice}</th>
            <th scope="col">${column}</th>
          </tr>
        </thead>
        <tbody>
          ${rows.map((row) => tableRow(row, sides))}
        </tbody>
      </table>
      ${small(footnote)}`,
  );

/**
 * The rule card, written out from the rules, so that it cannot disagree with the game.
 *
 * @tag dice-rules
 * @csspart title - The name of the game.
 * @csspart section - Each part of the card: what scores, a turn, winning and so on.
 * @csspart heading - The heading of a section.
 */
export class DiceRules extends RulesElement {
  static override styles = [sharedStyles, styles];

  /** @internal */
  protected override readonly describesPlay = true;

  /** @internal */
  protected renderGame(rules: Rules): unknown {
    const { sides } = rules;
    return html`<h2 part="title">${rules.name}</h2>
      <p class="muted">${words.facts(rules)}</p>
      ${sides.join() === '1,2,3,4,5,6' ? '' : html`<p>${words.sides} ${diceRow(sides, sides)}</p>`}
      <div class="card">
        ${[
          table(words.scoring, words.points, sides, ...scoringRows(rules)),
          table(words.says, words.effect, sides, rollRows(rules)),
          sentences(words.turn, words.turnSentences(rules), true),
          sentences(words.house, words.houseSentences(rules)),
          sentences(words.winning, words.winningSentences(rules)),
          sentences(words.notes, rules.notes),
          table(words.examples, words.points, sides, exampleRows(rules)),
        ]}
      </div>`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'dice-rules': DiceRules;
  }
}
