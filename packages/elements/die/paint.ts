// The colour of each kind of die.
import { fold, type DieKind } from '../../engine/index.ts';

/** Those that take white pips, then those that take black ones, each at 4.5 to 1 or better. */
const DARK = {
  blue: '#2260c9',
  red: '#c62828',
  green: '#22783a',
  purple: '#7b3fb3',
  brown: '#7a4a26',
  teal: '#0d737a',
  black: '#222',
  navy: '#1c2f6b',
  violet: '#7b3fb3',
  crimson: '#b01236',
};
const LIGHT = {
  white: '#fffaf0',
  yellow: '#f8d43a',
  orange: '#f79433',
  pink: '#f7a8cb',
  grey: '#aaa',
  gray: '#aaa',
  gold: '#e3b535',
  silver: '#cdd1d6',
  ivory: '#f6edd3',
};
const COLOURS = new Map(Object.entries({ ...DARK, ...LIGHT }));

/** For kinds that name no colour. Neighbours differ in lightness as well as in hue. */
const SPARE = 'white blue yellow red pink green orange purple grey black gold teal'.split(' ');

/** The custom properties that colour a die of this kind, one of the game's `kinds`. */
export function paint(kind: string, kinds: readonly Pick<DieKind, 'name'>[]): string {
  const names = kinds.map(({ name }) => fold(name));
  const spare = SPARE.filter((colour) => !names.includes(colour));
  const place = names.filter((name) => !COLOURS.has(name)).indexOf(fold(kind));
  const colour = place < 0 ? fold(kind) : spare[place % spare.length]!;
  return `--dice-face:${COLOURS.get(colour)};--dice-pip:${colour in DARK ? '#fff' : '#1c1512'}`;
}
