import { builtIn } from '../games/index.ts';
import type { Command, Option } from './command.ts';
import { wrap } from './terminal.ts';
import { aboutRules } from './wording.ts';

const COLUMNS = 80;

/** A command's own options, and `--json`. */
export const optionsOf = ({ options, json }: Command): Record<string, Option> => ({
  ...options,
  json: { about: `print ${json}` },
});

const withValue = (flag: string, { value }: Option): string => (value ? `${flag} ${value}` : flag);

/** The lead, and then the lines one below another. */
const hanging = (lead: string, lines: string): string =>
  lead + lines.replaceAll('\n', `\n${' '.repeat(lead.length)}`);

export function usageOf(name: string, command: Command): string {
  const lead = `Usage: housedice ${name} `;
  const flags = Object.entries(optionsOf(command)).map(([long, option]) => {
    const flag = withValue(option.short ? `-${option.short}` : `--${long}`, option);
    // An underscore holds a flag to its value while the line is broken.
    return (option.needed ? flag : `[${flag}]`).replace(' ', '_');
  });
  const lines = wrap([command.args, ...flags].join(' '), COLUMNS - lead.length);
  return hanging(lead, lines.replaceAll('_', ' '));
}

export function helpOf(name: string, command: Command): string {
  const rows = Object.entries(optionsOf(command)).map(([long, option]) => ({
    flag: withValue(`${option.short ? `-${option.short}, ` : ''}--${long}`, option),
    about: option.about,
  }));
  const indent = Math.max(...rows.map(({ flag }) => flag.length)) + 5;
  const options = rows.map(({ flag, about }) =>
    hanging(
      `  ${flag}`.padEnd(indent),
      about.replace(/.+/g, (line) => wrap(line, COLUMNS - indent)),
    ),
  );
  return [
    usageOf(name, command),
    wrap(command.about, COLUMNS),
    wrap(aboutRules(Object.keys(builtIn)), COLUMNS),
    options.join('\n'),
    `Example: housedice ${name} ${command.example}`,
  ].join('\n\n');
}
