import type { Toggle, Rules } from '../language/index.ts';

export interface PageOptions {
  /** As the table's `players` attribute. Without it the page opens on the set-up form. */
  readonly players?: string;
  /** The table and the pad are there unless they are false. A pad with no table is for real dice. */
  readonly table?: boolean;
  readonly pad?: boolean;
  readonly card?: boolean;
  /** The odds and the table's coach need the full script. */
  readonly odds?: boolean;
  readonly coach?: boolean;
  readonly practice?: boolean;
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

const GENERATOR = '<meta name="generator" content="House Dice">';

/** Whether `pageHtml` wrote this. A page with no generator is known by its table. */
export const isOurPage = (html: string): boolean =>
  html.includes(GENERATOR) || html.includes('</h1>\n<dice-table id="game" save="page"');

/** The first has the rules, in an attribute since inner text is searched for the damage that blogs do. */
function elements(rules: string, options: PageOptions): string {
  const { table = true, pad = true, card, odds, coach, practice, players } = options;
  const seats = players ? ` players="${asText(players)}"` : '';
  const shown: [unknown, string, string][] = [
    [
      table,
      'dice-table',
      ` save="page"${seats}${practice ? ' practice' : ''}${coach ? ' coach' : ''}`,
    ],
    [pad, 'score-pad', ` save="page-pad"${seats}`],
    [card, 'dice-rules', ''],
    [odds, 'dice-odds', ''],
  ];
  return shown
    .filter(([wanted]) => wanted)
    .map(([, tag, own], at) =>
      at ? `<${tag} for="game"></${tag}>` : `<${tag} id="game"${own} rules="${rules}"></${tag}>`,
    )
    .join('\n');
}

/** One page that plays the game and makes no request. `script` is the text of a script file. */
export function pageHtml(rules: Rules, script: string, options: PageOptions = {}): string {
  const { toggles = [], css = '' } = options;
  const off = toggles.filter((toggle) => !rules.lines.includes(`${toggle}: on`));
  const name = asText(rules.name);
  const text = asText([...rules.lines, ...off.map((toggle) => `${toggle}: off`)].join('\n'));
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
${GENERATOR}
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
${elements(text, options)}
<noscript><p>Playing needs JavaScript. These are the rules:</p><pre>${text}</pre></noscript>
</main>
<script>
${asScript(script)}
</script>
</body>
</html>
`;
}
