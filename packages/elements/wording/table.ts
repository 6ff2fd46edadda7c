import type { Dice, Move } from '../../engine/index.ts';
import { list, number, plural } from './format.ts';

const outOf = (count: number, most: unknown): string =>
  `${count}${Number.isFinite(most) ? ` of ${most as number}` : ''}`;

export const tableWords = {
  log: 'Game log',
  copy: 'Copy game',
  copied: 'Copied. Paste it into a <dice-replay> to show this game.',
  copyByHand: 'Copy this text, and paste it into a <dice-replay>',
  newGame: 'New game',
  giveUp: 'Give up this game and start a new one?',
  playAgain: 'Play again',
  skip: 'Skip ahead',
  nextRound: 'Next round',
  keys: 'Keys: R rolls, B banks, and 1, 2, 3… keep dice.',
  needsFull: 'The coach needs housedice-full.js; this page loads only housedice.js.',
  /** What marks a name in `players` as a bot's. */
  botMark: /\s*\(bot\)$/i,

  scores: 'Scores',
  bot: 'bot',
  kitty: 'Kitty',
  unit: {
    total: (): string => '',
    tokens: (count: number): string => (count === 1 ? 'token' : 'tokens'),
    roundsWon: (count: number): string => (count === 1 ? 'round won' : 'rounds won'),
  },
  notMelded: 'not on the board',
  knocked: 'knocked',
  winner: '★ winner',
  roundScore: (points?: number): string =>
    `this round: ${points === undefined ? 'no score' : number(points)}`,

  round: (round: number, of: unknown): string => `Round ${outOf(round, of)}`,
  rollCount: (roll: number, of: number): string => `Roll ${outOf(roll, of)}`,
  target: (points: number, exact: boolean): string =>
    `Playing to ${exact ? 'exactly ' : ''}${number(points)}`,
  lastRound: 'Last round',
  thisTurn: 'this turn',
  hotDice: 'Hot dice!',

  roll: (dice: number): string => (dice ? `Roll ${plural(dice, 'die', 'dice')}` : 'Roll'),
  keep: 'Keep',
  bank: (hand: boolean, points?: number): string =>
    (hand ? 'Score' : 'Bank') + (points ? ` ${number(points)}` : ''),
  /** `points` are those that the turn would have after the move. */
  move: (move: Move, points: number): string =>
    move.type === 'take from'
      ? `Take from ${move.name}`
      : ({
          insure: `Insure ${number(points)} and roll`,
          piggyback: `Piggyback on ${number(points)}`,
          knock: 'Knock',
          'play on': 'Play on',
          split: 'Split the kitty',
          ride: 'Let it ride',
          end: 'End the game',
        }[move.type as string] ?? move.type),
  /** By what the game is waiting for. */
  questions: {
    knock: 'Knock to bring the game to its end, or play on?',
    tie: 'The round is tied. Split the kitty, or let it ride?',
    rival: 'Take a token from whom?',
  } as Partial<Record<string, string>>,
  /** By the move that is open to the player besides rolling and banking. */
  offers: {
    insure: 'You may insure.',
    piggyback: 'You may piggyback.',
    end: 'Play another round, or end the game?',
  } as Partial<Record<string, string>>,
  tapDice: 'Tap the dice that you want to keep.',
  tapDiceOrBox: 'Tap dice to keep them, or choose a box.',
  chooseBox: 'Choose a box.',
  setAside: 'That die is set aside.',
  notYourMove: (name: string): string => `${name} is playing.`,
  handScores: (points: number): string => `These dice score ${number(points)}.`,
  toQualify: (dice: Dice): string => `Still needed to qualify: ${list(dice)}.`,
  comesToNothing: {
    'past target': 'That would pass the target, and score nothing.',
    stuck: 'That would leave no way to roll or bank.',
  } as Partial<Record<string, string>>,

  sheetOf: 'Sheet of',
  wouldScore: 'would score',
  jokerBonus: (box: string): string => `${box} bonus`,
  bonusAt: (points: number): string => `at ${number(points)}`,
};

export const practiceWords = {
  dice: 'What are the kept dice worth?',
  turn: (before: number, added: number): string =>
    `You had ${number(before)}, and add ${number(added)}. What is the turn worth now?`,
  hand: (box?: string): string => `What do these dice score${box ? ` in ${box}` : ''}?`,
  check: 'Check',
  tellMe: 'Show me',
  goOn: 'Go on',
  right: (answer: number): string => `Yes, ${number(answer)}!`,
  wrong: 'Not quite.',
  /** The sum, as it is spoken. */
  sum: (terms: readonly string[], answer: number): string =>
    `${terms.join(' plus ')}${terms[1] ? ` makes ${number(answer)}` : ''}.`,
  term: (dice: Dice, points: number): string =>
    number(points) +
    (dice.length && String(dice) !== String(points) ? ` for ${dice.join(', ')}` : ''),
  rule: (line: string): string => `The rule is “${line}”.`,
  notQualified: (dice: Dice): string => `A hand scores only if it has ${list(dice)}.`,
  answerFirst: 'Answer the question first.',
};

export const replayWords = {
  back: 'Back',
  next: 'Next',
  restart: 'Start again',
  step: (at: number, of: number): string => `Step ${at} of ${of}`,
  start: 'Press Next to step through the game.',
  playOn: 'Play on from here',
  toExample: 'Back to the example',
  outOfTurn: (name: string): string => `The move belongs to ${name}.`,
  differs: (written: readonly number[], found: readonly number[]): string =>
    `The record gives the totals as ${list(written.map(number))}, but its moves come to ${list(found.map(number))}.`,
};
