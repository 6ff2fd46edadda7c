import type { Effect, Rules, Trigger } from '../engine/index.ts';

/** 1 where a player wants many points from a turn, -1 where few. */
export function pointsSign({ ending: { winner }, rounds }: Rules): 1 | -1 {
  if (winner === 'highest total' || winner === 'lowest total')
    return winner === 'highest total' ? 1 : -1;
  return rounds.winner === 'lowest score' ? -1 : 1;
}

/** Whether the game is won on totals, rather than on rounds or tokens. */
export const countsTotals = ({ ending: { winner } }: Rules): boolean =>
  winner === 'highest total' || winner === 'lowest total';

/** What it is worth, from 0 to 1, to draw level with a score that already stands. */
export const tieShare = (rules: Rules): number =>
  !countsTotals(rules) || rules.ending.tie === 'shared' ? 0.5 : 0;

export const causes = ({ effects }: Trigger, kind: Effect['kind']): boolean =>
  effects.some((effect) => effect.kind === kind);

export const changesTotal = (trigger: Trigger): boolean =>
  causes(trigger, 'gain') || causes(trigger, 'lose') || causes(trigger, 'lose all');

export const hasCondition = ({ banking }: Rules): boolean =>
  banking.guards.some(({ kind }) => kind === 'condition');

/** The rules of one turn taken by itself: no end in sight, and no effect but a farkle. */
export const turnAlone = (rules: Rules): Rules => ({
  ...rules,
  players: { min: 1 },
  triggers: rules.triggers.map((trigger) => ({
    ...trigger,
    effects: trigger.effects.filter(({ kind }) => kind === 'farkle'),
  })),
  rounds: { starter: 'first seat', tied: 'nobody wins', ante: 0 },
  ending: {
    winner: pointsSign(rules) > 0 ? 'highest total' : 'lowest total',
    rounds: 'until called',
    tie: 'shared',
  },
});

/** The least number of players from two up that the rules allow, or else the most. */
export const usualPlayers = ({ players: { min, max = 2 } }: Rules): number =>
  Math.max(min, Math.min(2, max));

export const seatNames = (players: number): string[] =>
  Array.from({ length: players }, (_, seat) => `Seat ${seat + 1}`);
