// The shipped games, for someone who is choosing one. No script for readers holds this.
import { examples, texts } from './generated/texts.ts';
import { KINDS, LISTINGS, type Kind } from './listings.ts';

export interface ShippedGame {
  readonly id: string;
  readonly text: string;
  /** Whether `game="…"` and `based on` know its id. The others are examples. */
  readonly isBuiltIn: boolean;
  readonly kind: Kind;
  /** An estimate: say so wherever it is shown. */
  readonly leastAge: number;
  readonly summary: string;
}

/** Every shipped game once, kind by kind. An example that has a built-in game's id is that game. */
export const shippedGames = (): ShippedGame[] =>
  (Object.keys(KINDS) as Kind[]).flatMap((kind) =>
    Object.entries(LISTINGS[kind]).map(([id, [leastAge, summary]]) => ({
      id,
      text: texts[id] ?? examples[id]!,
      isBuiltIn: id in texts,
      kind,
      leastAge,
      summary,
    })),
  );
