import { hash } from '../../engine/index.ts';
import { readTheme } from '../theme/theme.ts';
import { draftOf, fieldsOf, type Draft, type Unreadable } from './draft.ts';

const START = '#rules=';

const check = (data: string): string => hash(data).toString(36);

/**
 * `#rules=1.DATA.CHECK`. The layout is left out on purpose: a stranger's link must not choose the
 * script that an embed loads.
 */
export function printLink({ text, theme }: Draft): string {
  const bytes = new TextEncoder().encode(JSON.stringify({ text, theme }));
  const data = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''))
    .replaceAll('+', '-')
    .replaceAll('/', '_')
    .replaceAll('=', '');
  return `${START}1.${data}.${check(data)}`;
}

/** Undefined for a fragment that is not a share link. */
export function parseLink(fragment: string): Draft | Unreadable | undefined {
  // Some mail programs escape the sign.
  const link = fragment.replace(/%3D/i, '=');
  if (!link.startsWith(START)) return undefined;
  // Whatever follows the check is the punctuation of the sentence that the link stood in.
  const [, format, data = '', sum] =
    /^(\d+)\.(?:([\w-]+)\.([a-z\d]+))?/.exec(link.slice(START.length)) ?? [];
  if (Number(format) > 1) return 'later';
  if (format !== '1' || sum !== check(data) || data.length % 4 === 1) return 'damaged';
  const bytes = Uint8Array.from(atob(data.replaceAll('-', '+').replaceAll('_', '/')), (sign) =>
    sign.charCodeAt(0),
  );
  const { text, theme } = fieldsOf(new TextDecoder().decode(bytes));
  return typeof text === 'string' ? draftOf(text, readTheme(theme)) : 'damaged';
}
