/** Rules with everything in them that blog software likes to improve. */
export const RULES = `based on: farkle
game: Nan's game
three 1's = 3x100

# what we changed
three pairs = 2*100*4
full house = three of a kind - 50

- meld: 1,000
- greedy: on
note: Tom & Al say "be nice".`;

const TIGHT = RULES.replaceAll('\n\n', '\n');
const PLAIN = 'meld: 1,000\ngreedy: on\nthree pairs = 800';
const SPLIT = 'meld: 1,000\n\ngreedy: on\nthree pairs = 800';
const table = (attributes = ''): string => `<dice-table players="Ann, Bob"${attributes}>`;
const FARKLE = table(' game="farkle"');
const END = '</dice-table>';

export interface Form {
  /** What the author pastes. */
  readonly html: string;
  /** The rules that the author means. */
  readonly means: string;
  /** Whether the manual teaches this form, so that it has to play everywhere. */
  readonly taught?: boolean;
}

const onFarkle = `based on: farkle\n${PLAIN}`;

export const FORMS: Record<string, Form> = {
  attributes: {
    html: `${table(` game="farkle" rules="three 1's = 3x100; three pairs = 2*100*4"`)}${END}`,
    means: "based on: farkle; three 1's = 3x100; three pairs = 2*100*4",
    taught: true,
  },
  'pre beside': {
    html: `<pre id="ours">${RULES}</pre>\n${table(' rules-from="ours"')}${END}`,
    means: RULES,
    taught: true,
  },
  'pre around': { html: `<pre>${table()}${RULES}${END}</pre>`, means: RULES, taught: true },
  'div, blank line, pre': {
    html: `<div>${table()}\n\n<pre>${RULES}</pre>\n${END}</div>`,
    means: RULES,
    taught: true,
  },
  bare: { html: `${table()}\n${TIGHT}\n${END}`, means: RULES },
  'bare from the first line': { html: `${table()}${TIGHT}${END}`, means: RULES },
  'bare with blank lines': { html: `${table()}\n${RULES}\n${END}`, means: RULES },
  'bare between blank lines': { html: `${table()}\n\n${RULES}\n\n${END}`, means: RULES },
  'bare in a div': { html: `<div>${table()}\n${RULES}\n${END}</div>`, means: RULES },
  'bare on a game': { html: `${FARKLE}\n${PLAIN}\n${END}`, means: onFarkle },
  'bare on a game, split': { html: `${FARKLE}\n${SPLIT}\n${END}`, means: onFarkle },
  'bare on a game, split from the first line': { html: `${FARKLE}${SPLIT}${END}`, means: onFarkle },
  'bare on a game, after a blank line': { html: `${FARKLE}\n\n${PLAIN}\n${END}`, means: onFarkle },
  'bare on a game, a comment first': {
    html: `${FARKLE}# ours\nmeld: 1,000${END}`,
    means: 'based on: farkle; meld: 1,000',
  },
  'pre inside': { html: `${table()}\n<pre>${RULES}</pre>\n${END}`, means: RULES },
  'pre inside, on a game': { html: `${FARKLE}<pre>${PLAIN}</pre>${END}`, means: onFarkle },
  script: {
    html: `${table()}\n<script type="text/plain">\n${RULES}\n</script>\n${END}`,
    means: RULES,
  },
  'script on a game': {
    html: `${FARKLE}<script type="text/plain">${SPLIT}</script>${END}`,
    means: onFarkle,
  },
  'div beside': {
    html: `<div id="ours">${RULES}</div>\n\n${table(' rules-from="ours"')}${END}`,
    means: RULES,
  },
  'game alone, then a pre that is not rules': {
    html: `${FARKLE}${END}\n\n<pre>Ann 10,050\nBob 9,900</pre>`,
    means: 'based on: farkle',
    taught: true,
  },
  'game alone, then rules quoted': {
    html: `${FARKLE}${END}\n\n<pre>${PLAIN}</pre>`,
    means: 'based on: farkle',
    taught: true,
  },
};

export const post = ({ html }: Form): string =>
  `Here is how we play.\n\n${html}\n\nHave fun, and mind the farkles.\n`;
