import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { view } from '../engine/index.ts';
import { parseRecord } from '../language/index.ts';
import { FARKLE, rulesOf } from '../language/testing/expect.ts';
import { replay } from './index.ts';

describe('replay', () => {
  const replayed = (text: string, rules = FARKLE) =>
    replay(rulesOf(rules), parseRecord(text).record!);

  it('refuses an illegal move with its line and reason, and keeps the game as far as it got', () => {
    const { state, problem } = replayed('players: Ann, Bob\nroll 1 2 3 4 6 6; keep 1\nbank\nend');
    assert.deepEqual([problem?.line, problem?.code], [3, 'meld']);
    assert.match(problem!.message, /500.*100/);
    assert.equal(view(state!).turnPoints, 100);
  });

  it("refuses a move under another player's name", () => {
    assert.equal(replayed('players: Zoë, Bob\nZOE\u0308: farkle; bob: farkle').problem, undefined);
    for (const move of ['farkle', 'join Cy']) {
      const { problem } = replayed(`players: Ann, Bob\nBob: ${move}`);
      assert.deepEqual([problem?.line, problem?.code], [2, 'wrong-player']);
    }
  });

  it('refuses players that the rules do not allow, at their line', () => {
    const { state, problem } = replayed('# hm\nplayers: Ann, ann');
    assert.deepEqual([state, problem?.line, problem?.code], [undefined, 2, 'same-name']);
  });

  it('finds a box however its quotes and dashes were typed', () =>
    assert.equal(
      replayed('players: A\nwrite 1 in al’s go–to.', "dice: 1; rolls: 1; box Al's Go-to: 1")
        .problem,
      undefined,
    ));

  it('shows both totals when they differ', () => {
    assert.equal(replayed('players: A, B\nwrite 500\ntotals: 500, 0').problem, undefined);
    const { state, problem } = replayed('players: A, B\nwrite 500\ntotals: 1200, 0');
    assert.deepEqual([problem?.line, problem?.code], [3, 'totals-differ']);
    assert.match(problem!.message, /1200, 0.*500, 0/);
    assert.ok(state);
  });
});
