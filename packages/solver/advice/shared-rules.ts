import { parseLayers, type Rules } from '../../language/index.ts';

const known = new Map<string, WeakRef<Rules>>();

/**
 * The rules that have these canonical lines; none if this build cannot read them. A long solve is
 * remembered by its rules, so all who ask for the same lines get the same object while any holds it.
 */
export function rulesFromLines(lines: readonly string[]): Rules | undefined {
  const text = lines.join('\n');
  const rules = known.get(text)?.deref() ?? parseLayers([text]).rules;
  if (rules) known.set(text, new WeakRef(rules));
  return rules;
}
