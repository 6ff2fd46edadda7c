import { html, type TemplateResult } from 'lit';
import type { Offer, View } from '../../engine/index.ts';
import { isStaleAnswer, justRolled, rematch, whySnagged, writingAt } from '../../referee/index.ts';
import type { Mark, Scorekeeper } from '../../referee/index.ts';
import {
  badgeLabel,
  named,
  padWords as words,
  questionAsked,
  say,
  sayAll,
} from '../../wording/index.ts';
import {
  moveWords,
  tableWords,
  tilesDue,
  whoseTurn,
  whoWon,
  type Value,
} from '../../wording/index.ts';
import { button } from '../base/index.ts';
import { tileRow } from '../tray/index.ts';
import { bankingEntry } from './banking.ts';
import { keepEntry, offerButton, rollEntry, shutEntry, tapIn } from './real-dice.ts';
import { adjustEntry, amountEntry, boxEntry, choices, numberEntry } from './written.ts';

/** A heading, the line beneath it, and the controls. */
type Entry = [title: Value, hint: Value, controls?: unknown];

export const undoRedo = (keeper: Scorekeeper): unknown =>
  (['undo', 'redo'] as const).map((way) => {
    const options = { off: !keeper.history.can(way), name: say(words[way].label), repeats: true };
    return button(way === 'undo' ? '↶' : '↷', () => keeper.step(way), 'sign', options);
  });

function soFar({
  turnPoints,
  badges: [badge],
  playOff,
  players,
  current,
  ranksOnly,
  together,
}: View): Value {
  const { roundScore } = players.find(({ name }) => name === current)!;
  if (turnPoints && !together) return words.dice.soFar({ points: turnPoints });
  if (roundScore && !ranksOnly && !together) return words.dice.thisRound({ points: roundScore });
  return playOff ? words.playOff({ playOff }) : badge ? badgeLabel(badge) : '';
}

/** The hint and the controls for a go that is told as a whole, or for a roll. */
function tellingEntry(keeper: Scorekeeper): [hint: Value, controls?: unknown] {
  const { position, draft, mending, byHand } = keeper;
  const { view } = position;
  if (!byHand) {
    if (!view.roll.dice) return [''];
    const first = (view.playOff ?? !view.betweenTurns) && soFar(view);
    const next =
      view.due === 'decide' && !view.keep
        ? words.dice.orStop({ count: view.roll.dice })
        : tapIn(view);
    return [first ? words.dice.both({ first, next }) : next, [tileRow(view), rollEntry(keeper)]];
  }
  const { amount, outcomes } = writingAt(position)!;
  if (!amount)
    return [draft.box ? named(draft.box) : words.written.chooseBox, boxEntry(keeper, outcomes)];
  const { least } = amount;
  const hint = least
    ? words.written.needs({ code: least.code, needed: least.needed })
    : soFar(view) || (view.round > 1 && !mending ? words.correction.hint : '');
  return [hint, amountEntry(keeper, amount, outcomes)];
}

function titleOf({ position: { view }, mending, mover }: Scorekeeper): Value {
  const { round, together } = view;
  if (!mending) return together ? tableWords.round({ round }) : whoseTurn(mover);
  const { mark } = mending;
  return together && mark.isGo ? words.correction.ofRoll({ round }) : words.correction.title(mark);
}

/** For the move that is due. */
function turnEntry(keeper: Scorekeeper): Entry {
  const { position, draft, mending, mover, byHand } = keeper;
  const { view } = position;
  const { asked, due, together } = view;
  const title = titleOf(keeper);
  const question = questionAsked(view, keeper.referee.rules);
  const open = view.offers.filter(
    ({ move, refusal }) => !refusal && !(mending && move.type === 'end'),
  );
  const buttons = (some: Offer[]): unknown =>
    choices(some.map((offer) => offerButton(keeper, offer)));
  const offers = buttons(open);
  if (question)
    return [
      mending ? title : mover,
      question,
      [asked && !asked.words ? numberEntry(keeper, asked) : '', offers],
    ];
  if (mending && !mending.mark.isGo)
    return [
      title,
      '',
      buttons(
        open.filter(({ move }) => move.type === 'choose' && mending.mark.move.type === 'choose'),
      ),
    ];
  if (due === 'shut')
    return [title, moveWords.tapTiles({ sum: tilesDue(view) }), shutEntry(keeper)];
  if (together && due === 'decide') return [title, words.shared.whoBanks, bankingEntry(keeper)];
  if (justRolled(view)) return [title, soFar(view), keepEntry(keeper)];
  if (byHand && draft.box && !mending) return [named(draft.box), title, boxEntry(keeper, [])];

  const [hint, controls] = tellingEntry(keeper);
  const swap = (): void => {
    keeper.byDice = byHand;
    keeper.jot({ faces: [], kinds: undefined, box: undefined }, byHand && tapIn(view));
  };
  const otherWay = say(byHand ? words.written.byDice : words.dice.byHand);
  const maySwap = view.beforeGo && writingAt(position);
  return [title, hint, [controls, offers, maySwap ? button(otherWay, swap, 'quiet') : '']];
}

/** For whatever comes first. While a stale answer waits, so do the turns after it. */
function dueEntry(keeper: Scorekeeper, tally: () => Value): Entry {
  const { position, referee, draft, interrupted, snagged, mending } = keeper;
  const { over, winners } = position.view;
  if (interrupted) {
    const ok = button(say(words.otherTab.ok), () => keeper.settle());
    return [words.otherTab.title, '', choices(ok)];
  }
  if (draft.adjusting)
    return [words.adjust.title, words.adjust.hint, adjustEntry(keeper, draft.adjusting)];
  if (over) {
    const again = button(say(words.games.rematch), () => rematch(keeper), 'primary');
    return [whoWon(winners), tally(), choices(again)];
  }
  const stale = snagged && !mending?.mark.after && isStaleAnswer(referee, snagged);
  return stale ? [words.conflict.title, ''] : turnEntry(keeper);
}

/** The part of the pad under the thumb. `said` tells of the latest action. */
export function entryPanel(keeper: Scorekeeper, said: unknown, tally: () => Value): TemplateResult {
  const { position, draft, mending, snagged } = keeper;
  const { over } = position.view;
  const byChoice = mending?.mark.after;
  const filling = draft.box && !mending;
  const [title, hint, controls] = dueEntry(keeper, tally);
  const cancel = (): void => keeper.settle([words.correction.unchanged]);
  const strike = (): void => keeper.strike();
  const notice = (mark: Mark): TemplateResult =>
    html`<p class="notice" part="notice">
      ${sayAll(whySnagged(keeper.referee, mark))}
      ${button(say(over ? words.conflict.removeRest : words.conflict.removeIt), strike)}
    </p>`;
  return html`<div class="entry" part="entry">
    ${snagged && !byChoice ? notice(snagged) : ''}
    <div class="row">
      <p class="title ${over ? 'won' : ''}" part="status">
        <strong>${say(title)}</strong> <span class="muted">${say(hint)}</span>
      </p>
      ${byChoice || draft.adjusting || filling ? button(say(words.correction.cancel), cancel, 'escape') : undoRedo(keeper)}
    </div>
    ${filling && !keeper.refused ? '' : said}
    <div class="controls">
      ${controls} ${byChoice ? button(say(words.correction.remove), strike, 'quiet') : ''}
    </div>
  </div>`;
}
