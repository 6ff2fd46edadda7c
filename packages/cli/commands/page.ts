import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { whyNotNewPlayers } from '../../engine/index.ts';
import { parsePlayers } from '../../language/index.ts';
import { refusal as reasonWords, say } from '../../wording/index.ts';
import { isOurPage, pageHtml } from '../../authoring/index.ts';
import { refusal, UsageError, type Command } from '../command.ts';
import { sameFile, textAt, writeBytes } from '../files.ts';
import { isPath, loadChecked, noMore } from '../load.ts';
import { harmless } from '../terminal.ts';
import { paging, usage } from '../wording.ts';

export const command: Command = {
  args: 'RULES',
  about:
    'Makes one web page that holds the rules and everything needed to play them. It works offline, as an attachment, or in a frame on a site that bars scripts.',
  options: {
    output: { value: 'FILE.html', short: 'o', needed: true, about: 'where to write the page' },
    players: { value: 'NAMES', about: 'skip the set-up form: --players "You, Grandma (bot)"' },
    full: { about: 'add the odds, and bots that play best (a larger page)' },
    force: { about: 'write over FILE even if it is not a House Dice page' },
  },
  json: '{ "file": "...", "bytes": 123 }',
  example: 'our-rules.txt -o game.html',
  run({ args: [name, ...extra], options: { output, players, full, force }, host }) {
    noMore(extra);
    if (name === undefined) throw new UsageError(usage.noRules);
    if (typeof output !== 'string') throw new UsageError(usage.noOutput);
    const { rules, toggles } = loadChecked(name);
    if (isPath(name) && sameFile(name, output)) throw refusal(output, 'same-file', paging.ownRules);
    const old = force ? '' : textAt(output);
    if (old !== '' && !isOurPage(old ?? '')) throw refusal(output, 'file-exists', paging.notOurs);
    const unfit = typeof players === 'string' && whyNotNewPlayers(rules, parsePlayers(players));
    if (unfit) throw refusal('--players', unfit.code, say(reasonWords(unfit, rules)));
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
