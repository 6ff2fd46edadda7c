import assert from 'node:assert/strict';
import { test } from 'node:test';
import { during, finish, once, type Work } from './work.ts';

function* quarters(): Work<string> {
  yield* [0.25, 0.5, 0.75];
  return 'done';
}

test('a stretch of a job scales its progress', () => {
  const seen: number[] = [];
  assert.equal(
    finish(during(0.5, 1, quarters()), (done) => seen.push(done)),
    'done',
  );
  assert.deepEqual(seen, [0.625, 0.75, 0.875]);
});

test('work that one caller drops is taken up by the next, and is done once', () => {
  const [shared, key] = [once(quarters), {}];
  const dropped = shared(key);
  dropped.next();
  dropped.return('');
  assert.deepEqual([...shared(key)], [0.5, 0.75]);
  assert.deepEqual(shared(key).next(), { done: true, value: 'done' });
  assert.equal([...shared({})].length, 3);
});
