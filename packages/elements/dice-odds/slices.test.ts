import assert from 'node:assert/strict';
import { beforeEach, afterEach, it, mock } from 'node:test';
import { inSlices } from './slices.ts';

let now = 0;
let timers: Map<number, () => void>;

// Each step of the work takes a millisecond on this clock, and a task runs only when told to.
beforeEach(() => {
  let id = 0;
  timers = new Map();
  mock.method(performance, 'now', () => now);
  mock.method(globalThis, 'setTimeout', (task: () => void) => timers.set(++id, task) && id);
  mock.method(globalThis, 'clearTimeout', (timer: number) => timers.delete(timer));
});
afterEach(() => mock.restoreAll());

function runTask() {
  const [[id, task]] = timers;
  timers.delete(id);
  task();
}

function* counting(log: string[], name: string, steps: number) {
  for (let step = 0; step < steps; step++) {
    now++;
    log.push(name);
    yield step / steps;
  }
}

it('takes turns among jobs, one slice to a task, and leaves no timer', () => {
  const log: string[] = [];
  inSlices(counting(log, 'a', 15), { done: () => log.push('!') });
  inSlices(counting(log, 'b', 12));
  const tasks = [];
  while (timers.size) {
    runTask();
    tasks.push(log.splice(0).join(''));
  }
  assert.deepEqual(tasks, ['aaaaaaaaaa', 'bbbbbbbbbb', 'aaaaa!', 'bb']);
});

it('stops at once, and takes the same work up where it stopped', () => {
  const log: string[] = [];
  const work = counting(log, 'a', 25);
  const stop = inSlices(work);
  runTask();
  stop();
  assert.equal(timers.size, 0);
  inSlices(work);
  while (timers.size) runTask();
  assert.equal(log.length, 25);
});

it('reports work that throws, and goes on with the rest', () => {
  const log: string[] = [];
  Object.assign(globalThis, { reportError: (error: Error) => log.push(error.message) });
  function* failing() {
    yield 0;
    throw new Error('oops');
  }
  inSlices(failing(), { done: (failed) => log.push(`failed: ${failed}`) });
  inSlices(counting(log, 'b', 1));
  while (timers.size) runTask();
  assert.deepEqual(log, ['oops', 'failed: true', 'b']);
});
