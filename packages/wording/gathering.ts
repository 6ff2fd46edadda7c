// Which events are told in one breath, so that thirty players do not make thirty sentences.
import type { Event } from '../engine/index.ts';

/** Events of one type. Where there are several, each befell another player. */
export type Group = [Event, ...Event[]];

/** Nothing is gathered across these. */
const BREAKS: readonly Event['type'][] = ['roll', 'turn', 'round', 'play off', 'over'];

/** Each gives a figure that may differ from player to player, and is gathered all the same. */
const FIGURES: readonly Event['type'][] = ['change', 'counter', 'turn points', 'say'];

export const lineOf = (event: Event): string | undefined =>
  'line' in event ? event.line : undefined;

/** Whose figure or go it concerns. A shared counter is its own, and tokens are nobody's. */
const owner = (event: Event): unknown =>
  event.type === 'counter' && event.shared
    ? `\n${event.name}`
    : event.type !== 'tokens' && event.player;

/** Two changes to the same thing as one; undefined for any other pair. */
export function summed(first: Event, next: Event): Event | undefined {
  if (owner(first) !== owner(next)) return undefined;
  if (first.type === 'tokens' && next.type === 'tokens')
    return first.from === next.from && first.to === next.to
      ? { ...next, count: first.count + next.count }
      : undefined;
  if (first.type === 'counter' && next.type === 'counter')
    return first.name === next.name ? { ...next, change: first.change + next.change } : undefined;
  return (next.type === 'change' || next.type === 'turn points') && first.type === next.type
    ? { ...next, points: first.points + next.points }
    : undefined;
}

const gist = (event: Event): string =>
  JSON.stringify(
    FIGURES.includes(event.type)
      ? [event.type, 'name' in event && event.name]
      : { ...event, player: 0, total: 0 },
  );

function fits(group: Group, next: Event): boolean {
  const [first] = group;
  if (first.type !== next.type || lineOf(first) !== lineOf(next)) return false;
  if (next.type !== 'tokens') return gist(first) === gist(next);
  const all = group as (typeof next)[];
  const share = (field: 'from' | 'to' | 'count'): boolean =>
    all.every((other) => other[field] === next[field]);
  return share('count') && (share('from') || share('to'));
}

/** The events in groups. What befell any one player stays in its order. */
export function gathered(events: readonly Event[]): Group[] {
  const groups: Group[] = [];
  let since = 0;

  function joins(event: Event): boolean {
    for (const group of groups.slice(since).reverse()) {
      const last = group.at(-1)!;
      const both = lineOf(event) && lineOf(event) === lineOf(last) && summed(last, event);
      if (both && (!group[1] || event.type !== 'tokens')) return !!group.splice(-1, 1, both);
      if (owner(event) && group.some((other) => owner(other) === owner(event))) break;
      if (!both && fits(group, event)) return !!group.push(event);
    }
    return false;
  }

  for (const event of events)
    if (BREAKS.includes(event.type)) since = groups.push([event]);
    else if (!joins(event)) groups.push([event]);
  return groups;
}
