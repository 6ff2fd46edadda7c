import assert from 'node:assert/strict';
import { test } from 'node:test';
import { download, SCENES } from '../testing/downloads.ts';
import { built } from '../testing/pages.ts';
import size from './size.json' with { type: 'json' };

for (const [name, scene] of Object.entries(SCENES))
  test(`with the loader, within its budget: ${name}`, async () => {
    const { bytes, files } = await download(built('auto'), scene);
    const budget = size.auto[name];
    assert.ok(bytes > 0 && bytes <= budget, `${bytes} bytes gzipped, of ${budget}, in ${files}`);
  });
