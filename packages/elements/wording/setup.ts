import { list } from './format.ts';

export const setupWords = {
  players: 'Who is playing?',
  player: (seat: number): string => `Player ${seat}`,
  /** Suggested names at a table with bots: the reader, and company for them. */
  names: ['You', 'Pip', 'Dot', 'Ace', 'Deuce', 'Trey'],
  bot: 'Bot',
  isBot: (seat: number): string => `Player ${seat} is a bot`,
  remove: (seat: number): string => `Remove player ${seat}`,
  add: 'Add a player',
  rollOff: 'Roll for who goes first',
  start: 'Start the game',
  /** By the setting's own name. */
  toggles: {
    greedy: (farkle: string): string => `Greedy: ${farkle} three times running, and lose it all`,
    insurance: (): string => 'Insurance: with hot dice, pay half to protect the rest',
    'buck up': (farkle: string): string =>
      `Buck up: a bonus from the third ${farkle} with all the dice`,
  },
  rolledOff: (rounds: readonly (readonly [string, number])[][], first: string): string =>
    `Rolled for who goes first: ${rounds
      .map((round) => list(round.map(([name, face]) => `${name} ${face}`)))
      .join('; then ')}. ${first} went first.`,
};
