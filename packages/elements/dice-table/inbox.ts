// Takes a sent game out of the page's address, and finds the table that it is for.
import type { ReactiveController } from 'lit';
import type { Rules } from '../../language/index.ts';
import { findLink, hashOf, type Address, type Link } from '../../referee/index.ts';

export interface Addressee {
  readonly host: HTMLElement & { readonly rulebook?: Rules; readonly failures?: unknown };
  receive(link: Link): unknown;
}

/** Those that are on the page. */
const addressees = /* @__PURE__ */ new Set<Addressee>();

let waiting: Link | undefined;

/** Those that can play, in the order of the page; given a `hash`, only those with such rules. */
const ready = (hash?: string): Addressee[] =>
  [...addressees]
    .filter(({ host }) => host.rulebook && !host.failures)
    .filter(({ host }) => !hash || hashOf(host.rulebook!) === hash)
    .sort((a, b) =>
      a.host.compareDocumentPosition(b.host) & Node.DOCUMENT_POSITION_FOLLOWING ? -1 : 1,
    );

export function addressOf(table: Addressee): Address {
  const hash = hashOf(table.host.rulebook!);
  return { hash, number: ready(hash).indexOf(table) + 1 };
}

/**
 * Call whenever a table may have become ready. A link carries its own rules, so if the page has
 * changed since it was made, another table will do, once all have had their chance.
 */
function deliver(): void {
  if (!waiting) return;
  const link = waiting;
  const alike = ready(link.hash);
  const loading = [...addressees].some(({ host }) => !host.rulebook && !host.failures);
  const settled = document.readyState === 'complete' && !loading;
  const table = alike[link.number - 1] ?? (settled ? (alike[0] ?? ready()[0]) : undefined);
  if (!table) return;
  waiting = undefined;
  table.receive(link);
}

/** Has links delivered to a table while it is on the page. */
export const letterbox = (table: Addressee): ReactiveController => ({
  hostConnected: () => addressees.add(table),
  hostDisconnected: () => addressees.delete(table),
  hostUpdated: deliver,
});

/** The page gets its own fragment back at once, before its scripts look. A reload then opens the save. */
function take(): void {
  const link = findLink(location.hash);
  if (!link) return;
  history.replaceState(
    history.state,
    '',
    Object.assign(new URL(location.href), { hash: link.own }),
  );
  // The page may answer a change of fragment with new tables.
  setTimeout(() => {
    waiting = link;
    deliver();
  });
}

export function watchForLinks(): void {
  addEventListener('hashchange', take);
  addEventListener('load', deliver);
  take();
}
