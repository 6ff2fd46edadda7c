// The words for what a score pad may be told. They are looked up, so a new outcome needs only its message.
import type { Outcome, Program } from '../engine/index.ts';
import { commonWords, padWords } from './generated/en.ts';
import type { Message } from './message.ts';
import { farkleCry } from './narration.ts';
import { capital } from './say.ts';

/** "+50", "−750". */
export const signed = (points: number): Message =>
  padWords.signed({ negative: points < 0, points: Math.abs(points) });

/** A time in milliseconds, in the catalogue's language. */
export const dateAndTime = (time: number): string =>
  new Intl.DateTimeFormat('en', { dateStyle: 'medium', timeStyle: 'short' }).format(time);

export function outcomeLabel(outcome: Outcome, rules: Program): Message {
  const words = padWords.written;
  const word = capital(rules.farkleWord);
  if (outcome.name === 'farkle after') return words.farkleAfter({ word, action: outcome.action });
  if (outcome.name !== 'farkle') return words[outcome.name];
  const count = outcome.dice;
  return count
    ? words.farkleWith({ word, all: count === rules.dice, dice: commonWords.dice({ count }) })
    : farkleCry(rules);
}
