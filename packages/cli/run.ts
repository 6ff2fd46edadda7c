import { parseArgs, type ParseArgsConfig } from 'node:util';
import manifest from '../../package.json' with { type: 'json' };
import { nearest } from '../authoring/index.ts';
import { InputError, UsageError, type Call, type Command, type Host } from './command.ts';
import { commands } from './commands.ts';
import { faultJson, type Fault } from './fault.ts';
import { helpOf, optionsOf, usageOf } from './help.ts';
import { report } from './report.ts';
import { harmless, harmlessJson } from './terminal.ts';
import { overview, usage } from './wording.ts';

/** parseArgs only splits the line: its own complaints are written for programmers. */
function readCall(command: Command, args: readonly string[], host: Host): Call {
  const known: NonNullable<ParseArgsConfig['options']> = { help: { type: 'boolean', short: 'h' } };
  for (const [name, { value, short }] of Object.entries(optionsOf(command)))
    known[name] = { type: value ? 'string' : 'boolean', ...(short && { short }) };
  const { values, positionals, tokens } = parseArgs({
    args: [...args],
    options: known,
    strict: false,
    tokens: true,
  });
  for (const token of values.help ? [] : tokens) {
    if (token.kind !== 'option') continue;
    const type = Object.hasOwn(known, token.name) && known[token.name]?.type;
    if (!type) {
      throw new UsageError(
        usage.noSuchOption(token.rawName, nearest(token.name, Object.keys(known))),
      );
    }
    if (type === 'boolean' && token.value !== undefined) {
      throw new UsageError(usage.takesNoValue(token.rawName));
    }
    if (type === 'string' && (!token.value || (!token.inlineValue && /^-\D/.test(token.value)))) {
      throw new UsageError(usage.needsValue(token.rawName));
    }
  }
  return { args: positionals, options: values as Call['options'], host };
}

async function findCommand(name: string): Promise<Command> {
  if (Object.hasOwn(commands, name)) return (await commands[name]!()).command;
  throw new UsageError(usage.noSuchCommand(name, nearest(name, Object.keys(commands))));
}

/** Runs one command line, and gives its exit status. */
export async function run(line: readonly string[], host: Host): Promise<0 | 1 | 2> {
  const json = line.includes('--json');
  const answer = (data: object, text: string, output = host.stdout): void => {
    if (json) host.stdout.write(`${harmlessJson(data)}\n`);
    else output.write(`${text.trimEnd()}\n`);
  };
  const fail = (faults: readonly Fault[], text: string): void =>
    answer({ errors: faults.map(faultJson) }, text, host.stderr);

  let [name, ...args] = line.slice(line[0] === '--json' ? 1 : 0);
  if (name === 'help' && args[0] && args[0] !== '--json') [name, args] = [args[0], ['--help']];
  let command: Command | undefined;
  try {
    if (name === undefined) throw new UsageError(usage.noCommand);
    if (['--version', '-v'].includes(name)) {
      answer({ version: manifest.version }, manifest.version);
    } else if (['--help', '-h', 'help'].includes(name)) {
      answer({ help: overview() }, overview());
    } else {
      command = await findCommand(name);
      const call = readCall(command, args, host);
      const help = call.options.help && helpOf(name, command);
      const outcome = help ? { json: { help }, text: help } : await command.run(call);
      answer(outcome.json, outcome.text);
      if (outcome.failed) return 1;
    }
    return 0;
  } catch (error) {
    if (error instanceof InputError) {
      fail(error.faults, report(error.faults, host.stderr));
      return 1;
    }
    if (!(error instanceof UsageError)) throw error;
    const hint = command ? usage.hint(name!, usageOf(name!, command)) : overview();
    fail(
      [{ file: '', severity: 'error', code: 'usage', message: error.message }],
      `${harmless(error.message)}\n\n${hint}`,
    );
    return 2;
  }
}
