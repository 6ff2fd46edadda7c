import assert from 'node:assert/strict';
import { beforeEach, afterEach, it, mock } from 'node:test';
import { Job } from './job.ts';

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
  new Job(counting(log, 'a', 15), () => log.push('!')).start();
  new Job(counting(log, 'b', 12), () => {}).start();
  const tasks = [];
  while (timers.size) {
    runTask();
    tasks.push(log.splice(0).join(''));
  }
  assert.deepEqual(tasks, ['aaaaaaaaaa', 'bbbbbbbbbb', 'aaaaa!', 'bb']);
});

it('stops at once, and takes the same work up where it stopped', () => {
  const log: string[] = [];
  const job = new Job(counting(log, 'a', 25), () => {}).start();
  runTask();
  job.stop();
  assert.equal(timers.size, 0);
  job.start();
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
  const job = new Job(failing(), () => log.push(job.state)).start();
  new Job(counting(log, 'b', 1), () => {}).start();
  while (timers.size) runTask();
  assert.deepEqual(log, ['oops', 'failed', 'b']);
});

it('tells of its progress a few times a second, and has its answer at the end', () => {
  function* answering() {
    yield* counting([], 'a', 600);
    return 'answer';
  }
  const told = [];
  const job = new Job(answering(), () => told.push(job.answer ?? job.progress.toFixed(1))).start();
  while (timers.size) runTask();
  assert.deepEqual(told, ['0.4', '0.8', 'answer']);
});
