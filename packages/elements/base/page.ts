/** Whether the parser is past this node's end, so that a streamed page has delivered all of it. */
export const arrived = (node: Node | null): boolean =>
  document.readyState !== 'loading' || (!!node && (!!node.nextSibling || arrived(node.parentNode)));

/**
 * The element with this id that shares the nearest ancestor with `asker`, whose `attribute` names
 * it: a blog's index repeats ids. Null if there is none; undefined while the page may yet bring it.
 */
export function nearest(asker: Element, attribute: string, id: string): Element | null | undefined {
  const value = `="${CSS.escape(id)}"]`;
  for (let branch: Node = asker, scope; (scope = branch.parentNode); branch = scope) {
    if ((scope as Element).id === id) return arrived(scope) ? (scope as Element) : undefined;
    const all = [...scope.querySelectorAll(`[id${value},[${attribute}${value}`)];
    const named = (element: Element): boolean => element.id === id && element !== asker;
    const at = all.indexOf(asker);
    const before = all.slice(0, at).findLast(named);
    const after = all.slice(at).find(named);
    // Posts with no wrapper of their own tie. They are read the way that the first is written.
    const found = all[0] && named(all[0]) ? (before ?? after) : (after ?? before);
    if (found)
      return arrived(found) && (found === after || named(all[0]!) || arrived(scope))
        ? found
        : undefined;
    if (!arrived(scope)) return undefined;
  }
  return null;
}
