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
