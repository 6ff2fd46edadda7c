/** What was being loaded. */
export type Kind = 'rules' | 'record';

const usePre = (kind: Kind): string =>
  `Put the ${kind} in <pre id="ours">…</pre> beside the element, and give the element ${kind}-from="ours".`;

/** Each failure by its code: what went wrong, then what to do about it. */
const failures = {
  'no-text': (kind: Kind) =>
    `No ${kind} found${kind === 'rules' ? ' (name a game with game="farkle", or write your own)' : ''}. ${usePre(kind)}`,
  empty: (kind: Kind, where: string) => `${where} is empty. ${usePre(kind)}`,
  'cut-off': (kind: Kind) =>
    `Blog software has closed the element early, and cut off the ${kind}. ${usePre(kind)}`,
  reformatted: (kind: Kind) =>
    `Blog software has made paragraphs of the ${kind}, or the element has no end tag. ${usePre(kind)}`,
  'one-line': (kind: Kind) => `The line ends seem to have been lost. ${usePre(kind)}`,
  'two-sources': (kind: Kind, sources: string) => `Give the ${kind} only once, not by ${sources}.`,
  'no-such-id': (_: Kind, id: string) => `Nothing on this page has id="${id}".`,
  'no-leader': (_: Kind, id: string) =>
    `for="${id}" must lead to a dice element with rules of its own. For text, use rules-from.`,
  'leader-failed': (_: Kind, id: string) => `The element with id="${id}" has a problem.`,
  'not-found': (_: Kind, url: string) => `There is no file at ${url} (404). Check the address.`,
  'server-error': (_: Kind, answer: string) => `The server would not send ${answer}.`,
  blocked: (kind: Kind, url: string) =>
    `${url} could not be read: the network is down, or the browser blocked it. Another site must allow it (CORS), and a page opened from disk cannot read files. ${usePre(kind)}`,
  'web-page': (kind: Kind, url: string) =>
    `${url} is a web page, not the ${kind}. Link to the plain ("raw") text file.`,
};

export type FailureCode = keyof typeof failures;

export const base = {
  rules: 'Rules',
  close: 'Close',
  loading: 'Loading the game…',
  failed: 'This dice game can’t be shown just now.',
  oddsNeedFull: 'The odds need housedice-full.js; this page loads only housedice.js.',
  details: 'Details for the page’s author',
  innerText: 'text inside the element',
  line: (line: number, source?: string): string => `Line ${line}${source ? ` of ${source}` : ''}: `,
  suggestion: 'Try: ',
  failures,
};
