import type { Rules } from '../../language/index.ts';
import type { Referee } from '../../referee/index.ts';
import { failure, type Failure } from './failure.ts';
import { nearest } from './page.ts';

/** What a follower may read of its leader, which may come from another copy of the script. */
export interface Leader extends HTMLElement {
  readonly for?: string;
  readonly rulebook?: Rules;
  /** Absent from an earlier build's elements. */
  readonly inForce?: Rules;
  readonly failures?: readonly Failure[];
  readonly match?: Referee;
}

/** Fired on an element, without bubbling, each time that it has rendered. */
export const RENDERED = 'housedice-rendered';

/** Where `for` leads, through other followers if need be. Undefined while the page is arriving. */
export function findLeader(
  follower: Element,
  id: string,
  passed: readonly Element[] = [],
): Leader | Failure[] | undefined {
  const named = nearest(follower, 'for', id) as Leader | null | undefined;
  if (!named) return named === null ? failure('no-such-id', 'rules', id) : undefined;
  if (passed.includes(named) || !/^(dice-|score-pad$)/.test(named.localName)) {
    return failure('no-leader', 'rules', id);
  }
  // The attribute is all that there is until the element has been upgraded.
  const next = named.for ?? named.getAttribute('for');
  return next ? findLeader(named, next, [...passed, follower]) : named;
}
