/** Everything that the command says of its own, but for what each command says of itself. */

export const number = (value: number): string => value.toLocaleString('en-US');

export const plural = (count: number, one: string, many = `${one}s`): string =>
  `${number(count)} ${count === 1 ? one : many}`;

export const list = (items: readonly string[]): string =>
  new Intl.ListFormat('en-GB').format(items);

const perhaps = (word?: string): string => (word ? ` Did you mean "${word}"?` : '');

/** One line of the overview for each entry of commands.ts. */
export const summaries: Readonly<Record<string, readonly [call: string, job: string]>> = {
  check: ['RULES...', 'find the mistakes in rule files, and mend them with --fix'],
  print: ['RULES', 'write the rules out in full'],
  score: ['RULES DICE...', 'say what a roll is worth, and why'],
  replay: ['[RULES] FILE.game', 'play a game record through, and show how it stands'],
  page: ['RULES -o FILE.html', 'make one web page that plays the game, offline too'],
  odds: ['RULES', 'count the odds of a farkle, and of each line and box'],
  solve: ['RULES --goal GOAL', 'work out best play: for a turn, a sheet, or the win'],
  simulate: ['RULES', 'have bots play many games, or compare two rule files'],
};

export const overview = (): string => `Usage: housedice COMMAND ...

${Object.entries(summaries)
  .map(([name, [call, job]]) => `  ${`${name} ${call}`.padEnd(26)}${job}`)
  .join('\n')}

RULES is a file (anything with a . or a / in it) or a built-in game, such as farkle.
Every command takes --json, for programs, and --help, for people.`;

export const aboutRules = (games: readonly string[]): string =>
  `RULES is a file (anything with a . or a / in it) or one of the built-in games: ${list(games)}.`;

export const usage = {
  hint: (command: string, usage: string): string =>
    `${usage}\nFor more, run: housedice ${command} --help`,
  noCommand: 'Say what to do.',
  noSuchCommand: (name: string, near?: string): string =>
    `There is no command "${name}".${perhaps(near)}`,
  noSuchOption: (flag: string, near?: string): string =>
    `There is no option ${flag}.${perhaps(near && `--${near}`)}`,
  takesNoValue: (flag: string): string => `${flag} takes no value.`,
  needsValue: (flag: string): string => `${flag} needs a value after it.`,
  noRules: 'Name the rules: a file, or a built-in game such as farkle.',
  noDice: 'List the dice after the rules, such as: 1 1 5 2 3 4',
  noRecord: 'Name the game record to replay.',
  noOutput: 'Say where the page should go, such as: -o game.html',
  tooMany: (extra: string): string => `There is one argument too many: "${extra}".`,
};

export const reporting = {
  error: 'error',
  warning: 'warning',

  more: (count: number): string => `... and ${number(count)} more. --json lists them all.`,
};

const size = (bytes: number): string => (bytes < 1e6 ? `${bytes / 1e3} kB` : `${bytes / 1e6} MB`);

export const files = {
  missing: 'There is no such file.',
  missingBut: (path: string): string => `There is no such file.${perhaps(path)}`,
  folder: 'This is a folder, where a file is needed.',
  noFolder: 'The folder that this file should go in does not exist.',
  denied: (verb: 'read' | 'write'): string => `You do not have permission to ${verb} this file.`,
  full: 'The disk is full, so the file was left as it was.',
  failed: (verb: 'read' | 'write', cause: string): string => `Could not ${verb} the file: ${cause}`,
  tooLarge: (what: string, limit: number): string =>
    `This file is too large: the limit for ${what} is ${size(limit)}.`,
  rules: 'rules',
  record: 'a game record',
  noSuchGame: (name: string, games: readonly string[], near?: string): string =>
    `There is no built-in game called "${name}".${perhaps(near)} The games are ${list(games)}. ` +
    `For a file of that name, write ./${name}`,
  noRulesInRecord:
    'This record does not carry its rules, so name them first: housedice replay RULES FILE.game',
};

export const checking = {
  fine: (file: string, game: string): string => `${file}: ${game} is ready to play.`,
  tally: (file: string, errors: number, warnings: number): string =>
    `${file}: ${list([
      ...(errors ? [plural(errors, 'error')] : []),
      ...(warnings ? [plural(warnings, 'warning')] : []),
    ])}.`,
  playable: 'Warnings do not keep a game from starting.',
  fixable: (count: number): string => `--fix would mend ${plural(count, 'line')}.`,
  mended: (file: string, count: number): string => `${file}: mended ${plural(count, 'line')}.`,
};

export const scoring = {
  heading: (game: string, dice: string): string => `${game}: ${dice}`,
  best: (points: number): string => `The most that this roll pays is ${number(points)}.`,
  keeps: ['Keep', 'Points', 'Paid by'],
  boxes: ['Box', 'Points'],
  part: (name: string, times: number, points: number): string =>
    `${name} (${times > 1 ? `${times} x ` : ''}${number(points)})`,
  farkle: (word: string): string => `Nothing scores: ${word}!`,
  hand: (points: number, line: string): string =>
    `This hand scores ${number(points)}, by "${line}".`,
  unqualified: (needs: string): string => `This hand scores 0: to qualify it needs ${needs}.`,
  noPoints: 'The dice score no points in this game.',
  fires: (line: string): string => `This roll sets off "${line}".`,
  noSuchFace: (face: string, faces: readonly string[]): string =>
    `These dice have no face "${face}". Their faces are ${list(faces)}.`,
  tooManyDice: (given: number, dice: number): string =>
    `This game has ${plural(dice, 'die', 'dice')}, and you listed ${given}.`,
  wholeHand: (given: number, dice: number): string =>
    `This game scores all ${plural(dice, 'die', 'dice')} at once, and you listed ${given}.`,
};

export const replaying = {
  heading: (game: string, moves: number): string => `${game}, after ${plural(moves, 'move')}`,
  player: 'Player',
  total: 'Total',
  tokens: 'Tokens',
  roundsWon: 'Rounds won',
  kitty: (tokens: number): string => `The kitty holds ${plural(tokens, 'token')}.`,
  won: (winners: readonly string[]): string =>
    winners.length > 1
      ? `${list(winners)} share the win.`
      : winners.length
        ? `${winners[0]} wins.`
        : 'The game is over, and nobody wins.',
  turn: (player: string, points: number): string =>
    `It is ${player}'s turn${points ? `, with ${number(points)} not yet banked` : ''}.`,
};

export const paging = {
  written: (file: string, game: string, bytes: number): string =>
    `Wrote ${file} (${Math.round(bytes / 1000)} kB). Open it in a browser to play ${game}.`,
  ownRules: 'This is the rule file itself. Give the page another name, such as game.html.',
  notOurs:
    'There is a file of this name, and it is not a House Dice page. Give the page another name, or add --force to write over the file.',
  noScript: 'This script file, which goes into the page, is missing. Build it with: npm run build',
};
