import type { Rules } from '../language/index.ts';
import { builtIn } from '../games/index.ts';
import { parseRules } from '../authoring/index.ts';
import { settingIn } from './editor/statements.ts';

const parsed = new Map<string, Rules | undefined>();

/** Always the same object for a game, so that its figures are worked out once. */
export function builtInRules(id: string): Rules | undefined {
  if (!builtIn[id]) return undefined;
  if (!parsed.has(id)) parsed.set(id, parseRules(builtIn[id]).rules);
  return parsed.get(id);
}

/** The built-in game that the text is based on, however its name was spelt. */
export function baseOf(text: string): string | undefined {
  const written = settingIn(text, 'based on');
  if (!written || builtIn[written]) return written;
  const name = parseRules(`based on: ${written}`).rules?.name;
  return name ? Object.keys(builtIn).find((id) => builtInRules(id)?.name === name) : undefined;
}
