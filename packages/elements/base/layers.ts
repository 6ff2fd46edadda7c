import { baseIdOf, parseLayers, playedLines, type Rules } from '../../language/index.ts';
import { likelyDamage } from './blog-text.ts';
import { describe, failure, locate, type Failure, type Text } from './failure.ts';

/** The game that some rules make, without what only comments on it: prose may well begin "Note:". */
const gist = ({ name, lines }: Rules): string => [name, ...playedLines(lines)].join();

/** Whether the blocks that follow an element, or the first few of them, go on with its text. */
export const goesOn = (spilled: readonly string[], test: (more: string) => unknown): boolean =>
  spilled.some((_, at) => test(spilled.slice(0, at + 1).join('\n')));

/**
 * The rules that `text` and then `top` make of a built-in game. `spilled` is what follows the
 * element in the page; if that goes on with the rules, to play without it would be some other game.
 */
export function rulesOf(
  game: string | undefined,
  text: Text,
  top: Text,
  spilled: readonly string[],
): Rules | Failure[] {
  const layers = [text, top].filter((layer) => layer.text.trim());
  const parse = (...texts: string[]): ReturnType<typeof parseLayers> => parseLayers(texts, game);
  const texts = layers.map((layer) => layer.text);
  const { rules, problems, toggles } = parse(...texts);
  const cutOff = goesOn(spilled, (more) => {
    const whole = parse(...texts, more).rules;
    return whole && (!rules || gist(whole) !== gist(rules));
  });
  if (cutOff) return failure('cut-off', 'rules');
  if (!game && !layers[0]) return failure('no-text', 'rules');

  const damage = text.element && likelyDamage(text.element, text.text);
  // Once lines are joined, a comment swallows all that comes after it, and no error shows.
  if (rules && !(damage === 'one-line' && /#.*[:=]/.test(text.text))) {
    for (const warning of locate(problems, layers)) console.warn(describe(warning));
    // The set-up form offers the toggles that the text mentions and the variants of its base,
    // both of which the rules forget.
    return Object.assign(rules, { toggles, base: baseIdOf(texts, game) ?? null });
  }
  const errors = problems.filter(({ severity }) => severity === 'error');
  return [...(damage ? failure(damage, 'rules') : []), ...locate(errors, layers)];
}
