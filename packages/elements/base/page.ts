/** Whether the parser is past this node's end, so that a streamed page has delivered all of it. */
export const arrived = (node: Node | null): boolean =>
  document.readyState !== 'loading' || (!!node && (!!node.nextSibling || arrived(node.parentNode)));

/**
 * The element with this id that shares the nearest ancestor with `asker`, whose `attribute` names
 * it: a blog's index repeats ids. Null if there is none; undefined while the page may yet bring it.
 */
export function nearest(asker: Element, attribute: string, id: string): Element | null | undefined {
  const value = `="${CSS.escape(id)}"]`;
  const named = (element: Element): boolean => element.id === id && element !== asker;
  for (let scope = asker.parentNode; scope; scope = scope.parentNode) {
    if (named(scope as Element)) return arrived(scope) ? (scope as Element) : undefined;
    const all = [...scope.querySelectorAll(`[id${value},[${attribute}${value}`)];
    const later = all.filter(
      (other) => asker.compareDocumentPosition(other) & Node.DOCUMENT_POSITION_FOLLOWING,
    );
    const before = all.slice(0, all.length - later.length).findLast(named);
    const gap = later.findIndex(named);
    // Posts with no wrappers of their own tie. Each is taken to be laid out like the first, where
    // `lead` elements come before the one that they name.
    const lead = all.findIndex(named);
    const found = gap >= 0 && (gap < lead || !before) ? later[gap] : before;
    const mayBeBettered = !found || (found === before && lead > 0);
    if (!arrived(mayBeBettered ? scope : found)) return undefined;
    if (found) return found;
  }
  return null;
}

/** A `<pre>` around an element shields its text from blog software. This undoes the pre's font. */
export function fontOutsidePre(element: Element): string {
  const pre = element.closest('pre');
  if (!pre?.parentElement) return '';
  return ['font-family', 'font-size']
    .map((name) => {
      const [own, leaked, outside] = [element, pre, pre.parentElement!].map((one) =>
        getComputedStyle(one).getPropertyValue(name),
      );
      return own === leaked ? `${name}:${outside};` : '';
    })
    .join('');
}
