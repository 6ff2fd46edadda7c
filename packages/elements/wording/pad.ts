import { due, mover } from '../../engine/index.ts';
import type { Dice, Event, Face, Move, Part, Rules, State, Traits } from '../../engine/index.ts';
import { explain, printMove } from '../../language/index.ts';
import type { Referee } from '../../referee/index.ts';
import type { Reading } from '../../referee/index.ts';
import type { Mark } from '../score-pad/ledger.ts';
import { list, number, plural } from './format.ts';
import { describeParts, farkleCry, narrate, whoseTurn, whoWon } from './narration.ts';
import { tableWords } from './table.ts';

const measures = { total: 'Total', roundsWon: 'Rounds won', tokens: 'Tokens' };
const signed = (points: number): string => (points < 0 ? '−' : '+') + number(Math.abs(points));
const whereWeAre = ({ winners, players, current }: State): string =>
  winners ? whoWon(winners) : `${whoseTurn(players[current]!.name)}.`;
const date = ({ began }: Referee): string =>
  new Date(began).toLocaleString('en', { dateStyle: 'medium', timeStyle: 'short' });
const unqualified = (events: readonly Event[]): boolean =>
  events.some((event) => event.type === 'nothing' && event.why === 'not qualified');
const scored = (events: readonly Event[]): number | undefined =>
  events.find((event) => event.type === 'bank' || event.type === 'box')?.['points' as never];

const ASIDES: Partial<Record<Move['type'], string>> = {
  knock: 'knocked',
  'play on': 'played on',
  split: 'split',
  ride: 'let it ride',

  join: 'joined',
  rejoin: 'came back',
  leave: 'left',
};

/** What a mark came to, as short as a pencil would write it. */
function mark({ move, events, open, state, afresh }: Mark, rules: Rules): string {
  if (!state) return move.type === 'write' ? number(move.points) : printMove(move);
  if (afresh) return 'started afresh';
  if (move.type === 'adjust') return move.melded ? 'on the board' : '';
  if (open) return `${state.turn.points ? number(state.turn.points) : ''}…`;
  const points = scored(events);
  if (points !== undefined) return number(points);
  if (events.some(({ type }) => type === 'farkle')) return rules.farkleWord;
  return ASIDES[move.type] ?? (unqualified(events) ? 'no score' : '0');
}

/** `stale`: it answers a question that is no longer asked. */
function snag({ snag, rules, state }: Referee, { move, player }: Mark, stale: boolean): string {
  const why = stale
    ? 'That question does not come up now, so remove it.'
    : tableWords.questions[due(state)] && !state.winners
      ? `${mover(state).name} has a question to answer first.`
      : snag!.code === 'out-of-turn'
        ? `${whereWeAre(state)} Enter that first, or remove this.`
        : explain(snag!, rules);
  return `“${player}: ${printMove(move)}” no longer fits. ${why} Later entries are kept.`;
}

export const padWords = {
  measures,
  signed,
  whereWeAre,
  date,
  mark,
  snag,
  scores: ({ name }: Rules): string => `Scores of ${name}`,
  paper: (writable: boolean): string => `Scores${writable ? '. Arrow keys reach each entry' : ''}`,
  round: 'Round',
  box: 'Box',
  name: 'Name',
  other: 'Other',
  left: 'left',
  away: (measure: Traits['measure'], count: number): string =>
    `sitting out. ${measures[measure]}: ${number(count)}`,
  chasing: 'one more turn',
  wonRound: 'won the round',
  waiting: 'not counted yet',
  earlierRounds: 'Show earlier rounds',
  change: ({ player, round }: Mark): string => `Change: ${player}, round ${round}`,
  fill: (box: string): string => `Fill ${box}`,

  points: 'Points',
  cannotScore: (points: number): string =>
    `By these rules no turn can score ${number(points)}. Enter it again, or write it anyway.`,
  writeAnyway: (points: number): string => `Write ${number(points)} anyway`,
  minus: 'Plus or minus',
  rubOut: 'Rub out',
  write: 'Write',
  noAmount: 'Enter the points first, as a whole number.',
  nothing: (events: readonly Event[]): string => (unqualified(events) ? 'No score' : 'Zero'),
  farkle: (rules: Rules, dice?: number): string =>
    farkleCry(rules).replace(
      /!$/,
      dice ? ` with ${dice === rules.dice ? 'all ' : ''}${plural(dice, 'die', 'dice')}` : '!',
    ),
  insured: (rules: Rules): string => farkleCry(rules).replace(/!$/, ', but insured'),
  insuredAmount: 'Enter the insured points first: the half that is banked.',
  joker: 'As joker',
  asJoker: (points: number): string => `${number(points)} as joker`,
  chooseBox: 'Tap a box on the sheet',

  needs: ({ code, needed }: { code: string; needed: number }): string =>
    `${number(needed)} to ${code === 'meld' ? 'get on the board' : code === 'ahead' ? 'pass the leader' : 'bank'}`,
  standing: ({ turn, knocker }: State): string =>
    turn.points
      ? `${number(turn.points)} so far`
      : knocker === undefined
        ? ''
        : tableWords.lastRound,
  byDice: 'Tap in the dice instead',
  byHand: 'Write the score instead',
  tapIn: (dice: number): string => `Tap in ${plural(dice, 'die', 'dice')}`,
  tapped: (faces: Dice, dice: number): string =>
    `${faces.join(', ')}. ${dice - faces.length} more.`,
  picked: ({ face, held }: { face?: Face; held?: boolean }, worth: string): string =>
    `${face} ${held ? 'let go' : 'kept'}. ${worth}`,
  best: (parts: readonly Part[]): string => `Picked: ${describeParts(parts)}.`,
  allHeld: 'Let go of a die to roll again.',
  /** `events` are what the move would bring about. */
  move: (move: Move, state: State, events: readonly Event[]): string =>
    move.type === 'score'
      ? number(scored(events)!)
      : move.type === 'bank'
        ? tableWords.bank(!state.turn.points, scored(events) ?? state.turn.points)
        : tableWords.move(move, (events.at(-1) as { turnPoints?: number })?.turnPoints ?? 0),

  adjust: 'Adjust',
  adjustHint: 'Takes no turn',
  whose: 'Whose total',
  add: 'Add',
  takeOff: 'Take off',
  putOnBoard: (name: string): string => `Put ${name} on the board`,

  undo: 'Undo',
  redo: 'Redo',
  stepped: (way: 'undo' | 'redo', done: boolean, state?: State): string =>
    done
      ? `${way === 'undo' ? 'Undone' : 'Redone'}. ${state ? whereWeAre(state) : ''}`
      : `There is nothing to ${way}.`,
  changing: ({ player, round }: Mark): string => `Change ${player}, round ${round}`,
  was: (events: readonly Event[], rules: Rules): string =>
    narrate(
      events.filter(({ type }) => type !== 'turn'),
      rules,
    ),
  /** For moves made before the end of the record, whose next turn is not the game's. */
  mended: (events: readonly Event[], { rules, state }: Referee): string =>
    `${narrate(
      events.filter(({ type }) => type !== 'turn' && type !== 'over'),
      rules,
    )} ${whereWeAre(state)}`,
  cancel: 'Cancel',
  unchanged: 'Nothing was changed.',
  remove: 'Remove this entry',
  mendHint: 'Tap a score to fix it',
  mendTitle: 'An entry is in the way',
  mendFirst: 'Finish the correction first, or take it back.',
  otherTab: 'Changed in another tab',
  interrupted:
    'The game has changed in another tab, so what you were entering here was not written.',
  ok: 'OK',
  removeIt: 'Remove it',
  removeRest: 'Remove them all',
  removed: 'Removed. Undo brings it back.',

  drawers: { players: 'Players', chart: 'Chart', games: 'Games' },
  nameOf: (seat: number): string => `Name of player ${seat}`,
  renamed: (from: string, to: string): string => `${from} is now ${to}.`,
  leave: 'Leave',
  leaveOf: (name: string): string => `Leave: ${name}`,
  rejoin: 'Come back',
  rejoinOf: (name: string): string => `Come back: ${name}`,
  newcomer: 'New player',
  join: 'Join',
  chartOf: (measure: Traits['measure']): string => `${measures[measure]}, round by round`,

  ownRules: 'This game has its own rules. A new game will have this page’s.',
  rematch: 'Rematch',
  begun: ({ state, entries: [first, second] }: Referee): string =>
    `${first && 'note' in first && !second ? first.note : first ? 'Game opened.' : 'New game.'} ${whereWeAre(state)}`,
  notEnded: 'This game goes on until it is ended, and only an ended game has a winner.',
  midRound: (round: number): string => `It can be ended once round ${round} is finished.`,
  endFirst: (leaders: readonly string[]): string => `End it, with ${list(leaders)} winning`,
  leaveUnfinished: 'Leave it unfinished',
  print: 'Print',
  printBlank: 'Print a blank sheet',
  openFile: 'Open a file',
  notOpened: (name: string, reading: Reading | undefined, tooLarge: boolean): string =>
    `${name} ${
      tooLarge
        ? 'is larger than 10 MB'
        : reading?.fault === 'later'
          ? 'is from a later version of House Dice'
          : 'is not a game that can be opened here'
    }.${reading?.problem ? ` Line ${reading.problem.line}: ${reading.problem.message}` : ''}`,
  openAlready: 'That game is open already.',
  moreGames: 'Show more games',
  counting: 'Counting the games won…',
  earlierGames: 'Earlier games',
  noGames: 'Earlier games will be kept here.',
  tally: (wins: readonly [string, number][]): string =>
    wins[0] ? `Games won: ${list(wins.map(([name, count]) => `${name}\xa0${count}`))}` : '',
  summary: (match: Referee, measure: Traits['measure']): string => {
    const { winners, players } = match.state;
    const scores = list(players.map((player) => `${player.name} ${number(player[measure])}`));
    return `${match.rules.name}, ${date(match)}. ${winners ? whoWon(winners) : 'Unfinished.'} ${scores}`;
  },
  open: 'Open',
  adapt: 'Open under today’s rules',
  download: 'Download',
  delete: 'Delete',
  sure: 'Delete this game for good?',
  deleted: 'Deleted.',
};
