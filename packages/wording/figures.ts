// Numbers and dates as the current language writes them.
import { figureWords as words } from './generated/en.ts';
import { currentLanguage, perLanguage } from './language.ts';
import { say } from './say.ts';

const formats = /* @__PURE__ */ perLanguage((): Intl.NumberFormat[] => []);

/** With at most so many decimals; or with just so many, to line up in a column. */
export const decimal = (value: number | bigint, digits = 1, fixed = false): string =>
  (formats()[2 * digits + +fixed] ??= new Intl.NumberFormat(currentLanguage().tag, {
    minimumFractionDigits: fixed ? digits : 0,
    maximumFractionDigits: digits,
  })).format(Math.abs(Number(value)) < 0.5 / 10 ** digits ? 0 : value);

/** "84.3%". What can happen is never rounded to 0%, nor what can fail to 100%. */
export function percent(chance: number, fixed = false): string {
  if (chance > 0 && chance < 0.00001) return say(words.under({ figure: percent(0.00001) }));
  if (chance < 1 - 1e-9 && chance > 0.9995) return say(words.over({ figure: percent(0.999) }));
  const digits = chance < 0.001 ? 3 : chance < 0.01 ? 2 : 1;
  return say(words.percent({ value: decimal(chance * 100, digits, fixed && chance >= 0.01) }));
}

/** A time in milliseconds. */
export const dateAndTime = (time: number): string =>
  new Intl.DateTimeFormat(currentLanguage().tag, {
    dateStyle: 'medium',
    timeStyle: 'short',
  }).format(time);
