import { printRules } from '../../language/index.ts';
import type { Command } from '../command.ts';
import { help } from '../help.ts';
import { loadRules, noMore } from '../load.ts';
import { harmless } from '../terminal.ts';

export const command: Command = {
  help: help.print,
  run({ args: [name, ...extra] }) {
    noMore(extra);
    const text = printRules(loadRules(name));
    return { json: { text }, text: harmless(text) };
  },
};
