import type { Rules } from './rules.ts';
import { byPlace, hasErrors, type Problem } from '../problem.ts';
import { check, type Checked } from './check.ts';
import { checkConflicts, mayBeOn } from './conflicts.ts';
import { cut, readLayer, type Report } from './layer.ts';
import { valuesOf } from './meaning.ts';
import { baseOf, merge } from './merge.ts';
import { TOGGLES, type Toggle } from './settings.ts';
import { vocabularyOf } from './vocabulary.ts';

export interface Parsed {
  /** Absent if any problem is an error. */
  readonly rules?: Rules;
  /** In the order of the text. */
  readonly problems: Problem[];
  /** The toggles that the text or its base mentions, even as off, and that the game could have on. */
  readonly toggles: Toggle[];
}

const newReport = (): Report => ({ problems: [], unread: new Set() });

/** `review` adds warnings about rules that have no errors. With it, there is one text and no layers. */
export function parse(
  texts: readonly string[],
  base?: string,
  review?: (checked: Checked) => Problem[],
): Parsed {
  const report = newReport();
  const { problems } = report;
  const refused = (): Parsed => ({ problems: problems.sort(byPlace), toggles: [] });
  const pieces = texts.map((text, layer) => cut(text, report, review ? undefined : layer));
  if (problems.length) return refused();

  const beneath = baseOf(pieces, report, base);
  const known = vocabularyOf([...(beneath?.pieces ?? []), ...pieces]);
  const own = pieces.map((layer) => readLayer(layer, known, report)).filter(({ length }) => length);
  if (!beneath) return refused();

  const layers = [...beneath.layers, ...own];
  const mentioned = valuesOf(layers.flat());
  const dice = mentioned.dice ?? 6;
  const merged = merge(layers, dice, report);
  if (own.length > 1) {
    // A line of a lower text is inherited if it took effect before the last text was put on top.
    const lower = layers.slice(0, -1);
    const lowerDice = valuesOf(lower.flat()).dice ?? dice;
    const before = check(merge(lower, lowerDice, newReport()), lowerDice, newReport());
    const sound = new Set(
      before.statements.flatMap((each) => (before.faulty.has(each) ? [] : each.place)),
    );
    for (const statement of merged) statement.inherited ||= sound.has(statement.place);
  }

  // Without dice the game is not known, as when `based on` is misspelt, so no line is held against it.
  const checked = check(merged, dice, mentioned.dice ? report : newReport());
  const { rules, statements } = checked;
  checkConflicts(rules, statements, report, own.flat());
  if (hasErrors(problems)) return refused();

  return {
    rules,
    problems: problems.concat(review?.(checked) ?? []).sort(byPlace),
    toggles: TOGGLES.filter((toggle) => toggle in mentioned && mayBeOn(toggle, rules)),
  };
}

/** Each text goes on top of the one before, and the first on the built-in game `base`. Never throws. */
export const parseLayers = (texts: readonly string[], base?: string): Parsed => parse(texts, base);
