// An author's own messages: `move.bank: Stick; de move.bank: Reicht`.
import { GROUPS } from './generated/groups.ts';
import { piecesOf, placeholdersIn } from './icu.ts';
import { primarySubtag } from './language.ts';
import { loadedEnglish } from './message.ts';

/** A message may hold a semicolon or run over a line, so an entry ends only where another starts. */
const BETWEEN = /[;\n]\s*(?=(?:[\w-]+ +)?\w+\.[\w.-]+ *:)/;
const ENTRY = /^(?:([\w-]+) )?([\w.-]+) ?:\s*(.*?);?$/;

const namesIn = (text: string): string[] => placeholdersIn(piecesOf(text)).map(({ name }) => name);

const groupOf = (id: string): string | undefined =>
  GROUPS.find((group) => `${id}.`.startsWith(`${group}.`));

/** Whether this script has the message. One of a group that it has not loaded is no fault. */
function fits(id: string, text: string): boolean {
  const english = loadedEnglish.get(id);
  const group = groupOf(id);
  const isLoaded = (): boolean => [...loadedEnglish.keys()].map(groupOf).includes(group);
  if (!group || (!english && isLoaded())) throw new Error('is not the id of a message');
  if (!english) return false;
  const unknown = namesIn(text).find((name) => !namesIn(english).includes(name));
  if (unknown) throw new Error(`has no {${unknown}}. Its English is: ${english}`);
  return true;
}

/** Those for this language, by id, and what is wrong with any. Of two, the later text counts. */
export function readReplacements(
  texts: readonly string[],
  tag: string,
): { replaced: Map<string, string>; faults: string[] } {
  const replaced = new Map<string, string>();
  const faults: string[] = [];
  for (const text of texts) {
    const forLanguage = new Set<string>();
    for (const typed of text.split(BETWEEN)) {
      const entry = typed.replace(/[ \t\r\n]+/g, ' ').trim();
      const [, language, typedId, message = ''] = ENTRY.exec(entry) ?? [];
      const id = typedId?.toLowerCase();
      try {
        if (entry && !id) throw new Error('should be written as in "move.bank: Stick"');
        if (!id || !fits(id, message)) continue;
        if (language ? primarySubtag(language) !== primarySubtag(tag || 'en') : forLanguage.has(id))
          continue;
        if (language) forLanguage.add(id);
        replaced.set(id, message);
      } catch (error) {
        faults.push(`"${id ?? entry}" ${(error as Error).message}`);
      }
    }
  }
  return { replaced, faults };
}
