import { html } from 'lit';
import { play } from '../../engine/index.ts';
import { button, type Dialog } from '../base/index.ts';
import { padWords as words } from '../wording/index.ts';
import type { Scorekeeper } from './scorekeeper.ts';

/** Goes on to another game. One that ends only when it is called would have no winner, so the pad asks. */
export function offerToEnd(keeper: Scorekeeper, dialog: Dialog, next: () => void): void {
  const { state, snag } = keeper.match;
  const { rules, round, winners } = state;
  if (winners || round === 1 || rules.ending.rounds !== 'until called') return next();
  const ended = !snag && play(state, { type: 'end' });
  const answer = (end: boolean) => (): void => {
    dialog.close();
    if (end) keeper.act([{ type: 'end' }], keeper.match.steps.length);
    next();
  };
  dialog.show(
    () =>
      html`<p>${words.notEnded} ${ended && ended.ok ? '' : words.midRound(round)}</p>
        <div class="choices">
          ${ended && ended.ok ? button(words.endFirst(ended.state.winners!), answer(true), 'primary') : ''}
          ${button(words.leaveUnfinished, answer(false))}
        </div>`,
  );
}
