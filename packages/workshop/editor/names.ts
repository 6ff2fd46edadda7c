import { distinct, type Dice, type Face } from '../../engine/index.ts';
import { pieces, vocabularyOf } from '../../language/index.ts';
import { baseOf, builtInRules } from '../base-game.ts';

/** What a game's own lines have given names to. */
export interface Names {
  readonly counters: readonly string[];
  /** Those of which each player has one. */
  readonly ownCounters: readonly string[];
  /** The words that an `ask` offers. */
  readonly answers: readonly string[];
  readonly boxes: readonly string[];
  /** The kinds of die. */
  readonly dice: readonly string[];
  readonly faces: Dice;
}

/** Those of the text and of its base. The text need not be sound, since it is still being typed. */
export function namesIn(text: string): Names {
  const base = builtInRules(baseOf(text) ?? '')?.lines ?? [];
  const layers = [base.join('\n'), text].map((layer) => [...pieces(layer)]);
  const { counters, answers, boxes, sides } = vocabularyOf(layers);
  const declared = (shape: RegExp): string[] =>
    distinct(layers.flat().flatMap((piece) => shape.exec(piece.text)?.[1] ?? []));
  const shared = declared(/^(?:hidden )?shared (?:hidden )?counter (.+?) ?[:=]/i);
  return {
    counters,
    ownCounters: counters.filter((name) => !shared.includes(name)),
    answers,
    boxes,
    dice: declared(/^die (\S+?) ?[:=]/i),
    faces: distinct(sides),
  };
}

export const pluralOf = (face: Face): string =>
  `${face}${/(?:s|x|sh|ch)$/.test(`${face}`) ? 'es' : 's'}`;
