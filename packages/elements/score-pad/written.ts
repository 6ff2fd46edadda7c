import { html, type TemplateResult } from 'lit';
import type { BoxWay, Outcome, Writing } from '../../engine/index.ts';
import type { Scorekeeper } from '../../referee/index.ts';
import { outcomeLabel, padWords, say } from '../../wording/index.ts';
import { button, muted } from '../base/index.ts';
import { keypad, withAmount } from './keypad.ts';

const words = padWords.written;

export const choices = (...all: unknown[]): unknown => html`<div class="choices">${all}</div>`;

function outcomeButton(keeper: Scorekeeper, outcome: Outcome, look?: string): TemplateResult {
  const label = say(outcomeLabel(outcome, keeper.referee.rules));
  if ('move' in outcome) return button(label, () => keeper.act([outcome.move]), look);
  const write = (points: number): boolean => keeper.act([outcome.withPoints(points)]);
  return button(
    label,
    withAmount(keeper, write, words.stakeFirst({ action: outcome.action })),
    look,
  );
}

/** A whole turn as one number, or as one of the ways in which it can come to nothing. */
export function amountEntry(
  keeper: Scorekeeper,
  { blank, mayBeNegative }: NonNullable<Writing['amount']>,
  outcomes: readonly Outcome[],
): TemplateResult {
  const { doubted: points } = keeper.draft;
  const side = outcomeButton(keeper, blank, 'side');
  return html`${keypad(keeper, padWords.keypad.write, (typed) => keeper.write(typed), side, mayBeNegative)}
    <div class="choices">
      ${points === undefined ? '' : button(say(words.anyway({ points })), () => keeper.act([{ type: 'write', points }]), 'anyway')}
      ${outcomes.map((outcome) => outcomeButton(keeper, outcome))}
    </div>`;
}

/** The values that the chosen box can hold, or the number pad where there are too many to know. */
export function boxEntry(keeper: Scorekeeper, outcomes: readonly Outcome[]): unknown {
  const { box } = keeper.draft;
  if (!box) return choices(outcomes.map((outcome) => outcomeButton(keeper, outcome)));
  const [plain, ...others] = keeper.position.boxWays(box) as [BoxWay, ...BoxWay[]];
  const write = (way: BoxWay) => (points: number) => keeper.act([way.withPoints(points)]);
  const heading = (way: BoxWay): string => say(words.way({ way: way.name }));
  if (!plain.values) {
    const sides = others.map((way) => button(heading(way), withAmount(keeper, write(way)), 'side'));
    return keypad(keeper, padWords.keypad.write, write(plain), sides, true);
  }
  const values = (way: BoxWay): unknown =>
    way.values!.map((points) => {
      const name = way.name && say(words.valueByWay({ way: way.name, points }));
      return button(say(points), () => write(way)(points), '', { name });
    });
  const headed = (way: BoxWay): unknown =>
    html`${muted(heading(way))}
      <div class="values">${values(way)}</div>`;
  return html`<div class="values" role="group" aria-label=${box}>${values(plain)}</div>
    ${others.map((way) => way.values && headed(way))}`;
}

/** A correction, a head start, or a total carried over from paper. */
export function adjustEntry(keeper: Scorekeeper, player: string): TemplateResult {
  const { whose, add, takeOff, correction } = padWords.adjust;
  const { position } = keeper;
  const { players } = position.view;
  const adjust = (points: number): void => keeper.adjust({ type: 'adjust', name: player, points });
  const subtract = withAmount(keeper, (points) => adjust(-points || 0));
  const choose = ({ target }: { target: HTMLSelectElement }): void =>
    keeper.jot({ adjusting: players[target.selectedIndex]!.name });
  return html`<select aria-label=${say(whose)} @change=${choose}>
      ${players.map(({ name }) => html`<option .selected=${name === player} .text=${name}></option>`)}
    </select>
    ${keypad(keeper, add, adjust, button(say(takeOff), subtract, 'side'))}
    <div class="choices">
      ${position.corrections(player).map(({ name, move }) => button(say(correction({ name, player })), () => keeper.adjust(move)))}
    </div>`;
}
