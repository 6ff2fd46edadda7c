import { offerAdviser, registry } from '../dice-table/adviser.ts';
import { Coach } from './coach.ts';
import { offerToEarlierTables } from './earlier-tables.ts';

/** Gives every table on the page, from whichever script, the best bots and the coach. */
export function offerCoach(): void {
  offerAdviser(registry(), () => new Coach());
  offerToEarlierTables(() => new Coach());
}
