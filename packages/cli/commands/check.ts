import { applyMends, checkRules, type Mend } from '../../authoring/index.ts';
import { InputError, UsageError, type Command, type Output } from '../command.ts';
import { errorsAmong, faultJson, faultsIn, warningsAmong, type Fault } from '../fault.ts';
import { writeBytes } from '../files.ts';
import { ruleSource } from '../load.ts';
import { report } from '../report.ts';
import { harmless, painter } from '../terminal.ts';
import { checking, usage } from '../wording.ts';

interface Checked {
  readonly file: string;
  /** The game's name, if it can be played. */
  readonly game?: string;
  readonly faults: readonly Fault[];
  readonly fixed: readonly Mend[];
}

function check(file: string, fix: boolean): Checked {
  try {
    const source = ruleSource(file);
    const { text, mends } = fix ? applyMends(source) : { text: source, mends: [] };
    if (mends.length) writeBytes(file, Buffer.from(text));
    const { rules, problems } = checkRules(text);
    return { file, game: rules?.name, faults: faultsIn(file, text, problems), fixed: mends };
  } catch (error) {
    // One file that cannot be read does not keep the others from being checked.
    if (error instanceof InputError) return { file, faults: error.faults, fixed: [] };
    throw error;
  }
}

function describe({ file, game, faults, fixed }: Checked, output: Output): string {
  const paint = painter(output);
  const changes = fixed.map(({ line, before, after }) =>
    [
      paint('red', harmless(`  ${line} - ${before}`)),
      paint('green', harmless(`  ${line} + ${after}`)),
    ].join('\n'),
  );
  const fixable = new Set(faults.flatMap((fault) => (fault.suggestion ? [fault.line] : []))).size;
  const verdict = [
    faults.length
      ? checking.tally(file, errorsAmong(faults).length, warningsAmong(faults).length)
      : checking.fine(file, game!),
    faults.length && game !== undefined && checking.playable,
    fixable && checking.fixable(fixable),
  ];
  return [
    fixed.length && harmless(checking.mended(file, fixed.length)),
    ...changes,
    report(faults, output),
    faults.every(({ line }) => line) && harmless(verdict.filter(Boolean).join(' ')),
  ]
    .filter(Boolean)
    .join('\n\n');
}

export const command: Command = {
  args: 'RULES...',
  about:
    'Shows every mistake in the rules, with its line and, where the meaning is plain, the line to write instead. Warnings do not stop a game from being played.',
  options: { fix: { about: 'write the suggested lines into the file, which is saved as UTF-8' } },
  json: '{ "errors": [...], "warnings": [...] }',
  example: '--fix our-rules.txt',
  run({ args, options: { fix }, host }) {
    if (!args.length) throw new UsageError(usage.noRules);
    const checked = args.map((file) => check(file, fix === true));
    const faults = checked.flatMap(({ faults }) => faults);
    const eventful = checked.some(({ faults, fixed }) => faults.length + fixed.length);
    return {
      json: {
        errors: errorsAmong(faults).map(faultJson),
        warnings: warningsAmong(faults).map(faultJson),
        fixed:
          fix && checked.flatMap(({ file, fixed }) => fixed.map((mend) => ({ file, ...mend }))),
      },
      text: checked.map((one) => describe(one, host.stdout)).join(eventful ? '\n\n' : '\n'),
      failed: errorsAmong(faults).length > 0,
    };
  },
};
