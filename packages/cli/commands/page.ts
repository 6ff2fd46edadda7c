import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { whyNotNewPlayers } from '../../engine/index.ts';
import { explain, parsePlayers } from '../../language/index.ts';
import { isOurPage, pageHtml } from '../../authoring/index.ts';
import { refusal, UsageError, type Command } from '../command.ts';
import { sameFile, textAt, writeBytes } from '../files.ts';
import { help } from '../help.ts';
import { isPath, loadChecked, noMore } from '../load.ts';
import { harmless } from '../terminal.ts';
import { paging, usage } from '../wording.ts';

export const command: Command = {
  help: help.page,
  options: {
    output: { type: 'string', short: 'o' },
    players: { type: 'string' },
    full: { type: 'boolean' },
    force: { type: 'boolean' },
  },
  run({ args: [name, ...extra], options: { output, players, full, force }, host }) {
    noMore(extra);
    if (name === undefined) throw new UsageError(usage.noRules);
    if (typeof output !== 'string') throw new UsageError(usage.noOutput);
    const { rules, toggles } = loadChecked(name);
    if (isPath(name) && sameFile(name, output)) throw refusal(output, 'same-file', paging.ownRules);
    const old = force ? '' : textAt(output);
    if (old !== '' && !isOurPage(old ?? '')) throw refusal(output, 'file-exists', paging.notOurs);
    const unfit = typeof players === 'string' && whyNotNewPlayers(rules, parsePlayers(players));
    if (unfit) throw refusal('--players', unfit.code, explain(unfit, rules));
    const script = join(host.dist, full ? 'housedice-full.js' : 'housedice.js');
    if (!existsSync(script)) throw refusal(script, 'no-script', paging.noScript);

    const page = Buffer.from(
      pageHtml(rules, readFileSync(script, 'utf8'), {
        players: typeof players === 'string' ? players : undefined,
        odds: full === true,
        toggles,
      }),
    );
    writeBytes(output, page);
    return {
      json: { file: output, bytes: page.length },
      text: harmless(paging.written(output, rules.name, page.length)),
    };
  },
};
