import { html, type TemplateResult } from 'lit';
import { fold, type Asked, type BoxWay, type Outcome, type Writing } from '../../engine/index.ts';
import {
  adjustables,
  adjustment,
  boxWaysAt,
  correctionsAt,
  type Scorekeeper,
} from '../../referee/index.ts';
import {
  moveWords,
  named,
  outcomeLabel,
  padWords,
  say,
  titled,
  type Message,
} from '../../wording/index.ts';
import { button, muted } from '../base/index.ts';
import { keypad, withAmount } from './keypad.ts';

const words = padWords.written;

const MOST_BUTTONS = 24;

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

/** A whole go as one number, or as one of the ways in which it can come to nothing. */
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
  const [plain, ...others] = boxWaysAt(keeper.position, box) as [BoxWay, ...BoxWay[]];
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
  return html`<div class="values" role="group" aria-label=${say(named(box))}>${values(plain)}</div>
    ${others.map((way) => way.values && headed(way))}`;
}

/** A number that the rules ask for: a button each, unless they are many. */
export function numberEntry(keeper: Scorekeeper, { from, to, counter }: Asked): unknown {
  const answer = (value: number): boolean => keeper.act([{ type: 'say', value }]);
  if (to - from >= MOST_BUTTONS)
    return keypad(keeper, moveWords.number.done, answer, '', from < 0, titled(counter));
  const numbers = Array.from({ length: to - from + 1 }, (_, step) => from + step);
  return html`<div class="values">
    ${numbers.map((value) => button(say(value), () => answer(value)))}
  </div>`;
}

/** A correction, a head start, or a total carried over from paper. */
export function adjustEntry(keeper: Scorekeeper, player: string): TemplateResult {
  const { whose, what, add, takeOff, correction } = padWords.adjust;
  const { position, draft } = keeper;
  const all = adjustables(position.view);
  const chosen = all.find(({ name }) => fold(name) === fold(draft.quantity ?? '')) ?? all[0];
  const names = position.view.players.map(({ name }) => name);
  if (!chosen) return html``;
  const adjust = (points: number): void => keeper.adjust(adjustment(chosen, player, points));
  const subtract = withAmount(keeper, (points) => adjust(-points || 0));
  const menu = (
    label: Message,
    texts: string[],
    selected: number,
    choose: (at: number) => void,
  ): unknown =>
    html`<select
      aria-label=${say(label)}
      @change=${({ target }: { target: HTMLSelectElement }) => choose(target.selectedIndex)}
    >
      ${texts.map((text, at) => html`<option .selected=${at === selected} .text=${text}></option>`)}
    </select>`;
  const labels = all.map(({ label }) => say(label));
  return html`<div class="menus">
      ${chosen.shared ? '' : menu(whose, names, names.indexOf(player), (at) => keeper.jot({ adjusting: names[at] }))}
      ${all[1] || chosen.measure !== 'total' ? menu(what, labels, all.indexOf(chosen), (at) => keeper.jot({ quantity: all[at]!.name })) : ''}
    </div>
    ${keypad(keeper, add, adjust, button(say(takeOff), subtract, 'side'))}
    <div class="choices">
      ${correctionsAt(position, player).map(({ name, move }) => button(say(correction({ name, player })), () => keeper.adjust(move)))}
    </div>`;
}
