import { cpus } from 'node:os';
import { format } from 'prettier';

/** A table, laid out as it stands in the manual. The first `words` columns are text, the rest figures. */
export function markdownTable(heads: string[], rows: string[][], words = 1): Promise<string> {
  const rule = heads.map((_, nth) => (nth < words ? '---' : '--:'));
  const lines = [heads, rule, ...rows].map((cells) => `| ${cells.join(' | ')} |`);
  return format(lines.join('\n'), { parser: 'markdown' });
}

export const hardware = (): string =>
  `${cpus()[0]?.model.trim()}, ${cpus().length} cores, ${process.platform} ${process.arch}`;
