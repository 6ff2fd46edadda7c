import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { parseRules } from '../../authoring/index.ts';
import { parseLayers } from '../../language/index.ts';
import { starters } from '../starters.ts';
import { complete } from './completion.ts';

const textOf = (game: string) => starters.find(({ id }) => id === game)!.text;

/** What a line, typed at the end of a text, becomes with each offer. */
function completedIn(text: string, line: string, rules = parseRules(text).rules) {
  const found = complete(line, text + line, rules);
  return found?.offers.map(({ label }) => line.slice(0, found.from) + label) ?? [];
}

const completed = (line: string, game = 'farkle') => completedIn(textOf(game), line);

/** Each line has the one offer, whose rest stands after the bar. */
function offersOnly(game: string, ...lines: string[]) {
  for (const line of lines)
    assert.deepEqual(completed(line.split('|')[0]!, game), [line.replace('|', '')]);
}

describe('at the start of a line', () => {
  test('a setting’s values are offered', () =>
    assert.deepEqual(completed('hot dice: ').sort(), [
      'hot dice: forced',
      'hot dice: off',
      'hot dice: optional',
    ]));

  test('a rule is found by another word for it', () => {
    assert.ok(completed('get on the bo').includes('meld: 500'));
    assert.ok(completed('chips', 'left-right-kitty').includes('tokens: 5'));
    assert.ok(completed('doubles', 'chicago').includes('when you roll a pair: go again'));
  });

  test('only what suits the game is offered', () => {
    assert.ok(completed('mel').includes('meld: 500'));
    assert.deepEqual(completed('mel', 'left-right-kitty'), []);
    assert.ok(completed('col', 'yatzy').includes('column Down: top to bottom'));
    assert.ok(!completed('col').some((line) => line.startsWith('column')));
  });

  test('an event is offered by itself', () =>
    assert.ok(completed('when the g').includes('when the game ends')));

  test('names, notes, comments and finished lines are left alone', () => {
    for (const line of ['game: Our', 'note: a; mel', 'dice: 5 # mel', 'meld: 750', 'greedy: on'])
      assert.deepEqual(completed(line), [], line);
  });
});

describe('inside a line', () => {
  test('patterns, amounts, effects and games are offered where each is due', () => {
    offersOnly(
      'farkle',
      'when you roll ful|l house',
      'pair = 10 x fa|ce',
      'when you roll six 1s: win the g|ame',
      "when you land on a rival's total: gain 5 and th|ey go back to their previous total",
      'based on: ten|-thousand',
      '- dice: 5; piggyback: onc|e melded',
    );
    offersOnly('yatzy', 'box Big: str|aight');
    offersOnly('left-right-kitty', 'for each 1: take th|e kitty');
    assert.deepEqual(completed('when you farkle: th'), []);
  });

  test('so are terms, tests and the players whom an effect is for', () => {
    offersOnly(
      'farkle',
      'minimum: 50 x rol|ls made',
      'roll only if tu|rn points',
      'when you farkle, if total is 0 and you d|o not have',
      'when you farkle, if total is not at l|east',
      'pair = 100 if round is 1, else hi|ghest die',
      'when you farkle: make the le|ader',
      'when you farkle: make the leader mi|ss a turn',
      'when you farkle: make each rival whose se|at',
      'when you farkle: make each rival whose total is 0 ga|in 500',
      'you may rest: mi|ss a turn',
    );
    offersOnly('midnight-pot', "when you lose the round: give 2 tokens to the round's w|inner");
    offersOnly('shut-the-box', 'when you score: gain sum of o|pen tiles');
    assert.deepEqual(completed('when you score: gain sum of o', 'pig'), []);
  });

  test('and the game’s own counters, answers, boxes, kinds of die and faces', () => {
    offersOnly(
      'beetle',
      'when you roll a 1: add 2 to fe|elers',
      'when you roll a 1, if le|gs',
      'when you roll a 1: set legs to legs + ey|es',
      'tie: most ta|il',
    );
    offersOnly('craps', 'when you roll, if bet is wr|ong');
    offersOnly('yatzy', 'when you score in Cha|nce', 'when the game ends: gain box Cha|nce');
    offersOnly(
      'brains',
      'weights of y|ellow',
      'cup: 6 green, 2 r|ed',
      'for each br|ain',
      'when you roll shot and br|ain',
      'when you keep three sh|ots',
      'stop only if number of br|ains',
    );
    assert.deepEqual(completed('winner: most mar', 'craps'), []);
  });

  test('a name is known as soon as it is typed, in rules that have never worked', () => {
    const text = 'counter gold stars: 0\ndie red: sun moon\nnonsense\n';
    assert.deepEqual(completedIn(text, 'when you roll: add 1 to go'), [
      'when you roll: add 1 to gold stars',
    ]);
    assert.deepEqual(completedIn(text, 'wild: '), ['wild: sun', 'wild: moon']);
  });
});

describe('every offer makes a sound line', () => {
  // The offer goes in place of the bar.
  const LINES = {
    farkle: [
      'when you roll |: gain 5',
      'four of a kind = |',
      'when you roll three 2s: |',
      'when you farkle: |',
      'when the game ends: |',
      'when you farkle: make | gain 5',
      'when you farkle: make a rival |',
    ],
    mexico: ['when you lose the round: |', 'when your turn ends: |', 'hand Odd: 3,1 = |'],
    'midnight-pot': ['when you win the round: |', 'when you win the round: give a token to |'],
    'left-right-kitty': ['for each 1: |'],
    yatzy: ['when you score: |', 'box Extra: pair = |'],
    skunk: ['when you roll a 2: |'],
    brains: ['when you keep |: gain 1', 'for each |: gain 1', 'when you keep: |'],
  };
  for (const [game, lines] of Object.entries(LINES))
    test(`in ${game}`, () => {
      const errors = lines.flatMap((line) => {
        const [start = '', rest] = line.split('|');
        const whole = completed(start, game);
        assert.ok(whole.length > 2, line);
        return whole.flatMap((each) =>
          parseLayers([textOf(game), each + rest])
            .problems.filter(({ severity }) => severity === 'error')
            .map(({ message }) => message),
        );
      });
      assert.deepEqual(errors, []);
    });
});
