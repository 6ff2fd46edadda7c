import assert from 'node:assert/strict';
import { join } from 'node:path';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { axeFindings, built, visit } from '../../tooling/testing/pages.ts';
import { file, folder, installedIn } from '../testing/session.ts';

const sheet = 'dice: 2; rolls: 2; box Pair: pair = sum';
const hostile = '</script><img src=x onerror="hacked=1"><!-- &lt <p>';

for (const [script, ...flags] of [['housedice.js'], ['housedice-full.js', '--full']]) {
  test(`a page with ${script} plays from a file, and its rule text stays text`, async () => {
    const housedice = installedIn(built('scripts'));
    const out = join(folder, `${script}.html`);
    const rules = file(`${sheet}\ngame: Zoë ${hostile}\nnote: ${hostile}`);
    await housedice('page', rules, '-o', out, '--players', 'Ann, <b>Bob</b>', ...flags);

    const page = await visit(pathToFileURL(out).href);
    await page.locator('dice-table >>> button::-p-text(Roll)').click();
    await page.waitForSelector('dice-table >>> button[aria-pressed]');
    assert.equal(await page.title(), `Zoë ${hostile}`);
    assert.deepEqual(
      await page.evaluate(
        `[window.hacked ?? 0, document.images.length, performance.getEntriesByType('resource').length]`,
      ),
      [0, 0, 0],
    );
    assert.deepEqual(page.errors, []);
    assert.deepEqual(await axeFindings(page), []);
  });
}
