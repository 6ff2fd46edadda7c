import type { Event, Part } from './event.ts';

/**
 * A deep copy of plain data. Moves and events share arrays with states and with what is remembered
 * of the rules, so callers are handed copies. `structuredClone` would take longer than the move.
 */
export function copy<T>(value: T): T {
  if (typeof value !== 'object' || !value) return value;
  if (Array.isArray(value)) return value.map(copy) as T;
  const fields = { ...value };
  for (const key in fields) if (typeof fields[key] === 'object') fields[key] = copy(fields[key]);
  return fields;
}

const copyPart = (part: Part): Part =>
  part.wildAs
    ? copy(part)
    : { name: part.name, dice: part.dice.slice(), points: part.points, line: part.line };

/** The commonest events are written out, since `copy` would slow a game by a third. */
export function copyEvent(event: Event): Event {
  if ((event as { kinds?: unknown }).kinds) return copy(event);
  switch (event.type) {
    case 'roll':
      return { type: 'roll', faces: event.faces.slice(), player: event.player };
    case 'keep': {
      const { faces, points, parts, turnPoints, player } = event;
      return {
        type: 'keep',
        faces: faces.slice(),
        points,
        parts: parts.map(copyPart),
        turnPoints,
        player,
      };
    }
    case 'over':
    case 'shut':
      return copy(event);
    default:
      // No other holds an array that the game goes on using.
      return event;
  }
}
