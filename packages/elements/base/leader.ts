import { parseLayers, type Rules } from '../../language/index.ts';
import type { Referee } from '../../referee/index.ts';
import { failure, type Failure } from './failure.ts';
import { nearest } from './page.ts';

/** An element of this copy of the script, as its followers know it. */
export interface Leader extends HTMLElement {
  readonly match?: Referee;
}

/** Of the rules of another copy of the script, which may be of any build, only the text is known. */
interface RuleText {
  readonly lines: readonly string[];
}

/** All that a follower may read of a leader from any build. */
export interface AnyLeader extends HTMLElement {
  readonly for?: string;
  readonly failures?: unknown;
  readonly rulebook?: RuleText;
  /** Earlier builds' `rulebook`. Their followers would play by what they found here, so it stays unset. */
  readonly parsed?: RuleText;
  /** The rules being played by, if the players have a say in them. The earliest builds have only `match`. */
  readonly inForce?: RuleText;
  readonly match?: { readonly rules: RuleText };
}

/** Fired on an element, without bubbling, each time that it has rendered. */
export const RENDERED = 'housedice-rendered';

/** Where `for` leads, through other followers if need be. Undefined while the page is arriving. */
export function findLeader(
  follower: Element,
  id: string,
  passed: readonly Element[] = [],
): AnyLeader | Failure[] | undefined {
  const named = nearest(follower, 'for', id) as AnyLeader | null | undefined;
  if (!named) return named === null ? failure('no-such-id', 'rules', id) : undefined;
  if (passed.includes(named) || !/^(dice-|score-pad$)/.test(named.localName)) {
    return failure('no-leader', 'rules', id);
  }
  // The attribute is all that there is until the element has been upgraded.
  const next = named.for ?? named.getAttribute('for');
  return next ? findLeader(named, next, [...passed, follower]) : named;
}

/** The rules that the page gives a leader, or with `inPlay` those that it is playing by. */
export function rulesOfLeader(leader: AnyLeader, inPlay?: boolean): RuleText | undefined {
  const given = leader.rulebook ?? leader.parsed;
  return (given && inPlay && (leader.inForce ?? leader.match?.rules)) || given;
}

const reread = new Map<string, WeakRef<Rules>>();

/**
 * Another copy's rules as this one reads them; undefined if they have a line that it does not know.
 * The same lines give the same object, by which the solver remembers a long solve.
 */
export function rereadRules({ lines }: RuleText): Rules | undefined {
  const text = lines.join('\n');
  const rules = reread.get(text)?.deref() ?? parseLayers([text]).rules;
  if (rules) reread.set(text, new WeakRef(rules));
  return rules;
}
