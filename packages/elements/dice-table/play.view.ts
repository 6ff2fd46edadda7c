import { html, type TemplateResult } from 'lit';
import type { Offer } from '../../engine/index.ts';
import { justRolled } from '../../referee/index.ts';
import { moveWords, offerLabel, say, tableWords, type Value } from '../../wording/index.ts';
import { button } from '../base/index.ts';
import { tray, type TrayDie } from '../tray/index.ts';
import { shownCue } from './cues.ts';
import type { Dealer } from './dealer.ts';
import { farkled, renderMessage, renderStatus } from './mat.ts';
import { renderQuiz } from './quiz.view.ts';
import { renderSeats } from './seats.ts';
import { renderSheet, type SheetChoice } from './sheet.ts';

/** The dice, with those faded that no keep can use. */
const trayDice = ({ dice, picking, position, botsMove, tumbling, practice }: Dealer): TrayDie[] =>
  dice.map((die) => ({
    ...die,
    fixed: botsMove || die.aside || (!tumbling && !!picking.refusal),
    dull: !die.held && (farkled(position) || (die.idle && !practice && !picking.refusal)),
  }));

/** What the mat says under the dice: the most useful thing just now. */
function message(dealer: Dealer): Value[] {
  const { picking, commentary, referee, practice } = dealer;
  const { view } = dealer.position;
  if (dealer.tumbling) return [];
  if (dealer.botPlays) return commentary.news;
  const worth = justRolled(view) && !practice ? picking.worth(referee.rules) : [];
  if (worth[0] && picking.keep?.faces.length) return worth;
  return [...commentary.news, ...worth, ...shownCue(view)];
}

/** Roll and Bank, which keep their places all game, then whatever else is on offer. */
function renderMoves(dealer: Dealer): TemplateResult {
  const { picking, botsMove, botWaits, botPlays, tumbling, practice } = dealer;
  const { view } = dealer.position;
  const away = tumbling || botPlays;
  const mustKeep = !away && view.due === 'keep';
  // Where a turn adds up, practice asks about each keep; elsewhere it asks about the bank.
  const addsUp = view.shows.includes('turnPoints');
  const onlyKeep = mustKeep && ((practice && addsUp) || picking.final);
  const after = onlyKeep ? view : picking.after.view;
  const unkeepable = picking.kept?.ok === false;
  const count = away || unkeepable ? 0 : after.roll.dice;
  const next = onlyKeep ? moveWords.keep : moveWords.roll({ count });
  const main = botWaits ? tableWords.nextRound : next;
  const bank = (mustKeep ? after : view).offers.find(({ move }) => move.type === 'bank');
  const others = after.offers.filter(
    ({ move: { type }, refusal }) =>
      !away && !refusal && (botsMove ? type === 'end' : type !== 'bank' && type !== 'score'),
  );
  const offer = ({ move, points, refusal }: Offer, secret = false): TemplateResult => {
    const label = offerLabel({ move, points: secret ? 0 : points }, view);
    return button(say(label), () => dealer.act(move), '', { off: away || refusal });
  };
  return html`<div class="moves">
      ${button(say(main), () => dealer.act('roll'), 'primary main', { off: onlyKeep ? unkeepable : !count })}
      ${bank && offer(bank, away || (practice && !addsUp))}
    </div>
    <div class="moves">
      ${others.map((other) => offer(other))}
      ${botPlays ? button(say(tableWords.skip), () => dealer.skip(), 'quiet') : ''}
    </div>`;
}

/** A game that is being played. `again` is what the end of it offers. */
export function renderPlay(dealer: Dealer, sheet: SheetChoice, again: unknown): TemplateResult {
  const { picking, referee, tumbling, quiz, refused, botsMove, practice } = dealer;
  const { view } = dealer.position;
  const { sides } = referee.rules;
  const tap = view.keep ? (place: number): void => dealer.tap(place) : undefined;
  const ahead = practice || picking.final ? view : picking.after.view;
  const scores = !tumbling && !botsMove && view.rolls;
  return html`${renderSeats(view, referee.bots)}
    <div class="board">
      <div>
        <div class="mat" part="mat">
          ${renderStatus(view, again, ahead.turnPoints)}
          ${tray(trayDice(dealer), sides, tap, tumbling)}
          ${refused ? renderMessage([refused], 'refusal') : quiz ? '' : renderMessage(message(dealer))}
        </div>
        ${view.over ? '' : quiz ? renderQuiz(quiz, sides) : renderMoves(dealer)}
      </div>
      ${renderSheet(ahead, sheet, scores ? dealer : undefined)}
    </div>`;
}
