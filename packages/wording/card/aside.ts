import { fold, type Pattern } from '../../engine/index.ts';
import { named, type Value } from '../message.ts';
import { say } from '../say.ts';
import { patternWords } from './patterns.ts';

/** A box called Full House need not say "a full house" again. */
export const patternAside = (name: string, pattern: Pattern): Value | undefined =>
  fold(say(patternWords(pattern, undefined, 'heading'))) === fold(say(named(name)))
    ? undefined
    : patternWords(pattern, undefined, 'among');
