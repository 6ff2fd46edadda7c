import { distinct } from '../../engine/index.ts';
import { isNote, pieces, type Rules } from '../../language/index.ts';
import { namesIn } from './names.ts';
import { phrasesFor } from './phrases.ts';
import { SLOTS } from './slots.ts';
import { BULLET } from './statements.ts';
import { events, patterns, type Scene } from './words.ts';

interface Offer {
  readonly label: string;
  readonly detail?: string;
}

/** What to offer, and the offset from which an offer replaces what has been typed. */
interface Offers {
  readonly from: number;
  readonly offers: Offer[];
}

/** No rule takes this many letters to say. */
const LONGEST = 300;

const wordsOf = (text: string): string[] =>
  text
    .toLowerCase()
    .replace(/(?<=\d),/g, '')
    .match(/[\p{L}\p{N}]+/gu) ?? [];

/** Whether each word typed begins some word of the text. */
function answers(typed: string, text: string): boolean {
  const words = wordsOf(text);
  return wordsOf(typed).every((start) => words.some((word) => word.startsWith(start)));
}

const continues = (typed: string, text: string): boolean =>
  text.length > typed.length && text.toLowerCase().startsWith(typed.toLowerCase());

/** Whole lines, and then the left sides of lines. */
function fromTheStart(scene: Scene): Offer[] {
  const { typed, rules } = scene;
  const lines = phrasesFor(rules).map(({ line, meaning }) => ({ label: line, detail: meaning }));
  const starts = lines.filter(({ label }) => continues(typed, label));
  // Before the sign, people may be looking for a rule by their own word for it.
  const others = /[:=]/.test(typed)
    ? []
    : lines.filter(({ label, detail }) => label !== typed && answers(typed, `${label} ${detail}`));
  const scored = !rules || rules.scoring.kind === 'lines' ? patterns(scene) : [];
  const lefts = [...events(scene), ...scored].filter(
    (left) => continues(typed, left) && !starts.some(({ label }) => label.startsWith(`${left} =`)),
  );
  return distinct([...starts, ...lefts.map((label) => ({ label })), ...others]);
}

/** The words for the last place in the statement that has any. */
function inside(scene: Scene): Offers | undefined {
  const { typed } = scene;
  for (let from = typed.length; from > 0; from--) {
    const [start, rest] = [typed.slice(0, from), typed.slice(from)];
    const words = SLOTS.filter(({ before, shy }) => (rest || !shy) && before.test(start))
      .flatMap((slot) => slot.words(scene))
      .filter((word) => continues(rest, word));
    if (words[0]) return { from, offers: distinct(words).map((label) => ({ label })) };
  }
  return undefined;
}

/** What to offer after this start of a line of `text`. `rules` are the last that had no errors. */
export function complete(line: string, text: string, rules: Rules | undefined): Offers | undefined {
  const typed = line.split(';').at(-1)!.replace(BULLET, '');
  const runsOn = [...pieces(line)].some((piece) => piece.comment || isNote(piece.text));
  if (runsOn || typed.length > LONGEST || /^game\s*[:=]/i.test(typed)) return undefined;
  const scene = { rules, names: namesIn(text), typed };
  const { from, offers } = inside(scene) ?? { from: 0, offers: fromTheStart(scene) };
  return offers[0] && { from: line.length - typed.length + from, offers };
}
