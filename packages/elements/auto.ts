// The entry of auto/housedice.js, which fetches each element only when one is about to be seen.
import { FETCH_LANGUAGE } from './generated/loader-languages.ts';

let tables: Promise<void> | undefined;

const ELEMENTS: Record<string, () => Promise<unknown>> = {
  'dice-table': () =>
    import('./dice-table/in-loader.ts').then(({ bringTables }) => (tables ??= bringTables())),
  'score-pad': () => import('./entries/score-pad.ts'),
  'dice-rules': () => import('./entries/dice-rules.ts'),
  'dice-replay': () => import('./entries/dice-replay.ts'),
  'dice-roll': () => import('./entries/dice-roll.ts'),
  'dice-odds': () =>
    import('./dice-odds/thread/in-modules.ts').then(({ threadFrom }) =>
      threadFrom(() => import('./dice-odds/thread/module.ts')),
    ),
};

const OURS = `:is(${Object.keys(ELEMENTS).join()})`;
const WAITING = `${OURS}:not(:defined)`;

/** Its language comes first, while the fallback is still on show. An element reports one that fails. */
async function fetchElement(element: Element): Promise<void> {
  // It would ask for these itself, but a round trip later.
  if (element.hasAttribute('game') || /based on/i.test(element.textContent))
    import('../games/built-in.extra.ts').catch(() => {});
  const [code] =
    element
      .closest('[lang]')
      ?.getAttribute('lang')
      ?.toLowerCase()
      .match(/[a-z]+/) ?? [];
  await Promise.allSettled([FETCH_LANGUAGE.get(code!)?.()]);
  await ELEMENTS[element.localName]!();
}

/** A follower is nothing without its leader, however far off that is. Ids may repeat. */
function fetchFor(element: Element, passed: readonly Element[] = []): void {
  const id = element.getAttribute('for');
  if (element.matches(WAITING)) void fetchElement(element);
  for (const leader of id ? document.querySelectorAll(`[id="${CSS.escape(id)}"]`) : [])
    if (!passed.includes(leader)) fetchFor(leader, [...passed, element]);
}

const seen = new Set<Element>();
const nearness = new IntersectionObserver(
  (entries) => {
    for (const { target, isIntersecting } of entries)
      seen[isIntersecting ? 'add' : 'delete'](target);
    look();
  },
  { rootMargin: '100%' },
);

function look(): void {
  for (const element of document.querySelectorAll(`${WAITING},${OURS}[for]`))
    nearness.observe(element);
  for (const element of seen) fetchFor(element);
  // A game in a link is for a table, however far off that is.
  if (/dice-\w+-\d/.test(location.hash))
    document.querySelectorAll('dice-table').forEach((table) => fetchFor(table));
}

new MutationObserver(look).observe(document, {
  subtree: true,
  childList: true,
  attributeFilter: ['for'],
});
addEventListener('hashchange', look);
addEventListener('online', look);
look();

// Printing does not wait, so this serves the second try; the first has the fallback.
addEventListener('beforeprint', () => {
  for (const element of document.querySelectorAll(WAITING)) fetchFor(element);
});

// A module has no `currentScript`. It runs once the page has been read.
if (document.querySelector('script[data-fences]'))
  void import('./base/fences.ts').then(({ playFences }) => playFences());
