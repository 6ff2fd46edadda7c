import { traits, without, type Dice, type Event, type Face } from '../../engine/index.ts';
import type { Referee } from '../../referee/index.ts';

export interface TableDie {
  readonly face?: Face;
  held?: boolean;
  /** Kept for good from an earlier roll. */
  readonly aside?: boolean;
}

const facesOf = (events: readonly Event[], type: 'roll' | 'keep'): Dice | undefined =>
  (events.find((event) => event.type === type) as { faces: Dice } | undefined)?.faces;

/** Holds the first dice that show these faces, among those that are not set aside. */
export function hold(dice: readonly TableDie[], faces: Dice): TableDie[] {
  let wanted = faces;
  return dice.map((die) => {
    if (die.aside) return die;
    const rest = without(wanted, [die.face!]);
    wanted = rest ?? wanted;
    return { ...die, held: !!rest };
  });
}

/**
 * The dice as the last roll left them: those held before it, then those that it threw. They follow
 * from the record alone, so a reload or a replay lays them out alike, and they stay on show after
 * the turn has passed.
 */
export function diceOnTable(match: Referee): TableDie[] {
  let kept: Dice | undefined;
  for (let at = match.steps.length; at--;) {
    const { entry, events } = match.steps.at(at);
    // A turn that was told to a score pad had no dice.
    if ('move' in entry && /^(write|farkle)$/.test(entry.move.type)) break;
    kept ??= facesOf(events, 'keep');
    const thrown = facesOf(events, 'roll');
    if (!thrown) continue;
    const { turn } = match.stateAfter(at);
    const earlier = thrown.length < turn.dice ? turn.held : [];
    const aside = !traits(match.rules).holdsFreely;
    const dice = [
      ...earlier.map((face) => ({ face, held: true, aside })),
      ...thrown.map((face) => ({ face })),
    ];
    return kept ? hold(dice, kept) : dice;
  }
  return Array.from({ length: match.state.turn.dice }, () => ({}));
}
