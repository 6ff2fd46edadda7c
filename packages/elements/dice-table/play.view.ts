import { html, type TemplateResult } from 'lit';
import type { Offer } from '../../engine/index.ts';
import { justRolled } from '../../referee/index.ts';
import { moveWords, offerLabel, say, tableWords, type Value } from '../../wording/index.ts';
import { button } from '../base/index.ts';
import type { TrayDie } from '../tray/index.ts';
import { shownCue } from './cues.ts';
import type { Dealer } from './dealer.ts';
import { farkled } from './mat.ts';

/** The dice, with those faded that no keep can use. */
export function trayDice(dealer: Dealer, practice: boolean): TrayDie[] {
  const { picking, botsMove, tumbling } = dealer;
  return dealer.dice.map((die) => ({
    ...die,
    fixed: botsMove || die.aside || (!tumbling && !!picking.refusal),
    dull: !die.held && (farkled(dealer.position) || (die.idle && !practice && !picking.refusal)),
  }));
}

/** What the mat says under the dice: the most useful thing just now. */
export function message(dealer: Dealer, practice: boolean): Value[] {
  const { picking, commentary, referee } = dealer;
  const { view } = dealer.position;
  if (dealer.tumbling) return [];
  if (dealer.botPlays) return commentary.news;
  const worth = justRolled(view) && !practice ? picking.worth(referee.rules) : [];
  if (worth[0] && picking.keep?.faces.length) return worth;
  return [...commentary.news, ...worth, ...shownCue(view)];
}

/** Roll and Bank, which keep their places all game, then whatever else is on offer. */
export function renderMoves(dealer: Dealer, practice: boolean): TemplateResult {
  const { picking, botsMove, botWaits, botPlays, tumbling } = dealer;
  const { view } = dealer.position;
  const away = tumbling || botPlays;
  const mustKeep = !away && view.due === 'keep';
  // Where a turn adds up, practice asks about each keep; elsewhere it asks about the bank.
  const addsUp = view.shows.includes('turnPoints');
  const onlyKeep = mustKeep && ((practice && addsUp) || picking.final);
  const after = onlyKeep ? view : picking.after.view;
  const unkeepable = picking.kept?.ok === false;
  const count = away || unkeepable ? 0 : after.roll.dice;
  const main = botWaits
    ? tableWords.nextRound
    : onlyKeep
      ? moveWords.keep
      : moveWords.roll({ count });
  const bank = (mustKeep ? after : view).offers.find(({ move }) => move.type === 'bank');
  const others = after.offers.filter(
    ({ move: { type }, refusal }) =>
      !away && !refusal && (botsMove ? type === 'end' : type !== 'bank' && type !== 'score'),
  );
  const offer = ({ move, points, refusal }: Offer, secret = false): TemplateResult =>
    button(
      say(offerLabel({ move, points: secret ? 0 : points }, view)),
      () => dealer.act(move),
      '',
      {
        off: away || refusal,
      },
    );
  return html`<div class="moves">
      ${button(say(main), () => dealer.act('roll'), 'primary main', { off: onlyKeep ? unkeepable : !count })}
      ${bank && offer(bank, away || (practice && !addsUp))}
    </div>
    <div class="moves">
      ${others.map((other) => offer(other))}
      ${botPlays ? button(say(tableWords.skip), () => dealer.skip(), 'quiet') : ''}
    </div>`;
}
