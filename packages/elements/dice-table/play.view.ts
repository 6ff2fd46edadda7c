import { html, type TemplateResult } from 'lit';
import { due, play, prompt, traits, whyNot, type Move, type State } from '../../engine/index.ts';
import { button } from '../base/index.ts';
import type { TrayDie } from '../tray/index.ts';
import { tableWords as words } from '../wording/index.ts';
import type { Dealer } from './dealer.ts';
import { farkled } from './mat.ts';
import { afterKeeping, cue, keepIsFinal, keepsOffered, whyNotTap, worthOf } from './picking.ts';

const BANK: Move = { type: 'bank' };

/** Whether these rules ever let a player stop of their own accord. */
const banks = ({ rules }: State): boolean => {
  const { scoring, holdsFreely } = traits(rules);
  return scoring === 'lines' || (holdsFreely && scoring !== 'sheet');
};

/** The dice, with those faded that no keep can use. */
export function trayDice(dealer: Dealer, practice: boolean): TrayDie[] {
  const { state, botsMove, tumbling } = dealer;
  const usable = state.turn.phase === 'rolled' && !practice && state.turn.keeps;
  return dealer.dice.map((die) => ({
    ...die,
    fixed: botsMove ? true : tumbling ? die.aside : !!whyNotTap(state, die),
    dull:
      !die.held &&
      (farkled(state) ||
        (!!usable && !!usable[0] && !usable.some(({ dice }) => dice.includes(die.face!)))),
  }));
}

/** What the mat says under the dice: the most useful thing just now. */
export function message(dealer: Dealer, practice: boolean): string {
  const { state, dice, commentary, picked } = dealer;
  if (dealer.tumbling) return '';
  if (dealer.botsMove && !dealer.botWaits) return commentary.news;
  const waiting = due(state);
  const sheet = traits(state.rules).scoring === 'sheet';
  if (state.winners || state.turn.phase !== 'rolled')
    return `${commentary.news} ${cue(state) || (sheet && !state.winners && !prompt(state).roll ? words.chooseBox : '')}`;
  const worth = practice ? '' : worthOf(state, dice);
  const hint = !keepsOffered(state)[0]
    ? words.chooseBox
    : sheet && waiting === 'decide'
      ? words.tapDiceOrBox
      : words.tapDice;
  return picked?.faces.length && worth ? worth : `${commentary.news} ${worth} ${hint}`;
}

/** Roll and Bank, which keep their places all game, then whatever else the engine offers. */
export function renderMoves(dealer: Dealer, practice: boolean): TemplateResult {
  const { state, picked, botsMove, botWaits, tumbling } = dealer;
  const away = tumbling || (botsMove && !botWaits);
  const mustKeep = !away && due(state) === 'keep';
  const lines = traits(state.rules).scoring === 'lines';
  const onlyKeep = mustKeep && ((practice && lines) || keepIsFinal(state, picked));
  const after = onlyKeep ? state : afterKeeping(state, picked);
  const unkeepable = !!picked && !!whyNot(state, picked);
  const { roll, moves } = prompt(after);
  const count = away || unkeepable ? 0 : roll;
  const banked = !away && play(mustKeep ? after : state, BANK);
  const paid = banked && banked.ok && banked.events.find((event) => event.type === 'bank');
  const worth = lines ? after.turn.points : paid && !practice ? paid.points : 0;
  const other = (move: Move): unknown => {
    const result = !/^(keep|bank|score)$/.test(move.type) && play(after, move);
    return result && result.ok && (!botsMove || move.type === 'end')
      ? button(words.move(move, result.state.turn.points), () => dealer.act(move))
      : '';
  };
  return html`<div class="moves">
      ${button(
        botWaits ? words.nextRound : onlyKeep ? words.keep : words.roll(count),
        () => dealer.act('roll'),
        'primary main',
        { off: onlyKeep ? unkeepable : !count },
      )}
      ${
        banks(state)
          ? button(words.bank(!lines, away ? 0 : worth), () => dealer.act(BANK), '', {
              off: !(banked && banked.ok),
            })
          : ''
      }
    </div>
    <div class="moves">
      ${away ? '' : moves.map(other)}
      ${botsMove && !botWaits ? button(words.skip, () => dealer.skip(), 'quiet') : ''}
    </div>`;
}
