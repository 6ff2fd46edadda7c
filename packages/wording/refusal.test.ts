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

test('a refusal names its cause in the game that is being played', () => {
  const brains = ['house/brains.dice', 'roll red brain, red foot, red brain; keep brain brain'];
  const cases = [
    [
      'triple-yacht-sea',
      '',
      'write 5 in Ones',
      /which column: Ones \(Single\), Ones \(Double\), or/,
    ],
    ['triple-yacht-sea', '', 'write 50 in Full House (Double)', /before they are multiplied by 2/],
    ['yacht-sea', '', 'write 5 in Ones (Double)', /no box called “Ones \(Double\)”/],
    [...brains, 'roll red brain, red shot, green foot', /only 1 red die left in the cup/],
    [...brains, 'roll green brain, green shot, green foot', /must include 1 red\./],
    [...brains, 'roll brain brain shot', /which kind .* as in “red brain”/],
    ['house/sun-dice.dice', '', 'roll white sun, 2 3 4 5', /^No white die has a “sun”\.$/],
    ['house/sun-dice.dice', '', 'roll sun sun 2 3 4', /are 4 white and 1 black/],
    ['skunk', 'roll 3 4', 'keep 3 4', /^Nobody chooses dice/],
    ['skunk', 'roll 3 4', 'roll 3 4', /must first bank, or stay/],
    ['skunk', '', 'write 7', /^Everyone shares each roll/],
    ['mexico', 'roll 3 4', 'keep 3', /roll them all again, or stop/],
    ['mexico', '', 'adjust Ann life +1', /no counter called “life”\. Try lives\./],
    ['shut-the-box', 'roll 6 6', 'shut 12', /^There is no tile 12\.$/],
    ['shut-the-box', 'roll 3 3', 'shut 3 3', /^Tile 3 can be shut only once\.$/],
  ];
  for (const [game, moves, move, expected] of cases) {
    const played = after(game, moves);
    assert.match(say(refusal(played.refusal(move)!, played.state.program)), expected);
  }
});
