import type { Face, Rules } from '../../engine/index.ts';
import { number, plural } from './format.ts';

const formats: Intl.NumberFormat[] = [];

/** With at most so many decimals; or with just so many, to line up in a column. */
export const decimal = (value: number, digits = 1, fixed = false): string =>
  (formats[2 * digits + +fixed] ??= new Intl.NumberFormat('en', {
    minimumFractionDigits: fixed ? digits : 0,
    maximumFractionDigits: digits,
  })).format(Math.abs(value) < 0.5 / 10 ** digits ? 0 : value);

/** "84.3%". What can happen is never rounded to 0%, nor what can fail to 100%. */
export function percent(chance: number, fixed = false): string {
  if (chance > 0 && chance < 0.00001) return 'under 0.001%';
  if (chance < 1 - 1e-9 && chance > 0.9995) return 'over 99.9%';
  return `${decimal(chance * 100, chance < 0.001 ? 3 : chance < 0.01 ? 2 : 1, fixed && chance >= 0.01)}%`;
}

export const diceCount = (dice: number): string => plural(dice, 'die', 'dice');

/** "a farkle", "an oops". */
export const aFarkle = ({ farkleWord }: Rules): string =>
  `${/^[aeiou]/i.test(farkleWord) ? 'an' : 'a'} ${farkleWord}`;

const ORDINALS = ['First', 'Second', 'Third', 'Fourth', 'Fifth', 'Sixth'];

export const odds = {
  title: (game: string): string => `The odds of ${game}`,
  working: 'Working it out…',
  broken: 'This could not be worked out.',
  numbers: 'Show the numbers',
  dice: 'Dice',
  players: 'Players',
  chance: 'Chance',
  never: 'never',
  about: (figure: string): string => `about ${figure}`,
  ways: (ways: bigint, of: bigint): string =>
    `${ways.toLocaleString('en')} of ${of.toLocaleString('en')}`,
  range: (from: number, to: number): string =>
    from === to
      ? number(from)
      : to === Infinity
        ? `${number(from)} or more`
        : `${number(from)} to ${number(to)}`,
  sampled: 'These dice have too many rolls to count, so some chances come from a sample.',

  tiles: {
    figure: (figure: string, exact: boolean): string => (exact ? figure : `≈\u00a0${figure}`),
    farkle: (rules: Rules): string => `chance of ${aFarkle(rules)} with ${diceCount(rules.dice)}`,
    qualify: 'chance to qualify',
    turn: 'points in an average turn',
    total: (exact: boolean): string =>
      `points on an average sheet, ${exact ? 'played best' : 'by the best play found'}`,
    rounds: (varies: boolean): string => `rounds in ${varies ? 'an average' : 'a'} game`,
    first: (players: number): string => `wins for the first of ${number(players)} players`,
  },

  risk: {
    title: 'The risk of rolling on',
    lead: (rules: Rules): string => `The chance that the next roll is ${aFarkle(rules)}.`,
    dice: 'Dice rolled',
  },

  bank: {
    title: 'When to bank',
    lead: 'For the most points a turn. Near the end of a game, mind the score instead.',
    dice: 'Dice left',
    points: 'Bank at',
    never: 'roll on',
  },

  lines: {
    title: 'How often each comes up',
    lead: 'The chance that a roll contains it.',
    what: 'In the roll',
  },

  aims: {
    boxes: 'The chance of each box',
    qualify: 'The chance to qualify',
    lead: 'When you spend the whole turn trying for it.',
    what: 'Aim',
    qualifying: 'Qualify',
    roll: 'First roll',
    turn: 'Whole turn',
  },

  spread: {
    title: 'What a turn scores',
    lead: (mean: number, nothing: number, exact: boolean): string =>
      `Played for the best average, a turn scores ${exact ? '' : 'about '}${decimal(mean)}.${
        nothing ? ` It scores nothing ${percent(nothing)} of the time.` : ''
      }`,
    points: 'Points',
    mean: (mean: number): string => `average ${decimal(mean)}`,
    chart: (points: string, chance: number): string =>
      `Bar chart of a turn’s points. The likeliest is ${points}, at ${percent(chance)}.`,
  },

  totals: {
    title: 'What a sheet scores',
    lead: (sheets: number, low: number, high: number): string =>
      `Of ${plural(sheets, 'sheet')} filled by the best bot, the middle half came to between ${number(low)} and ${number(high)}.`,
    total: 'Total',
    sheets: 'Sheets',
    chart: (total: string, chance: number): string =>
      `Bar chart of a sheet’s total. The commonest is ${total}, at ${percent(chance)}.`,
  },

  length: {
    title: 'How long a game lasts',
    lead: (games: number, players: number, mean: number, error: number): string =>
      `In ${plural(games, 'game')} played by ${plural(players, 'bot')}, the average was ${decimal(mean)} rounds, give or take ${decimal(Math.max(error, 0.1))}.`,

    unfinished: (games: number): string => `${plural(games, 'game')} went on too long to finish.`,
    endless: 'The bots could not finish a game under these rules.',
    rounds: 'Rounds',
    games: 'Games',
    chart: (rounds: string, chance: number): string =>
      `Bar chart of the rounds in a game. The commonest is ${rounds}, at ${percent(chance)}.`,
  },

  edge: {
    title: 'Does it pay to go first?',
    seat: 'Seat',
    wins: 'Wins',
    seatName: (seat: number): string => ORDINALS[seat] ?? `Seat ${number(seat + 1)}`,
    verdict: (first: number, fair: number, error: number): string =>
      Math.abs(first - fair) <= Math.max(error, 0.0005)
        ? `Too close to call: the first player wins ${percent(first)} of games, and a fair share is ${percent(fair)}.`
        : `${first > fair ? 'Yes' : 'No'}: the first player wins ${percent(first)} of games, where a fair share is ${percent(fair)}.`,
    apart:
      'Hardly. Everyone fills a sheet of their own, so every seat has the same average. Going last only tells you the score to beat.',
    better: 'Working out best play…',
    exact: 'Worked out exactly, with everyone playing best.',
    estimate: (games: number, error: number): string =>
      `Estimated from ${plural(games, 'game')} played by bots, give or take ${percent(error)}.`,
    inTheWay: (line: string, because: 'rule' | 'size'): string =>
      because === 'rule'
        ? `“${line}” stands in the way of an exact answer.`
        : `“${line}” makes an exact answer too much work.`,
  },

  trial: {
    title: 'See for yourself',
    question: 'Count',
    scores: 'rolls that score',
    safe: (rules: Rules): string => `rolls that are not ${aFarkle(rules)}`,
    qualifies: 'rolls that qualify',
    contains: (what: string): string => `rolls with ${what}`,
    fires: (line: string): string => `rolls for “${line}”`,
    face: (face: Face): string => `rolls with at least one ${face}`,
    score: (one: boolean): string => (one ? 'scores' : 'score'),
    count: (one: boolean): string => (one ? 'counts' : 'count'),
    drawn: (ways: number, of: number, verb: string): string =>
      `${number(ways)} of these ${number(of)} rolls ${verb}: ${percent(ways / of)}.`,
    counted: (ways: bigint, of: bigint, verb: string, chance: number): string =>
      `${ways.toLocaleString('en')} of the ${of.toLocaleString('en')} possible rolls ${verb}: ${percent(chance)}.`,
    sampled: (chance: number): string => `About ${percent(chance)} of rolls count.`,
    all: 'Every possible roll',
    hit: (verb: string): string => `: ${verb}`,
    roll: (times: number, again: boolean): string =>
      `Roll ${number(times)} ${again ? 'more ' : ''}times`,
    tally: (hits: number, rolls: number): string =>
      `${number(hits)} of ${number(rolls)} rolls: ${percent(hits / rolls)}`,
    result: (hits: number, rolls: number, chance: number): string =>
      `${number(hits)} of ${number(rolls)} rolls counted, which is ${percent(hits / rolls)}. The odds say ${percent(chance)}.`,
    chart: (chance: number): string =>
      `Line chart of the share of rolls that counted, beside the odds of ${percent(chance)}.`,
    legend: 'The dashed line is the odds. At any point, 19 tries in 20 lie within the shaded band.',
    rolls: 'Rolls',
    hits: 'Counted',
    share: 'Share',
  },
};
