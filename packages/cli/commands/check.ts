import { applyMends, checkRules, plural, type Mend } from '../../authoring/index.ts';
import { sayAll } from '../../wording/index.ts';
import { InputError, UsageError, type Command, type Output } from '../command.ts';
import { errorsAmong, faultJson, faultsIn, warningsAmong, type Fault } from '../fault.ts';
import { writeText } from '../files.ts';
import { list } from '../format.ts';
import { NO_RULES, ruleSource } from '../load.ts';
import { report } from '../report.ts';
import { harmless, painter } from '../terminal.ts';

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
    if (mends.length) writeText(file, text);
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
  const change = ({ line, before, after }: Mend): string =>
    `${paint('red', harmless(`  ${line} - ${before}`))}\n${paint('green', harmless(`  ${line} + ${after}`))}`;
  const tally = Object.entries({
    error: errorsAmong(faults),
    warning: warningsAmong(faults),
  }).flatMap(([noun, { length }]) => (length ? plural(length, noun) : []));
  const fixable = new Set(faults.flatMap((fault) => (fault.suggestion ? [fault.line] : []))).size;
  const verdict = sayAll([
    faults.length ? `${file}: ${list(tally)}.` : `${file}: ${game} is ready to play.`,
    faults.length && game && 'Warnings do not keep a game from starting.',
    fixable && `--fix would mend ${plural(fixable, 'line')}.`,
  ]);
  return [
    fixed.length && harmless(`${file}: mended ${plural(fixed.length, 'line')}.`),
    ...fixed.map(change),
    report(faults, output),
    faults.every(({ line }) => line) && harmless(verdict),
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
    if (!args.length) throw new UsageError(NO_RULES);
    const checked = args.map((file) => check(file, !!fix));
    const faults = checked.flatMap(({ faults }) => faults);
    const eventful = checked.some(({ faults, fixed }) => faults.length + fixed.length);
    return {
      json: {
        errors: errorsAmong(faults).map(faultJson),
        warnings: warningsAmong(faults).map(faultJson),
        fixed:
          fix && checked.flatMap(({ file, fixed }) => fixed.map((mend) => ({ file, ...mend }))),
      },
      text: [checked.map((one) => describe(one, host.stdout)).join(eventful ? '\n\n' : '\n')],
      painted: true,
      failed: errorsAmong(faults).length > 0,
    };
  },
};
