import assert from 'node:assert/strict';
import { test } from 'node:test';
import { parseLayers } from '../language/index.ts';
import { chance, writeRules } from '../language/testing/writer.ts';
import { sayAll } from '../wording/index.ts';
import { textOf } from '../wording/testing/card-text.ts';
import { Commentary, pageOf, pencilled, readSave, roundRowsOf, writeSave } from './index.ts';
import { keepGo, lasting } from './testing/keep-go.ts';
import { Pad } from './testing/pad.ts';
import { RealTable } from './testing/real-table.ts';

const UNWORDED = /undefined|NaN|null|\[object|[{}]/;
const GAMES = 40;
const GOES = 12;

function tryGame(text: string) {
  const { min, max = 3 } = parseLayers([text]).rules!.players;
  const names = ['Ann', 'Bob', 'Cy', 'Di'].slice(0, Math.max(min, Math.min(3, max)));
  const pad = new Pad(text, names.join(), undefined, 'off');
  const { rules, keeper } = pad;
  assert.doesNotMatch(textOf(rules), UNWORDED);

  const table = new RealTable(rules, names);
  for (let go = 0; go < GOES && !table.referee.position.view.over; go++) {
    keepGo(pad, table);
    assert.doesNotMatch(pad.said + pad.speech, UNWORDED);
  }
  assert.doesNotMatch(new Commentary(table.referee).log.join(), UNWORDED);

  const { view, marks } = pageOf(keeper.referee, Infinity);
  assert.equal(roundRowsOf(view, marks, 1, 0).flatMap((row) => row.marks).length, marks.length);
  assert.doesNotMatch(sayAll(marks.map((mark) => pencilled(mark, rules))), UNWORDED);
  const saved = readSave(writeSave(keeper.referee), rules).referee!;
  assert.equal(lasting(saved.position), lasting(table.referee.position));
}

test('a game written at random has a card and a log, and the pad keeps and saves its score', () => {
  for (let seed = 1; seed <= GAMES; seed++) {
    const text = writeRules(chance(seed), (longer) => !!parseLayers([longer]).rules, 16, 'general');
    try {
      tryGame(text);
    } catch (cause) {
      throw new Error(`Seed ${seed}:\n${text}`, { cause });
    }
  }
});
