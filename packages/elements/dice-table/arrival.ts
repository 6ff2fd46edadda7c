// What a table does with the game in a link.
import { html } from 'lit';
import { goesOnFrom, HouseRules, readLink, scoresOf } from '../../referee/index.ts';
import type { Link } from '../../referee/index.ts';
import { say, sayAll, sendWords as words } from '../../wording/index.ts';
import { button } from '../base/index.ts';
import { tell } from './hand-over.ts';
import type { PostTable } from './post.ts';

/** It asks first if the game would put another aside, or bring rules that the page does not have. */
export async function receive(table: PostTable, link: Link): Promise<void> {
  const { host, dialog, saves } = table;
  const page = host.rulebook!;
  const sent = await readLink(link, page);
  host.scrollIntoView({ block: 'nearest' });
  if (typeof sent === 'string') return tell(dialog, words.faults[sent], words.untouched);
  if (!table.admits(sent)) return tell(dialog, words.faults.locked, words.untouched);

  const running = saves.referee;
  const follows = !!running?.steps.length && goesOnFrom(sent, running);
  const displaces = !!running?.steps.length && !follows;
  const foreign = !follows && !HouseRules.allow(page, sent.rules);
  const open = (): void => {
    // Play has gone on behind the question, if a bot was to move.
    const now = saves.referee;
    now?.reveal();
    table.open(sent, !now?.steps.length || goesOnFrom(sent, now), words.opened);
    for (const earlier of saves.setAside())
      if (goesOnFrom(sent, earlier.reading.referee!)) saves.forget(earlier);
  };
  if (!displaces && !foreign) return open();
  const question = sayAll([
    words.offer({ game: sent.rules.name, scores: scoresOf(sent) }),
    foreign && words.otherRules,
    displaces && goesOnFrom(running, sent) && words.older,
    displaces && words.kept,
  ]);
  dialog.show(
    () =>
      html`<p>${question}</p>
        <div class="row">
          ${button(say(words.open), open, 'primary')} ${button(say(words.decline), dialog.close)}
        </div>`,
  );
}
