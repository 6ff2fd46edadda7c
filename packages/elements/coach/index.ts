import { offerAdviser } from '../dice-table/adviser.ts';
import { Coach } from './coach.ts';

/** Gives every table on the page, from whichever script, the best bots and the coach. */
export const offerCoach = (): void => offerAdviser((table) => new Coach(table));
