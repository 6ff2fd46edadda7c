import { parseRecord } from '../../language/index.ts';
import { goesOn } from './layers.ts';

/** Whether the text that follows an element reads as moves that have fallen out of its record. */
export const recordGoesOn = (spilled: readonly string[]): boolean =>
  goesOn(spilled, (more) =>
    parseRecord(`players: A\n${more}`).record?.entries.some((entry) => 'move' in entry),
  );
