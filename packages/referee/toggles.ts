import { printStatement, TOGGLES, type Rules, type Toggle } from '../language/index.ts';
import { setupWords, type Message } from '../wording/index.ts';

/** An element's rules also say which toggles their text mentions, on or off. */
export const togglesIn = ({ toggles = [] }: Rules & { toggles?: Toggle[] }): Toggle[] => toggles;

export const isOn = ({ settings }: Rules, toggle: Toggle): boolean => !!settings[toggle];

export function toggleLabel(toggle: Toggle, { farkleWord }: Rules): Message {
  const label = setupWords.toggles[toggle];
  return typeof label === 'function' ? label({ word: farkleWord }) : label;
}

function untoggled({ lines, statements, dice }: Rules): string {
  const toggled = statements
    .filter(({ kind }) => TOGGLES.some((toggle) => toggle === kind))
    .map((statement) => printStatement(statement, dice));
  return String(lines.filter((line) => !toggled.includes(line)));
}

/** Whether two games differ only in what the set-up form lets players choose. */
export const sameButForToggles = (a: Rules, b: Rules): boolean => untoggled(a) === untoggled(b);
