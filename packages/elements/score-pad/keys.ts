/** Where the arrow keys lead among the buttons of the table. */
function neighbour(from: Element, key: string): HTMLElement | undefined {
  const all = [...from.closest('.paper')!.querySelectorAll('button')];
  const columnOf = (element: Element): unknown => element.closest('td')?.cellIndex;
  const way = /Left|Up/.test(key) ? -1 : 1;
  const line = /Up|Down/.test(key) ? all.filter((each) => columnOf(each) === columnOf(from)) : all;
  const at = line.indexOf(from as HTMLButtonElement);
  return at < 0 ? (all.find((each) => each.matches('.open')) ?? all.at(-1)) : line[at + way];
}

const SHORTCUTS: Partial<Record<string, string>> = {
  r: '.roll',
  b: '.bank',
  backspace: '.backspace',
  escape: '.escape',
};

/** The pad's keys. Each does what a control on show would do, and only while focus is in the pad. */
export function pressKey(event: KeyboardEvent, root: ParentNode): void {
  const target = event.target as Element;
  const key = event.key.toLowerCase();
  if (event.ctrlKey || event.metaKey || event.altKey || target.closest('dialog, .drawer, .setup'))
    return;
  if (key !== 'escape' && target.matches('input, select')) return;
  const find = (selector?: string): HTMLElement[] =>
    selector ? [...root.querySelectorAll<HTMLElement>(`.entry ${selector}`)] : [];
  if (key.startsWith('arrow') && target.closest('.paper')) {
    const next = neighbour(target, event.key);
    if (next) event.preventDefault();
    return next?.focus();
  }
  const [amount] = find('.keypad input');
  // The digit lands in the field, since it has the focus by the time that the key is typed.
  if (amount && /^\d$/.test(key)) return amount.focus();
  const control =
    find('.sides button').find(({ ariaLabel }) => ariaLabel!.toLowerCase() === key) ??
    find('button.tile').find(({ textContent }) => textContent.trim() === key) ??
    find('button.die')[[...'1234567890'].indexOf(key)] ??
    find(SHORTCUTS[key])[0];
  if (!control || event.repeat) return;
  event.preventDefault();
  control.click();
}
