import assert from 'node:assert/strict';
import { test } from 'node:test';
import { sayAll } from '../../wording/index.ts';
import { faultOf, rematch } from '../index.ts';
import { Pad, Storage } from '../testing/pad.ts';

/** A pad with two turns on it, and the key and text of its save. */
function begun() {
  const pad = new Pad().enter(12, 7);
  const [key, text] = [...pad.storage][0]!;
  return { pad, storage: pad.storage, key, text };
}

const totalsIn = (storage: Storage) =>
  [...storage.values()].map((save) => /totals: (.*)/.exec(save)![1]);

test('nothing is stored until a move is made, nor ever with `off`, which still keeps a tally', (t) => {
  t.mock.timers.enable({ apis: ['Date'], now: 1 });
  assert.equal(new Pad().storage.size, 0);
  const off = new Pad('based on: pig', 'Ann, Bob', new Storage(), 'off').enter(100);
  t.mock.timers.tick(1000);
  rematch(off.keeper);
  off.enter(100);
  assert.deepEqual([off.storage.size, off.saves.trouble], [0, undefined]);
  assert.deepEqual(off.tally, { Ann: 2, Bob: 0 });
});

test('a tab that missed a change overwrites nothing, and can go on with either game', () => {
  const { pad, storage } = begun();
  pad.reopened().enter(30);
  pad.enter(1);
  assert.deepEqual(totalsIn(storage), ['42, 7', '13, 7']);
  pad.saves.resume(pad.saves.beside!);
  assert.deepEqual([pad.totals, pad.saves.beside], [[42, 7], undefined]);
});

test('a move is kept though another tab, not having heard of it, writes over it', () => {
  const { pad, storage, key, text } = begun();
  pad.enter(5);
  const newValue = text
    .replace('totals: 12, 7', 'Ann: write 30\ntotals: 42, 7')
    .replace('revision: 2', 'revision: 3');
  storage.set(key, newValue);
  pad.saves.catchUp({ key, newValue });
  assert.deepEqual(totalsIn(storage), ['42, 7', '17, 7']);
  assert.ok(pad.saves.beside);
});

test('a correction goes on while another tab writes, and a turn that it has taken is not written twice', () => {
  const { pad } = begun();
  const otherWrites = (points: number) => {
    pad.reopened().enter(points);
    pad.saves.catchUp();
  };
  pad.change('Ann', 1).keeper.jot({ typed: '2' });
  otherWrites(5);
  assert.deepEqual([pad.totals, pad.keeper.draft.typed], [[17, 7], '2']);
  assert.deepEqual(pad.enter(24).totals, [29, 7]);
  pad.keeper.jot({ typed: '3' });
  otherWrites(9);
  assert.match(pad.speech, /changed in another tab/);
  assert.deepEqual([pad.keeper.interrupted, pad.keeper.draft.typed], [true, '']);
  pad.keeper.settle();
  assert.deepEqual(pad.enter(2).totals, [31, 16]);
});

test('after the rules are edited the older game is offered, and goes on under its own rules', () => {
  const { pad: first } = begun();
  assert.equal(first.reopened('based on: yatzy').saves.older, undefined);
  const pad = first.reopened('based on: pig; target: 15');
  pad.saves.resume(pad.saves.older!);
  const again = pad.enter(10).reopened();
  assert.deepEqual(
    [again.totals, again.view.current, again.saves.older],
    [[22, 7], 'Bob', undefined],
  );
});

for (const [error, trouble] of [
  ['QuotaExceededError', 'full'],
  ['SecurityError', 'blocked'],
]) {
  test(`${trouble} storage keeps the last save, and catches up once it can`, () => {
    const { pad, storage, key, text } = begun();
    storage.failing = error;
    pad.enter(3);
    assert.deepEqual([pad.saves.trouble, pad.totals, storage.get(key)], [trouble, [15, 7], text]);
    storage.failing = undefined;
    pad.enter(4);
    assert.deepEqual([pad.saves.trouble, totalsIn(storage)], [undefined, ['15, 11']]);
  });
}

const spoiled: Record<string, [(text: string) => string, RegExp]> = {
  garbled: [(text) => text.replace('write 7', 'wr\0te 7'), /damaged/],
  'cut short': [(text) => text.slice(0, text.indexOf('Bob: ')), /damaged/],
  'with broken rules': [(text) => text.replace('dice: 1', 'dice: many'), /damaged/],
  'from a later format': [
    (text) => `${text.replace('format: 1', 'format: 2')}warp 9\n`,
    /later version/,
  ],
  'whose totals differ': [
    (text) => text.replace('totals: 12', 'totals: 99'),
    /saved as 99 \/ 7, but .* 12 \/ 7/,
  ],
};

for (const [kind, [spoil, says]] of Object.entries(spoiled)) {
  test(`a save ${kind} is said, never overwritten, and stays among the earlier games`, () => {
    const { pad: first, storage, key, text } = begun();
    const bad = spoil(text);
    storage.set(key, bad);
    const pad = first.reopened();
    assert.match(sayAll(faultOf(pad.saves.faulty!.reading)), says);
    assert.equal(pad.saves.faulty!.text, bad);
    const again = pad.enter(5).reopened();
    assert.deepEqual(again.totals, pad.totals);
    rematch(again.keeper);
    again.keeper.step('undo');
    again.keeper.step('undo');
    assert.deepEqual([storage.get(key), again.saves.earlier()[0]!.text], [bad, bad]);
  });
}
