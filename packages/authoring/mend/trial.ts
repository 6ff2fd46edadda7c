import { parseLayers, type Problem } from '../../language/index.ts';

interface Edit {
  readonly span: Problem['span'];
  readonly text: string;
}

/** The part of `source` from `start` to `end`, with the edits made. */
export function edited(
  source: string,
  edits: readonly Edit[],
  start = 0,
  end = source.length,
): string {
  let done = start;
  let result = '';
  for (const { span, text } of [...edits].sort((a, b) => a.span.start - b.span.start)) {
    result += source.slice(done, span.start) + text;
    done = span.end;
  }
  return result + source.slice(done, end);
}

/**
 * Tries all the edits in the file at once, so that many cost no more than one, and gives for each
 * the error that falls within it, if any does. They are in order.
 */
export function tryEdits(source: string, edits: readonly Edit[]): (Problem | undefined)[] {
  const errors = parseLayers([edited(source, edits)]).problems.filter(
    ({ severity }) => severity === 'error',
  );
  const overLimit = errors.find(({ code }) => code === 'too-large' && errors.length === 1);
  let shift = 0;
  let next = 0;
  return edits.map(({ span, text }) => {
    const start = span.start + shift;
    shift += text.length - (span.end - span.start);
    while (errors[next] && (errors[next]!.span.start < start || isOfWholeFile(errors[next]!)))
      next++;
    const error = errors[next];
    return overLimit ?? (error && error.span.start < start + text.length ? error : undefined);
  });
}

/** What a file lacks is put at its first line, and is no fault of that line. */
export const isOfWholeFile = ({ code }: Problem): boolean =>
  /^no-(dice|end|roll-limit)$/.test(code);
