// What a reader of a page with the loader fetches, by a real browser's requests.
import type { KeyInput } from 'puppeteer-core';
import { builtIn } from '../../games/index.ts';
import { loaderSite } from './loader.ts';
import { serve, shows, visit } from './pages.ts';

interface Scene {
  readonly body: string;
  /** Something that is on show once the element has been drawn. */
  readonly drawn?: string;
  /** What is pressed after the first roll, to end the turn: keys, or else what a selector finds. */
  readonly turn?: readonly string[];
}

// By this seed, six dice show 4 1 1 6 1 3, and one die a 4.
const table = (attributes: string, rules = ''): string =>
  `<dice-table seed="8" ${attributes}>${rules}</dice-table>`;

const ROLL = 'dice-table >>> [part~=roll]';
const PEOPLE = 'players="Ann, Bob"';
const ONES = ['2', '3', '5', 'b'];

export const SCENES = {
  'nothing near': { body: `<div style="height: 4000px"></div>${table('game="farkle"')}` },
  'own rules': { body: table(PEOPLE, builtIn['farkle']), turn: ONES },
  'own rules with a when line': { body: table(PEOPLE, builtIn['pig']), turn: ['b'] },
  'farkle with a bot': { body: table('players="Ann, Bob (bot)"', 'based on: farkle'), turn: ONES },
  'sheet game': { body: table(`game="yatzy" ${PEOPLE}`), turn: ['button.box'] },
  'saved game': { body: table(`game="farkle" save="ours" ${PEOPLE}`), turn: ONES },
  'set-up form': { body: table('game="farkle"'), drawn: 'dice-table >>> form' },
  'score pad': { body: '<score-pad game="farkle"></score-pad>', drawn: 'score-pad >>> form' },
  'rule card': { body: '<dice-rules game="farkle"></dice-rules>', drawn: 'dice-rules >>> table' },
} satisfies Record<string, Scene>;

const HEARING = `<script>
  var heard = [];
  addEventListener('dice-move', ({ detail }) => heard.push(detail.player + ' ' + detail.move.type));
</script>`;

/** From the first request until the scene has been drawn, any turn played, and the network has gone quiet. */
export async function download(
  folder: string,
  { body, drawn, turn }: Scene,
): Promise<{ bytes: number; files: string[] }> {
  const site = await loaderSite(folder);
  const html = `<!doctype html><html lang="en">${HEARING}${site.tag}${body}`;
  const page = await visit(await serve({ '/': html }));
  const until = (test: string): Promise<unknown> => page.waitForFunction(test, { polling: 20 });
  if (drawn ?? turn) await shows(page, drawn ?? ROLL);
  if (turn) {
    await page.click(ROLL);
    await until('heard[0]');
    for (const press of turn)
      await (press[1]
        ? page.click(`dice-table >>> ${press}`)
        : page.keyboard.press(press as KeyInput));
    await until(`heard.some((move) => /Ann (bank|score)/.test(move))`);
    if (body.includes('(bot)')) await until(`heard.includes('Bob roll')`);
  }
  await page.waitForNetworkIdle({ idleTime: 300 });
  if (page.errors[0]) throw new Error(page.errors[0]);
  return { bytes: site.bytes, files: site.fetched };
}
