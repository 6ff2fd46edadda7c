import assert from 'node:assert/strict';
import { test } from 'node:test';
import { after, rulesOf } from '../engine/testing/games.ts';
import { refusal, say } from './index.ts';

test('a keep that does not score blames only dice that cannot, and says what can be kept', () => {
  const why = (game: string, roll: string, keep: string) => {
    const played = after(game, `roll ${roll}`);
    return say(refusal(played.refusal(`keep ${keep}`)!, played.state.program));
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

test('a reason’s fields are put into its sentence', () => {
  const reasons = {
    'Roll first.': { code: 'not-now', due: 'roll' },
    'This game has no boxes.': { code: 'not-in-game', move: 'score' },
    'There is 1 die to roll, not 2.': { code: 'dice-count', needed: 1, given: 2 },
    'These dice have no “1000”.': { code: 'no-such-face', face: 1000 },
    'Hold 6, then 5, before any other dice.': { code: 'hold-order', dice: [6, 5] },
    'Pig needs at least 2 players.': { code: 'too-few-players', limit: 2 },
    'This joker must go in Ones or Chance.': { code: 'joker-forced', boxes: ['Ones', 'Chance'] },
    'Insurance would pay too little to bank. You need 1,000 to bank; you have 750.': {
      code: 'uninsurable',
      because: { code: 'minimum', needed: 1000, points: 750 },
    },
  };
  const rules = rulesOf('pig');
  const said = Object.values(reasons).map((reason) => say(refusal(reason, rules)));
  assert.deepEqual(said, Object.keys(reasons));
});
