import type { Referee } from '../../referee/index.ts';
import type { Reading } from '../../referee/index.ts';
import { list, number } from './format.ts';

const totals = (points: readonly number[]): string =>
  points.map((total) => number(total)).join(' / ');

export const saveWords = {
  blocked: 'This browser does not let the game be saved, so a reload would lose it.',
  full: 'This browser’s storage is full, so the latest moves are not saved.',
  download: 'Download the game',
  downloadSave: 'Download the save',
  fileName: 'saved',
  carryOn: 'Carry on with it',
  older: ({ state }: Referee): string =>
    `The rules have changed. ${list(state.players.map(({ name }) => name))} began a game under the earlier ones.`,
  beside: ({ state }: Referee): string =>
    `Two tabs changed this game at once, and both versions are kept. The other has ${list(state.players.map(({ name, total }) => `${name} ${number(total)}`))}.`,
  switchTo: 'Go on with that one',
  fault: ({ fault, referee, totals: saved }: Reading): string =>
    (referee
      ? `The totals were saved as ${totals(saved!)}, but the moves add up to ${totals(referee.record().totals!)}.`
      : fault === 'later'
        ? 'A game was saved by a later version of House Dice, and cannot be opened here.'
        : 'A saved game is damaged, and cannot be opened.') + ' The save is kept as it was.',
};
