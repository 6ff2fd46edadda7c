import type { TemplateResult } from 'lit';
import type { Die, View } from '../../engine/index.ts';
import { justRolled } from '../../referee/index.ts';
import type { Value } from '../../wording/index.ts';
import { tileRow, type TrayDie } from '../tray/index.ts';
import { isAllOrNone, shownCue } from './cues.ts';
import { PRACTICE, type Dealer } from './dealer.ts';
import { renderLayout, SHEET } from './layout.ts';
import { farkled, renderMat, renderMessage, type Mat } from './mat.ts';
import { renderMoves, row } from './moves.view.ts';
import { renderSeats } from './seats.ts';
import type { SheetChoice } from './sheet.ts';

/** The dice, with those faded that no keep can use. */
const trayDice = ({
  dice,
  picking,
  position,
  botsMove,
  tumbling,
  practice,
}: Dealer): (Die & TrayDie)[] =>
  dice.map((die) => ({
    ...die,
    fixed: botsMove || die.aside || (!tumbling && !!picking.refusal),
    dull:
      !tumbling && !die.held && (farkled(position) || (die.idle && !practice && !picking.refusal)),
  }));

/** What the mat says under the dice: the most useful thing just now. */
function message(dealer: Dealer): Value[] {
  const { picking, commentary, referee } = dealer;
  const { view } = dealer.position;
  if (dealer.tumbling) return [];
  if (dealer.botPlays) return commentary.news;
  const weighed = (justRolled(view) || isAllOrNone(view)) && !dealer.hidesWorth;
  const worth = weighed ? picking.worth(referee.rules) : [];
  if (worth[0] && picking.keep?.faces.length) return worth;
  return [...commentary.news, ...worth, ...shownCue(dealer)];
}

/** The hands that settled a round stay on the seats until the next roll, to be compared. */
function withShowdown({ position: { view, events }, referee, tumbling }: Dealer): View {
  if (tumbling || !events.some(({ type }) => type === 'round' || type === 'play off')) return view;
  const before = referee.positionAfter(referee.shown - 1).view.players;
  const dice = view.dice.map(({ face }) => face!);
  const players = view.players.map((player, seat) => {
    const [last] = events.flatMap((event) =>
      event.type === 'bank' && event.player === player.name && event.hand
        ? { name: event.hand, dice }
        : [],
    );
    return { ...player, hand: last ?? before[seat]!.hand };
  });
  return { ...view, players };
}

function matOf(dealer: Dealer, ahead: View): Mat {
  const { position, picking, tumbling, quiz, refused, botsMove, practice } = dealer;
  const { view } = position;
  // Faded tiles would do the adding up for a learner.
  const tiled = practice || botsMove ? { ...view, offers: [] } : view;
  const picked = picking.kept?.ok && !picking.final && picking.kept.events;
  return {
    position,
    dice: trayDice(dealer),
    tumbling,
    tap: view.keep ? (place) => dealer.tap(place) : undefined,
    events: quiz ? [] : (!practice && picked) || position.events,
    turnPoints: ahead.turnPoints,
    hidesPoints: practice,
    tiles: tileRow(tiled, dealer.tiles, (tile) => dealer.tapTile(tile)),
    words: refused
      ? renderMessage([refused], 'refusal')
      : quiz
        ? ''
        : renderMessage(message(dealer)),
  };
}

/** What an element adds to a game that is being played. */
export interface Additions {
  /** What the end of it offers. */
  readonly again?: unknown;
  readonly coach?: unknown;
}

export function renderPlay(dealer: Dealer, sheet: SheetChoice, added: Additions): TemplateResult {
  const { picking, referee, tumbling, quiz, botsMove, practice } = dealer;
  const { rules, bots } = referee;
  const { view } = dealer.position;
  const ahead = practice || picking.final ? view : picking.after.view;
  const scores = !tumbling && !botsMove && view.rolls;
  const call = dealer.tapsSeats && view.due === 'decide' ? dealer.call : undefined;
  const calling = call && { call, tap: (name: string) => dealer.tapSeat(name) };
  const moves = view.over
    ? row(added.again)
    : quiz
      ? PRACTICE.module.renderQuiz(quiz, dealer)
      : renderMoves(dealer);
  return renderLayout(
    view,
    renderSeats(withShowdown(dealer), { rules, bots, calling, sheet }),
    [renderMat(matOf(dealer, ahead), rules), moves, added.coach],
    view.sheet[0] &&
      SHEET.module.renderSheet(ahead, rules, sheet.player, scores ? dealer : undefined),
  );
}
