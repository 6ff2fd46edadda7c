import { html } from 'lit';
import { list, padWords, say, sayAll } from '../../wording/index.ts';
import { button } from '../base/index.ts';
import type { Desk } from './desk.ts';

/** Goes on to another game. One that ends only when it is called would have no winner, so the pad asks. */
export function offerToEnd({ keeper, dialog }: Desk, next: () => void): void {
  const words = padWords.ending;
  const { position, snag } = keeper.referee;
  const { over, round, offers } = position.view;
  const end = offers.find(({ move }) => move.type === 'end')?.move;
  if (over || round === 1 || !end) return next();
  const tried = position.try(end);
  const leaders = !snag && tried.ok && list(tried.position.view.winners);
  const answer = (ends: boolean) => (): void => {
    dialog.close();
    if (ends) keeper.act([end], keeper.referee.steps.length);
    next();
  };
  dialog.show(
    () =>
      html`<p>${sayAll([words.notEnded, !leaders && words.midRound({ round })])}</p>
        <div class="choices">
          ${leaders ? button(say(words.endFirst({ leaders })), answer(true), 'primary') : ''}
          ${button(say(words.leaveUnfinished), answer(false))}
        </div>`,
  );
}
