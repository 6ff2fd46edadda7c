import assert from 'node:assert/strict';
import { test } from 'node:test';
import { after } from '../engine/testing/games.ts';
import { refusal as explain, say } from './index.ts';

test('a keep that does not score blames only dice that cannot, and says what can be kept', () => {
  const why = (game: string, roll: string, keep: string) => {
    const { state, refusal } = after(game, `roll ${roll}`);
    return say(explain(refusal(`keep ${keep}`)!, state.rules));
  };
  assert.equal(
    why('farkle', '2 2 2 2 3 3', '2 2 2 2 3 3'),
    'That is not three pairs, whose groups must be of different faces. You can keep 2 2 2 3 3, or 2 2 2 2.',
  );
  assert.equal(
    why('plain-farkle', '2 2 2 2 3 4', '2 2 2 2'),
    'These dice do not all score together. You can keep 2 2 2.',
  );
  assert.equal(
    why('farkle', '2 2 2 3 4 6', '2 2'),
    '2 2 do not score without other dice. You can keep 2 2 2.',
  );
  assert.equal(
    why('farkle', '1 2 2 3 4 6', '1 3'),
    'The 3 does not score; keep only dice that do.',
  );
});
