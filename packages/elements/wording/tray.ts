import type { Face } from '../../engine/index.ts';

export const trayWords = {
  dice: 'Dice',
  /** The place is also the digit that toggles the die. */
  die: (face: Face, place: number): string => `${face}, die ${place}`,
  held: (die: string): string => `${die}, kept`,
  rolling: 'rolling',
  resting: 'not rolled',
};
