import type { View } from '../../engine/index.ts';
import type { Mark } from './ledger.ts';

/** A row of the paper: one lap of the table. A round has several if turns go round, or a tie is played off. */
export interface RoundRow {
  readonly round: number;
  readonly lap: 'first' | 'further' | 'play-off';
  readonly marks: Mark[];
  /** Those who missed their turn in it. */
  readonly missed: string[];
  /** What each whose turn ended in it had then scored in the round. */
  readonly roundScores: Map<string, number>;
}

/** Every row from `firstRound` to where the game has got to, and on to `ruled` rows. */
export function roundRowsOf(
  view: View,
  marks: readonly Mark[],
  firstRound: number,
  ruled: number,
): RoundRow[] {
  const rows: RoundRow[] = [];
  const missingNext: string[] = [];
  const scored = new Map<string, number>();
  const add = (round: number, lap: RoundRow['lap']): RoundRow => {
    const row = { round, lap, marks: [], missed: missingNext.splice(0), roundScores: new Map() };
    if (lap !== 'further') scored.clear();
    rows.push(row);
    return row;
  };
  const lastOf = (round: number): RoundRow => {
    for (let next = (rows.at(-1)?.round ?? firstRound - 1) + 1; next <= round; next++)
      add(next, 'first');
    return rows.findLast((row) => row.round <= round)!;
  };
  const hasHadTurn = ({ roundScores, missed }: RoundRow, player: string): boolean =>
    !view.together && (roundScores.has(player) || missed.includes(player));

  for (const mark of marks) {
    let row = lastOf(mark.round);
    if (mark.isGo && mark.after && hasHadTurn(row, mark.player)) row = add(mark.round, 'further');
    row.marks.push(mark);
    for (const event of mark.events) {
      const { player } = event;
      if (event.type === 'turn end') {
        scored.set(player, (scored.get(player) ?? 0) + event.points);
        row.roundScores.set(player, scored.get(player)!);
      } else if (event.type === 'skip' && event.missed)
        (hasHadTurn(row, player) || view.together ? missingNext : row.missed).push(player);
      else if (event.type === 'play off' && event.for !== 'game') row = add(mark.round, 'play-off');
    }
  }
  if (!view.over) lastOf(view.round);
  while (rows.length < ruled) lastOf((rows.at(-1)?.round ?? firstRound - 1) + 1);
  return rows;
}
