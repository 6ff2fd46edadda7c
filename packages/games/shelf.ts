// How the shipped games are sorted for someone who is choosing one. No script for readers holds this.
import { examples, texts } from './generated/texts.ts';

/** The kinds of game, the simplest first. */
export const KINDS = {
  count: { title: 'Roll and count', summary: 'Few choices or none, and plenty of adding up.' },
  stop: { title: 'Roll or stop', summary: 'Every roll adds more, and one bad roll loses it all.' },
  together: { title: 'Everyone on one roll', summary: 'No waiting for a turn, even in a class.' },
  tokens: { title: 'Pass the tokens', summary: 'The dice say where your tokens go.' },
  hand: { title: 'Best hand', summary: 'Make the best that you can of a roll or a few.' },
  sheet: { title: 'Fill a sheet', summary: 'Each turn fills one box, and each box only once.' },
  farkle: {
    title: 'Farkle and its cousins',
    summary: 'Set scoring dice aside, then bank or risk it.',
  },
} as const;

export type Kind = keyof typeof KINDS;

/**
 * Each game's least age, by kind. The ages are a model's estimates from the sums and choices that a
 * game asks for, not tried with children; a game played for stakes starts at 10.
 */
const LEAST_AGES: Record<Kind, Record<string, number>> = {
  count: {
    beetle: 4,
    bunco: 6,
    chicago: 6,
    'drop-dead': 7,
    'first-sums': 5,
    'knock-out': 5,
    'round-the-clock': 5,
    'sevens-out': 7,
    'shut-the-box': 6,
  },
  stop: {
    'big-pig': 7,
    brains: 8,
    hog: 7,
    pig: 6,
    'pig-forced-bank': 7,
    'pig-roll-on-after-doubles': 7,
    'pig-two-sixes-running': 6,
    pigs: 7,
    'two-dice-pig': 7,
  },
  together: { bank: 8, craps: 12, 'greedy-pig': 6, skunk: 7 },
  tokens: { 'left-center-right': 5, 'left-center-right-wild': 5, 'left-right-kitty': 4 },
  hand: {
    'bar-midnight': 10,
    'bar-threes': 10,
    'cee-lo': 10,
    'four-two-one': 12,
    'going-to-boston': 5,
    mexico: 8,
    midnight: 7,
    'midnight-pot': 10,
    'midnight-weekend': 7,
    'poker-dice': 10,
    'ship-captain-crew': 6,
    'three-or-more': 6,
    threes: 7,
    'whole-cargo': 7,
  },
  sheet: {
    balut: 10,
    'double-generala': 8,
    generala: 8,
    'maxi-yatzy': 9,
    'triple-yacht-sea': 10,
    yacht: 8,
    'yacht-sea': 8,
    yams: 10,
    yatzy: 8,
  },
  farkle: {
    'boxed-farkle': 8,
    'confirmed-zehntausend': 10,
    cutthroat: 10,
    farkle: 8,
    'farkle-multiplier': 9,
    'farkle-rest-to-the-last': 8,
    'farkle-sent-home': 8,
    'five-thousand': 8,
    'loaded-tavern': 10,
    'piggyback-greed': 9,
    'plain-farkle': 7,
    'progressive-farkle': 9,
    'sun-dice': 10,
    tavern: 8,
    'ten-thousand': 8,
    'thousand-dump-truck': 8,
    'thousand-overtaking': 8,
    'welfare-farkle': 10,
    zilch: 8,
  },
};

export interface ShippedGame {
  readonly id: string;
  readonly text: string;
  /** Whether `game="…"` and `based on` know its id. The others are examples. */
  readonly isBuiltIn: boolean;
  readonly kind: Kind;
  /** An estimate: say so wherever it is shown. */
  readonly leastAge: number;
}

/** Every shipped game once, kind by kind. An example that has a built-in game's id is that game. */
export const shippedGames = (): ShippedGame[] =>
  (Object.keys(KINDS) as Kind[]).flatMap((kind) =>
    Object.entries(LEAST_AGES[kind]).map(([id, leastAge]) => ({
      id,
      text: texts[id] ?? examples[id]!,
      isBuiltIn: id in texts,
      kind,
      leastAge,
    })),
  );
