/** What `odds`, `solve` and `simulate` say, but for their `--help`, in help.ts. */
import type { Advice, Goal, Obstacle, Refusal } from '../../solver/index.ts';
import { number, plural } from '../wording.ts';

const fixed = (value: number, digits: number): string =>
  value.toLocaleString('en-US', { minimumFractionDigits: digits, maximumFractionDigits: digits });

/** Small chances keep two figures, so that none but the impossible reads as 0. */
export function percent(chance: number, digits = 1): string {
  const needed = chance > 0 ? 1 - Math.floor(Math.log10(100 * chance)) : 0;
  return `${fixed(100 * chance, Math.min(12, Math.max(digits, needed)))}%`;
}

export const margin = (value: string, error: string): string => `${value} ± ${error}`;

export const points = (value: number, digits = 2): string => fixed(value, digits);

export const seat = (at: number): string => `Seat ${at + 1}`;

export const options = {
  whole: (flag: string, least: number, most: number): string =>
    `--${flag} takes a whole number from ${number(least)} to ${number(most)}.`,
  oneOf: (what: string, given: string, known: readonly string[]): string =>
    `There is no ${what} "${given}". Choose from: ${known.join(', ')}.`,
};

export const refusals = {
  'no-points': 'The dice score no points in this game. Try --goal win.',
  'no-sheet': '--goal game is for a game with a sheet of boxes. Try --goal turn or --goal win.',
  'no-turn': 'This record stops at a question between two rolls or turns. Try --goal win.',
  'game-over': 'This game is over, so there is nothing left to solve.',
  'never-ends': 'Under these rules best play need never end, so it has no value.',
  'too-large': 'Games under these rules are too long to solve or to estimate.',
  'bad-option': 'There is no such goal.',
} satisfies Record<Exclude<Refusal['code'], 'players'>, string>;

export const wrongPlayers = (given: number, least: number, most: number): string =>
  `This game is for ${least === most ? '' : `${least} to `}${plural(most, 'player')}, not ${given}.`;

export const recordPlayers = (given: number, seated: number): string =>
  `This record has ${plural(seated, 'player')}, not ${given}.`;

export const progress = {
  odds: 'Counting',
  solve: 'Solving',
  simulate: 'Playing',
  line: (doing: string, done: number): string => `${doing}: ${Math.floor(100 * done)}%`,
};

export const odds = {
  heading: (game: string): string => `${game}: the odds`,
  farkle: (word: string): string[] => ['Dice', `Chance of a ${word}`, 'Exactly'],
  lines: 'How often a roll holds',
  triggers: 'How often a roll sets off',
  dice: (dice: number): string => plural(dice, 'die', 'dice'),
  aims: ['In one roll', 'Exactly', 'In a turn played for it', 'Exactly'],
  box: 'Box',
  qualify: 'Qualifying',
  never: '-',
  nothing: 'No rule of this game looks for particular dice, so it has no odds to list.',
  sampled:
    'These dice have too many rolls to count: a figure with ± is from a sample, with its 95% margin.',
};

const units: Record<Advice['unit'], string> = {
  win: 'Chance to win',
  round: 'Chance to win the round',
  turn: 'Mean points this turn',
  total: 'Mean final total',
};

export const solving = {
  result: (
    game: string,
    goal: Goal,
    value: string,
    whose: string,
    from: boolean,
    exact: boolean,
  ): string =>
    `${game}: with ${exact ? 'best play' : 'the best play found'}, ` +
    {
      turn: `${from ? 'this' : 'a'} turn brings ${value} points on average.`,
      game: `${from ? 'this' : 'a'} sheet ends on ${value} points on average.`,
      win: `the chance that ${whose} wins is ${value}.`,
    }[goal],
  firstSeat: 'the first seat',
  seats: ['Player', units.win],
  moves: (player: string, unit: Advice['unit']): string[] => [`${player} may`, units[unit]],
  exact: 'This is exact.',
  cutOff: (cutOff: number, error: number): string =>
    `This is exact but for cutting a turn off at ${number(cutOff)} points, ` +
    `which changes it by less than 1e${Math.max(-10, Math.floor(Math.log10(error)) + 1)}.`,
  estimate: (goal: Goal, trials: number, { line, because }: Obstacle): string =>
    `This is an estimate, with its 95% margin, from ${plural(trials, goal === 'turn' ? 'turn' : 'game')} ` +
    `played by the best policy within reach. ` +
    (because === 'rule'
      ? `There is no exact solution for this goal with "${line}".`
      : `"${line}" makes an exact solution too large.`),
};

export const simulating = {
  heading: (game: string, games: number): string => `${game}: ${plural(games, 'game')}`,
  columns: ['Seat', 'Bot', 'Wins', 'Share', 'Mean total'],
  length: (mean: string, shortest: number, longest: number): string =>
    `A game lasts ${mean} rounds on average: nine in ten take ` +
    (shortest === longest
      ? `${number(shortest)}.`
      : `from ${number(shortest)} to ${number(longest)}.`),
  called: (rounds: number): string =>
    `Each game was called after ${plural(rounds, 'round')}; --rounds sets how many.`,
  unfinished: (games: number): string =>
    `${plural(games, 'game')} showed no sign of ending, and ${games === 1 ? 'is' : 'are'} left out.`,
  margins: 'Each ± is a 95% margin.',
  change: (from: string, to: string): string => `What changes from ${from} to ${to}`,
  changes: ['', 'Before', 'After', 'Change', ''],
  rounds: 'Rounds',
  wins: (at: number): string => `${seat(at)} wins`,
  total: (at: number): string => `${seat(at)} total`,
  mayBeLuck: 'may be luck',
};
