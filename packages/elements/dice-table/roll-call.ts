import type { Move } from '../../engine/index.ts';
import type { Position } from '../../referee/index.ts';

const [BANK, STAY]: [Move, Move] = [{ type: 'bank' }, { type: 'stay' }];

/** Whether those who share a roll are saying, one by one, if they bank or stay. */
export const isRollCall = ({ view: { together, due, over } }: Position): boolean =>
  together && due === 'decide' && !over;

/**
 * What each person will say after a shared roll. It is gathered for all of them first, so that one
 * press can stand for a whole class's moves.
 */
export class RollCall {
  /** Those who have a choice. Whoever may not stop has no move, and whoever may not stay must bank. */
  readonly choosers = new Set<string>();
  readonly banking = new Set<string>();
  /** Once it is, the moves are being made. */
  closed = false;

  readonly #unheard = new Set<string>();

  constructor(position: Position, bots: readonly string[]) {
    for (let at = position; isRollCall(at);) {
      const name = at.view.current!;
      const stayed = at.try(STAY);
      const next = stayed.ok ? stayed : at.try(BANK);
      if (!bots.includes(name)) {
        this.#unheard.add(name);
        (stayed.ok ? this.choosers : this.banking).add(name);
      }
      if (!next.ok) break;
      at = next.position;
    }
  }

  /** Whether any person stays, so that the press ends in a roll. */
  get rolls(): boolean {
    return [...this.choosers].some((name) => !this.banking.has(name));
  }

  toggle(name: string): void {
    if (this.choosers.has(name) && !this.banking.delete(name)) this.banking.add(name);
  }

  /** The move of the person who is to speak; none if an earlier bank has changed what they may do. */
  answer(position: Position): Move | undefined {
    const name = position.view.current!;
    const move = this.banking.has(name) ? BANK : STAY;
    return this.#unheard.delete(name) && position.try(move).ok ? move : undefined;
  }
}
