import { html, type TemplateResult } from 'lit';
import { due, mover, play, prompt, traits, type State } from '../../engine/index.ts';
import { button } from '../base/index.ts';
import { padWords as words, tableWords, whoseTurn, whoWon } from '../wording/index.ts';
import { isStaleAnswer } from './ledger.ts';
import { keepEntry, offer, rollEntry } from './real-dice.ts';
import type { Scorekeeper } from './scorekeeper.ts';
import { adjustEntry, amountEntry, boxEntry } from './written.ts';

export const undoRedo = (keeper: Scorekeeper): unknown => [
  button('↶', () => keeper.step('undo'), 'sign', {
    off: !keeper.history.canUndo,
    name: words.undo,
    repeats: true,
  }),
  button('↷', () => keeper.step('redo'), 'sign', {
    off: !keeper.history.canRedo,
    name: words.redo,
    repeats: true,
  }),
];

/** Whether the turn is being told as a whole, rather than die by die. */
export const isWritten = ({ state, byDice }: Scorekeeper): boolean =>
  !byDice && state.turn.phase === 'start' && traits(state.rules).scoring !== 'none';

/** What the turn has to reach, as the engine would say on refusing the least of turns. */
function needed(state: State): string {
  const result = play(state, { type: 'write', points: 1 });
  return !result.ok && 'needed' in result.reason ? words.needs(result.reason) : '';
}

/** A heading, the line beneath it, and the controls for the move that is due. */
function turnEntry(keeper: Scorekeeper): [string, string, unknown] {
  const { state, draft, mending } = keeper;
  const { scoring } = traits(state.rules);
  const { roll, moves } = prompt(state);
  const { name } = mover(state);
  const title = mending ? words.changing(mending.mark) : whoseTurn(name);
  const question = tableWords.questions[due(state)];
  const offers = html`<div class="choices">
    ${moves.map((move) => (move.type === 'keep' || (mending && move.type === 'end') ? '' : offer(keeper, state, move)))}
  </div>`;
  if (question) return [mending ? title : name, question, offers];
  if (mending && !mending.mark.isTurn) return [title, '', ''];
  if (state.turn.phase === 'rolled') return [title, words.standing(state), keepEntry(keeper)];

  const written = isWritten(keeper);
  if (written && draft.box && !mending) return [draft.box, title, boxEntry(keeper)];
  const sheet = scoring === 'sheet';
  const hint = written
    ? sheet
      ? (draft.box ?? words.chooseBox)
      : needed(state) ||
        words.standing(state) ||
        (state.round > 1 && !mending ? words.mendHint : '')
    : roll
      ? words.tapIn(roll)
      : '';
  const controls = written
    ? (sheet ? boxEntry : amountEntry)(keeper)
    : roll
      ? rollEntry(keeper, roll)
      : '';
  const swap = (): void => {
    keeper.byDice = written;
    keeper.jot({ faces: [], box: undefined }, written ? words.tapIn(roll) : '');
  };
  const maySwap = state.turn.phase === 'start' && scoring !== 'none';
  return [
    title,
    hint,
    [controls, offers, maySwap ? button(written ? words.byDice : words.byHand, swap, 'quiet') : ''],
  ];
}

/** As `turnEntry`, for whatever comes first. While a `stale` answer waits, so do the turns after it. */
function dueEntry(
  keeper: Scorekeeper,
  stale: boolean,
  tally: () => string,
): [string, string, unknown] {
  const { state, draft, interrupted } = keeper;
  const only = (control: unknown): unknown => html`<div class="choices">${control}</div>`;
  if (interrupted) return [words.otherTab, '', only(button(words.ok, () => keeper.settle('')))];
  if (draft.adjusting)
    return [words.adjust, words.adjustHint, adjustEntry(keeper, draft.adjusting)];
  if (state.winners)
    return [
      whoWon(state.winners),
      tally(),
      only(button(words.rematch, () => keeper.rematch(), 'primary')),
    ];
  return stale ? [words.mendTitle, '', ''] : turnEntry(keeper);
}

/** The part of the pad under the thumb. `said` tells of the latest action. */
export function entryPanel(
  keeper: Scorekeeper,
  said: unknown,
  tally: () => string,
): TemplateResult {
  const { state, draft, mending, snagged } = keeper;
  const { adjusting } = draft;
  const byChoice = mending?.mark.state;
  const stale = snagged && !byChoice && isStaleAnswer(state, snagged);
  const [title, hint, controls] = dueEntry(keeper, !!stale, tally);
  return html`<div class="entry" part="entry">
    ${
      snagged && !byChoice
        ? html`<p class="notice" part="notice">
            ${words.snag(keeper.match, snagged, !!stale)}
            ${button(state.winners ? words.removeRest : words.removeIt, () => keeper.strike())}
          </p>`
        : ''
    }
    <div class="row">
      <p class="title ${state.winners ? 'won' : ''}" part="status">
        <strong>${title}</strong> <span class="muted">${hint}</span>
      </p>

      ${byChoice || adjusting || (draft.box && !mending) ? button(words.cancel, () => keeper.settle(words.unchanged), 'escape') : undoRedo(keeper)}
    </div>
    ${draft.box && !mending && !keeper.refused ? '' : said}
    <div class="controls">
      ${controls} ${byChoice ? button(words.remove, () => keeper.strike(), 'quiet') : ''}
    </div>
  </div>`;
}
