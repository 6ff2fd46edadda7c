import { printRules } from '../../language/index.ts';
import type { Command } from '../command.ts';
import { loadRules } from '../load.ts';

export const command: Command = {
  args: 'RULES',
  about:
    'Writes the rules out in full, with "based on" worked out. Any two spellings of the same rules print alike.',
  json: '{ "text": "..." }',
  example: 'farkle > our-rules.txt',
  run({ args: [name] }) {
    const text = printRules(loadRules(name));
    return { json: { text }, text: [text] };
  },
};
