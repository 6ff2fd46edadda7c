import manifest from '../../package.json' with { type: 'json' };
import { nearest } from '../authoring/index.ts';
import { readCall } from './call.ts';
import { InputError, UsageError, type Host, type Outcome } from './command.ts';
import { commands } from './commands.ts';
import { faultJson } from './fault.ts';
import { perhaps } from './format.ts';
import { helpOf, OVERVIEW, usageOf } from './help.ts';
import { report } from './report.ts';
import { harmless, harmlessJson } from './terminal.ts';

const helping = (help: string): Outcome => ({ json: { help }, text: [help] });

/** Runs one command line, and gives its exit status. */
export async function run(line: readonly string[], host: Host): Promise<0 | 1 | 2> {
  const answer = ({ json, text, painted, failed }: Outcome, output = host.stdout): 0 | 1 => {
    const said = text.filter(Boolean).join('\n\n').trimEnd();
    if (line.includes('--json')) host.stdout.write(`${harmlessJson(json)}\n`);
    else output.write(`${painted ? said : harmless(said)}\n`);
    return failed ? 1 : 0;
  };

  let [name, ...args] = line.slice(line[0] === '--json' ? 1 : 0);
  if (name === 'help' && args[0] && args[0] !== '--json') [name, args] = [args[0], ['--help']];
  let hint = OVERVIEW;
  try {
    const { version } = manifest;
    if (name === undefined) throw new UsageError('Say what to do.');
    if (['--version', '-v'].includes(name)) return answer({ json: { version }, text: [version] });
    if (['--help', '-h', 'help'].includes(name)) return answer(helping(OVERVIEW));
    if (!Object.hasOwn(commands, name)) {
      const near = nearest(name, Object.keys(commands));
      throw new UsageError(`There is no command "${name}".${perhaps(near)}`);
    }
    const { command } = await commands[name]!();
    hint = `${usageOf(name, command)}\nFor more, run: housedice ${name} --help`;
    const call = readCall(command, args, host);
    return answer(call ? command.run(call) : helping(helpOf(name, command)));
  } catch (error) {
    if (error instanceof InputError) {
      const json = { errors: error.faults.map(faultJson) };
      answer({ json, text: [report(error.faults, host.stderr)], painted: true }, host.stderr);
      return 1;
    }
    if (!(error instanceof UsageError)) throw error;
    const { message } = error;
    const errors = [faultJson({ file: '', severity: 'error', code: 'usage', message })];
    answer({ json: { errors }, text: [message, hint] }, host.stderr);
    return 2;
  }
}
