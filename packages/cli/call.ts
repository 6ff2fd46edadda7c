import { parseArgs, type ParseArgsConfig } from 'node:util';
import { nearest } from '../authoring/index.ts';
import { UsageError, type Call, type Command, type Host } from './command.ts';
import { perhaps } from './format.ts';
import { optionsOf } from './help.ts';

/** Undefined if help is asked for. parseArgs only splits the line: its complaints are for programmers. */
export function readCall(command: Command, args: string[], host: Host): Call | undefined {
  const known: NonNullable<ParseArgsConfig['options']> = { help: { type: 'boolean', short: 'h' } };
  for (const [name, { value, short }] of Object.entries(optionsOf(command)))
    known[name] = { type: value ? 'string' : 'boolean', ...(short && { short }) };
  const line = parseArgs({ args, options: known, strict: false, tokens: true });
  if (line.values.help) return undefined;

  const options: Record<string, string> = {};
  for (const token of line.tokens) {
    if (token.kind !== 'option') continue;
    const { name, rawName: flag, value, inlineValue } = token;
    if (!Object.hasOwn(known, name)) {
      const near = nearest(name, Object.keys(known));
      throw new UsageError(`There is no option ${flag}.${perhaps(near && `--${near}`)}`);
    }
    const isSwitch = known[name]!.type === 'boolean';
    if (isSwitch && value !== undefined) throw new UsageError(`${flag} takes no value.`);
    if (!isSwitch && (!value || (!inlineValue && /^-\D/.test(value))))
      throw new UsageError(`${flag} needs a value after it.`);
    options[name] = value ?? flag;
  }
  const extra = line.positionals[command.args.split(' ').length];
  if (extra !== undefined && !command.args.endsWith('...'))
    throw new UsageError(`There is one argument too many: "${extra}".`);
  return { args: line.positionals, options, host };
}
