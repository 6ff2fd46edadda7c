// Games that outlast the page: those in storage, the day's, and those that come in a link.
import '../entries/any-game.ts';
import '../entries/storage.ts';
import type { Rules } from '../../language/index.ts';
import { dailyResult, turnToDay, type Referee } from '../../referee/index.ts';
import { dailyWords as words, say } from '../../wording/index.ts';
import { button } from '../base/index.ts';
import { saveNotices } from '../saves/notices.ts';
import { receive } from './arrival.ts';
import { handOver, handOverStyles } from './hand-over.ts';
import type { PostTable } from './post.ts';

/** For the end of a game of the day. */
function renderShare({ host, dialog }: PostTable, game: Referee, page: Rules): unknown {
  const share = (): void => {
    const houseRules = String(game.rules.lines) !== String(page.lines);
    const text = `${dailyResult(game, houseRules)}\n${location.href}`;
    handOver(host, dialog, words.intro, { text });
  };
  return button(say(words.share), share, 'primary', { part: 'share' });
}

export default { receive, renderShare, saveNotices, turnToDay, styles: [handOverStyles] };
