import { mover, play, type State } from '../../engine/index.ts';
import { aboutToRoll } from '../staging.ts';
import type { Plan } from './plan.ts';

/** By menu: the farkles that change the player's total, and by how much. */
export type Costs = readonly (readonly { readonly chance: number; readonly points: number }[])[];

/** Has the engine play each kind of farkle for the player whose turn it is. Undefined if none costs. */
export function farkleCosts(state: State, { menus }: Plan): Costs | undefined {
  const costs = menus.all.map(({ dice, first, offers }) =>
    offers.flatMap(({ chance, options, wins, sample }) => {
      if (options.length || wins) return [];
      const after = play(aboutToRoll(state, dice, first), { type: 'roll', faces: sample });
      const points = after.ok ? after.state.players[state.current]!.total - mover(state).total : 0;
      return points ? [{ chance, points }] : [];
    }),
  );
  return costs.some(({ length }) => length) ? costs : undefined;
}

export const weighCosts = (
  costs: Costs | undefined,
  worthOf: (points: number) => number,
): { chance: number; worth: number }[] | undefined =>
  costs?.map((farkles) => ({
    chance: farkles.reduce((all, { chance }) => all + chance, 0),
    worth: farkles.reduce((all, { chance, points }) => all + chance * worthOf(points), 0),
  }));
