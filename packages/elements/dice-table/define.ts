import { define } from '../base/index.ts';
import { DiceTable } from './dice-table.ts';
import { watchForLinks } from './inbox.ts';

export function defineTable(): void {
  define('dice-table', DiceTable);
  // Of two copies of the script, a link is for the one whose tables these are.
  if (globalThis.document && customElements.get('dice-table') === DiceTable) watchForLinks();
}
