// The faces and names of a game decide how its lines read, so they are gathered first.
import { distinct, fold, type Dice } from '../../engine/index.ts';
import { withoutStop, type Piece } from '../text.ts';
import { readStatement, SIGN, SIX_SIDES, whyTooLong, whyUnsound, type Vocabulary } from './read.ts';

const BARE: Vocabulary = { sides: SIX_SIDES, words: [], counters: [], answers: [], boxes: [] };

const COUNTER = /^(?:(?:hidden|shared) )*counter /i;
const ANSWERS = /\bask for [^,:]{1,80}? from ([^ ,]+(?: ?, ?(?:or )?[^ ,]+)+)/gi;

/** The faces that each `faces` or `die` line gives. */
const sidesIn = (texts: readonly string[], kind: 'faces' | 'die'): Dice[] =>
  texts.flatMap((text) => {
    const [meaning] = (fold(text).startsWith(kind) && readStatement(text, BARE)) || [];
    return meaning?.kind === kind && !whyUnsound(meaning, text) ? [meaning.value ?? SIX_SIDES] : [];
  });

const namesAfter = (texts: readonly string[], start: RegExp): string[] =>
  texts.flatMap((text) =>
    start.test(text) ? withoutStop(text.replace(start, '').split(SIGN, 1)[0]!.trim()) || [] : [],
  );

/** Lines may still speak of what a later layer has replaced, so that of every layer is known. */
export function vocabularyOf(layers: readonly (readonly Piece[])[]): Vocabulary {
  const texts = layers.map((layer) =>
    layer.flatMap(({ text, comment }) => (comment || whyTooLong(text) ? [] : text)),
  );
  const all = texts.flat();
  const faces = texts.flatMap((layer) => sidesIn(layer, 'faces').slice(0, 1));
  const ofKinds = sidesIn(all, 'die').flat();
  const sides = ofKinds.length ? ofKinds : (faces.at(-1) ?? SIX_SIDES);
  return {
    sides,
    words: distinct([...sides, ...faces.flat()]).filter((face) => typeof face === 'string'),
    counters: distinct(namesAfter(all, COUNTER)),
    answers: distinct(
      all
        .filter((text) => /^(when|for each|you may) /i.test(text))
        .flatMap((text) => [...text.matchAll(ANSWERS)])
        .flatMap((found) => found[1]!.split(/ ?, ?(?:or )?/i)),
    ),
    boxes: distinct(namesAfter(all, /^box /i)).sort((a, b) => b.length - a.length),
  };
}
