// The loader's `<dice-table>`. A table that has been defined no longer shows its fallback, nor keeps
// the room that a post has reserved for it. So the extras are fetched first, as far as they can be told.
import '../entries/extras.ts';
import { NotHere } from '../../extras/index.ts';
import { parseLayers } from '../../language/index.ts';
import { findLink } from '../../referee/index.ts';
import { TextSource, type Extras } from '../base/index.ts';
import { defineTable } from './define.ts';
import { extrasForAttributes, extrasForRules, SAVES } from './extras.ts';

const fetchAll = (extras: Extras): Promise<unknown> =>
  Promise.all(extras.map((extra) => extra && extra.fetch()));

async function fetchForRules(table: Element): Promise<unknown> {
  const given = (name: string): string | undefined => table.getAttribute(name)?.trim() || undefined;
  const own = new TextSource(table, 'rules', () => {}).read(undefined, given('rules-from'), true);
  const texts = [own && 'text' in own ? own.text : '', given('rules') ?? ''];
  try {
    const { rules } = parseLayers(texts, given('game'));
    return fetchAll(rules ? extrasForRules(rules) : []);
  } catch (error) {
    if (!(error instanceof NotHere)) throw error;
    await error.extra.fetch();
    return fetchForRules(table);
  }
}

const fetchForAttributes = (table: Element): Promise<unknown> =>
  fetchAll(
    extrasForAttributes({
      players: table.getAttribute('players'),
      save: table.getAttribute('save'),
      daily: table.hasAttribute('daily'),
      practice: table.hasAttribute('practice'),
    }),
  );

/** Each table tries again whatever fails here, and tells its reader if that fails too. */
export async function bringTables(): Promise<void> {
  const tables = [...document.querySelectorAll('dice-table')];
  await Promise.allSettled([
    findLink(location.hash) && SAVES.fetch(),
    ...tables.map(fetchForAttributes),
    ...tables.map(fetchForRules),
  ]);
  defineTable();
}
