import assert from 'node:assert/strict';
import { test } from 'node:test';
import { missing, promised } from './record.ts';
import { surface } from './surface.ts';

const now = await surface();

test('every promise still holds', () => {
  const broken = missing(promised(), now);
  assert.ok(!broken.length, `Mend the code, not promises.txt. Broken:\n${broken.join('\n')}`);
});

test('all that is public is promised', () => {
  const added = missing(now, promised());
  assert.ok(!added.length, `If these are meant for good, npm run promise:\n${added.join('\n')}`);
});
