import { diceDue, mover, play, prompt, readRoll } from '../../engine/index.ts';
import type { Move, State } from '../../engine/index.ts';
import { inLastRound, isCovered } from '../standing.ts';
import { totalSign } from '../traits.ts';
import { after } from './hasty.ts';
import { judge } from './judge.ts';
import { memo } from './memo.ts';
import { hasSideEffects } from './plain.ts';
import { trialRolls } from './trials.ts';

/** How often a roll of this many dice scores, and what it adds on average, farkles included. */
export const outlook = memo((rules, dice: number): [safe: number, gain: number] => {
  let [tried, safe, gain, work] = [0, 0, 0, 0];
  for (const roll of trialRolls(rules)) {
    const { farkle, keeps } = readRoll(rules, roll.slice(0, dice), false);
    tried++;
    if (!farkle) {
      safe++;
      gain += keeps[0]!.points;
    }
    // Ten dice can offer a thousand keeps a roll. So few trials may well have missed a farkle.
    if ((work += keeps.length) > 5000 && tried < 100)
      return [safe / (tried + 1), gain / (tried + 1)];
    if (work > 5000) break;
  }
  return [safe / tried, gain / tried];
});

/** What a move is worth where points pile up until they are banked or lost, looking one roll ahead. */
export function pressingWorth(state: State, move: Move | 'roll'): number {
  const { turn, current, program: rules } = state;
  const sign = totalSign(rules);
  if (move === 'roll') {
    const [safe, gain] = outlook(rules, diceDue(state));
    if (safe && hasSideEffects(rules) && !isCovered(state)) {
      // The bank that would follow may do more, or less, than add its points.
      const points = turn.points + Math.round(gain / safe);
      const banked = after({ ...state, turn: { ...turn, points } }, { type: 'bank' });
      if (banked) return safe * judge(state).gain(banked);
    }
    return sign * ((isCovered(state) ? 1 : safe) * turn.points + gain);
  }
  const result = play(state, move);
  if (!result.ok) return -Infinity;
  const next = result.state;
  if (next.winners) return next.winners.includes(mover(state).name) ? 1e18 : -1e18;
  if (move.type === 'bank') {
    const total = sign * next.players[current]!.total;
    const ahead = state.players.every(
      (rival, seat) => seat === current || sign * rival.total < total,
    );
    // In the last round, points that do not take the lead are no use.
    if (inLastRound(state) && !ahead) return -1e17;
    const clinches = ahead && (inLastRound(next) || next.asking?.question === 'knock');
    const gain = hasSideEffects(rules) ? judge(state).gain(next) : sign * turn.points;
    return gain * (clinches && turn.left ? 1.5 : 1);
  }
  if (result.events.some(({ type }) => type === 'turn end')) return 0;
  const { roll, moves } = prompt(next);
  const banks = moves.filter(({ type }) => type === 'bank');
  return Math.max(
    -1e18,
    ...[...banks, ...(roll ? ['roll' as const] : [])].map((then) => pressingWorth(next, then)),
  );
}
