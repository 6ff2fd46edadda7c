import { KINDS, shippedGames } from '../games/index.ts';
import { BLANKS } from './blanks.ts';
import { settingIn } from './editor/statements.ts';

export interface Starter {
  readonly id: string;
  readonly name: string;
  readonly text: string;
}

/** A built-in game starts as two lines, so that the draft holds only what the family changes. */
const shipped = shippedGames()
  .map((game) => {
    const name = settingIn(game.text, 'game') ?? game.id;
    const text = game.isBuiltIn ? `game: Our ${name}\nbased on: ${game.id}\n` : game.text;
    return { ...game, name, text };
  })
  .sort((a, b) => a.name.localeCompare(b.name));

const blanks = BLANKS.map(([id, name, lines]): Starter => {
  return { id: `blank-${id}`, name, text: `game: Our new game\n${lines}\n` };
});

/** The blank starts, and then the games kind by kind, as in the gallery. */
export const groups: readonly { title: string; starters: readonly Starter[] }[] = [
  { title: 'A new game of your own', starters: blanks },
  ...Object.entries(KINDS).map(([kind, { title }]) => ({
    title,
    starters: shipped.filter((game) => game.kind === kind),
  })),
];

export const starters = groups.flatMap((group) => group.starters);

/** The built-in ones. */
export const games: readonly Starter[] = shipped.filter(({ isBuiltIn }) => isBuiltIn);

/** What a first visit opens. */
export const firstStarter = games.find(({ id }) => id === 'farkle')!;
