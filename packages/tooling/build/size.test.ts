import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { gzipSync } from 'node:zlib';
import { built } from '../testing/built.ts';
import size from './size.json' with { type: 'json' };

test('housedice.js is within its budget (npm run size shows its parts)', () => {
  const { length } = gzipSync(readFileSync(join(built('scripts'), 'housedice.js')), { level: 9 });
  assert.ok(length <= size.budget, `${length} bytes gzipped, of ${size.budget}`);
});
