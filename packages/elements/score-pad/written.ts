import { html, type TemplateResult } from 'lit';
import type { BoxWay, Outcome, Writing } from '../../engine/index.ts';
import type { Scorekeeper } from '../../referee/index.ts';
import { outcomeLabel, padWords, say } from '../../wording/index.ts';
import { button } from '../base/index.ts';
import { keypad, withAmount } from './keypad.ts';

const words = padWords.written;

function outcomeButton(keeper: Scorekeeper, outcome: Outcome, look?: string): TemplateResult {
  const press =
    'move' in outcome
      ? () => keeper.act([outcome.move])
      : withAmount(
          keeper,
          (points) => keeper.act([outcome.withPoints(points)]),
          words.stakeFirst({ action: outcome.action }),
        );
  return button(say(outcomeLabel(outcome, keeper.referee.rules)), press, look);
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
export function boxEntry(keeper: Scorekeeper, outcomes: readonly Outcome[]): TemplateResult {
  const { box } = keeper.draft;
  if (!box)
    return html`<div class="choices">${outcomes.map((each) => outcomeButton(keeper, each))}</div>`;
  const [plain, ...others] = keeper.position.boxWays(box) as [BoxWay, ...BoxWay[]];
  const write = (way: BoxWay) => (points: number) => keeper.act([way.withPoints(points)]);
  const heading = (way: BoxWay): string => say(words.way({ way: way.name }));
  if (!plain.values) {
    const sides = others.map((way) => button(heading(way), withAmount(keeper, write(way)), 'side'));
    return keypad(keeper, padWords.keypad.write, write(plain), sides, true);
  }
  const values = (way: BoxWay): unknown =>
    way.values!.map((points) =>
      button(say(points), () => write(way)(points), '', {
        name: way.name && say(words.valueByWay({ way: way.name, points })),
      }),
    );
  return html`<div class="values" role="group" aria-label=${box}>${values(plain)}</div>
    ${others.map(
      (way) =>
        way.values &&
        html`<p class="muted">${heading(way)}</p>
          <div class="values">${values(way)}</div>`,
    )}`;
}

/** A correction, a head start, or a total carried over from paper. */
export function adjustEntry(keeper: Scorekeeper, player: string): TemplateResult {
  const { whose, add, takeOff, correction } = padWords.adjust;
  const { position } = keeper;
  const { players } = position.view;
  const adjust = (points: number): void => keeper.adjust({ type: 'adjust', name: player, points });
  const subtract = withAmount(keeper, (points) => adjust(-points || 0));
  return html`<select
      aria-label=${say(whose)}
      data-home
      @change=${({ target }: Event) =>
        keeper.jot({ adjusting: players[(target as HTMLSelectElement).selectedIndex]!.name })}
    >
      ${players.map(({ name }) => html`<option .selected=${name === player} .text=${name}></option>`)}
    </select>
    ${keypad(keeper, add, adjust, button(say(takeOff), subtract, 'side'))}
    <div class="choices">
      ${position.corrections(player).map(({ name, move }) => button(say(correction({ name, player })), () => keeper.adjust(move)))}
    </div>`;
}
