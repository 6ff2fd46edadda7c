import type { Rules } from '../../engine/index.ts';
import type { Toggle } from '../rules/settings.ts';

export interface PageOptions {
  /** As the table's `players` attribute. Without it the page opens on the set-up form. */
  readonly players?: string;
  /** Adds `<dice-odds>`, which needs the full script. */
  readonly odds?: boolean;
  /** From `parseRules`. The canonical text leaves out those that are off, but the form offers them. */
  readonly toggles?: readonly Toggle[];
  /** A theme. */
  readonly css?: string;
}

const asText = (text: string): string =>
  text.replace(/[&<>"]/g, (sign) => `&#${sign.charCodeAt(0)};`);

/** Both would end the element early, or never. In strings and patterns the escapes mean the same. */
const asScript = (script: string): string =>
  script.replace(/<\/(?=script)/gi, '<\\/').replaceAll('<!--', '<!\\x2d-');

// The table shows the game's name, so the heading is only for screen readers.
const layout = `html { color-scheme: light dark; font: 100%/1.5 system-ui, sans-serif; }
body { margin: 0; background: Canvas; }
main { max-width: 46rem; margin: auto; padding: 0 0.75rem; }
h1 { position: absolute; width: 1px; height: 1px; margin: 0; overflow: hidden; clip-path: inset(50%); }
pre { white-space: pre-wrap; }`;

/** One page that plays the game and makes no request. `script` is the text of a script file. */
export function pageHtml(rules: Rules, script: string, options: PageOptions = {}): string {
  const { players, odds, toggles = [], css = '' } = options;
  const off = toggles.filter((toggle) => !rules.lines.includes(`${toggle}: on`));
  const name = asText(rules.name);
  const text = asText([...rules.lines, ...off.map((toggle) => `${toggle}: off`)].join('\n'));
  // The rules go in an attribute, since inner text is searched for the damage that blogs do.
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${name}</title>
<link rel="icon" href="data:,">
<style>
${layout}
${css.replace(/<\/(?=style)/gi, '<\\/')}
</style>
</head>
<body>
<main>
<h1>${name}</h1>
<dice-table id="game" save="page"${players ? ` players="${asText(players)}"` : ''} rules="${text}"></dice-table>
<score-pad for="game"></score-pad>
${odds ? '<dice-odds for="game"></dice-odds>\n' : ''}<noscript><p>Playing needs JavaScript. These are the rules:</p><pre>${text}</pre></noscript>
</main>
<script>
${asScript(script)}
</script>
</body>
</html>
`;
}
