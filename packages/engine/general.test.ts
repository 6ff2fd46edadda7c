// What the short records of cases.test.ts cannot show: the view, the prompt, events and fair dice.
import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { count, prompt, seededDice, throwDice } from './index.ts';
import { after } from './testing/games.ts';

const ONE_DIE = 'dice: 1; keep: nothing; score: sum; rounds: 9; counter luck: 0';
const ofType = ({ events }, type: string) => events.filter((event) => event.type === type);
const near = (share: number, wanted: number) =>
  assert.ok(Math.abs(share - wanted) < 0.015, `${share} is not near ${wanted}`);

describe('dice that differ', () => {
  const throws = (rules: string, moves = '') => {
    const { state } = after(rules, moves);
    const random = seededDice(1);
    return Array.from({ length: 10_000 }, () => throwDice(state, random));
  };

  it('fall as their weights say, in the order in which the sides were written', () => {
    const faces = throws(`${ONE_DIE}; faces: 3 1 2; weights: 6 3 1`).flatMap((roll) => roll.faces);
    near(count(faces, 3) / faces.length, 0.6);
    near(count(faces, 2) / faces.length, 0.1);
  });

  it('come from the cup as it then is, beside those not kept', () => {
    const rolls = throws(
      'house/brains.dice',
      'roll green brain, green brain, red foot; keep brain brain',
    );
    assert.ok(rolls.every(({ kinds }) => kinds![0] === 'red' && kinds!.length === 3));
    const drawn = rolls.flatMap(({ kinds }) => kinds!.slice(1));
    near(count(drawn, 'green') / drawn.length, 4 / 10);
    assert.ok(rolls.some(({ kinds }) => count(kinds!, 'red') === 3));
  });

  it('offer a keep for each choice of kinds, and keep their ids', () => {
    const rules = 'die red: 1 2; die blue: 1 2; dice: 2 red, 1 blue; 1s = 1; rounds: 1';
    const rolled = after(rules, 'roll red 1, red 2, blue 1');
    assert.deepEqual(rolled.keep!.choices.map(({ kinds }) => `${kinds}`).sort(), [
      'blue',
      'red',
      'red,blue',
    ]);
    const again = after(rules, 'roll red 1, red 2, blue 1; keep blue 1; roll 2 1');
    assert.deepEqual(
      again.dice.map(({ id, kind }) => `${id} ${kind}`),
      ['2 blue', '0 red', '1 red'],
    );
  });

  it('are left, by kind, for a piggyback', () => {
    const rules =
      'die red: 1 2; die blue: 1 3; dice: 1 red, 1 blue; 1s = 1; rounds: 2; piggyback: on';
    const game = after(rules, 'roll 1 3; keep 1; bank; piggyback');
    assert.deepEqual(game.roll.kinds, ['blue']);
    assert.equal(game.refusal('roll 2')?.code, 'wrong-kinds');
  });

  it('say what a wild one stood for', () => {
    const [keep] = ofType(
      after('based on: plain-farkle; wild: 6', 'roll 4 4 6 2 2 3; keep 4 4 6'),
      'keep',
    );
    assert.deepEqual([keep.points, keep.parts[0].wildAs], [400, [4]]);
  });
});

describe('a question', () => {
  it('lists every number to say or, of very many, both ends and some between', () => {
    const numbers = (most: number) =>
      prompt(after(`${ONE_DIE}; when you roll: ask for luck from 1 to ${most}`, 'roll 1').state)
        .moves;
    assert.deepEqual(
      numbers(3).map(({ value }) => value),
      [1, 2, 3],
    );
    const many = numbers(1e9);
    assert.deepEqual([many.length, many[0].value, many.at(-1).value], [201, 1, 1e9]);
  });

  it('gives the move back to the player whose turn it is', () => {
    const rules = `based on: pig; counter luck: 0; when you roll a 2: make the next player ask for luck from 1 to 2`;
    assert.equal(after(rules, 'roll 2').current, 'Bob');
    assert.equal(after(rules, 'roll 2; say 1').current, 'Ann');
  });
});

describe('a shared turn', () => {
  const standing = ({ players }) => players.flatMap(({ name, standing }) => (standing ? name : []));

  it('shows who is still standing, and tells each roll once', () => {
    const game = after('skunk', 'roll 3 4; stay; bank', 'Ann Bob Cy');
    assert.deepEqual(standing(game), ['Ann', 'Cy']);
    assert.deepEqual(game.players[0]!.standing, { turnPoints: 7, hasStayed: true });
    assert.equal(ofType(game, 'roll').length, 1);
  });

  it('goes on without the player who was to roll, and takes them back', () => {
    const left = after('skunk', 'leave Ann; roll 3 4; bank; stay', 'Ann Bob Cy');
    assert.deepEqual([left.totals, left.current], [[7, 0], 'Cy']);
    const back = after('skunk', 'leave Ann; rejoin Ann; roll 3 4', 'Ann Bob Cy');
    assert.deepEqual([standing(back), back.current], [['Ann', 'Bob', 'Cy'], 'Ann']);
  });
});

describe('a play-off', () => {
  const rules = `${ONE_DIE}; tied round: the tied play again; when you lose the round: add 1 to luck`;

  it('is told and shown, and the round is settled only after it', () => {
    const tied = after(rules, 'roll 5; roll 5; roll 1', 'Ann Bob Cy');
    assert.deepEqual(ofType(tied, 'play off')[0].players, ['Ann', 'Bob']);
    assert.deepEqual(
      [tied.playOff, tied.players.map(({ sitsOut }) => sitsOut)],
      ['winner', [false, false, true]],
    );
    assert.deepEqual(ofType(tied, 'round'), []);
    const [round] = ofType(
      after(rules, 'roll 5; roll 5; roll 1; roll 1; roll 2', 'Ann Bob Cy'),
      'round',
    );
    assert.deepEqual([round.winners, round.losers], [['Bob'], ['Cy']]);
  });

  it('is sat out by a newcomer, and cannot be called off', () => {
    const game = after(
      `${rules}`.replace('rounds: 9', 'rounds: until called'),
      'roll 1; roll 2; roll 5; roll 5; join Cy',
    );
    assert.equal(game.players[2]!.sitsOut, true);
    assert.equal(game.refusal('end')?.code, 'mid-round');
  });

  it('for the game has no target', () => {
    const race =
      'dice: 1; keep: nothing; score: sum; target: exactly 5; last round: finish the round; tie: the tied play on';
    const game = after(race, 'roll 5; roll 5; roll 2; roll 3');
    assert.deepEqual([game.totals, game.winners], [[7, 8], ['Bob']]);
  });
});

describe('a counter', () => {
  it('that would grow past exact numbers refuses the move', () => {
    const game = after(
      `${ONE_DIE}; when you roll: add luck x luck to luck`,
      'adjust Ann luck +100000000',
    );
    assert.equal(game.refusal('roll 1')?.code, 'too-large');
  });

  it('may share its name with one that a house rule needs', () => {
    const game = after('based on: farkle; counter melded: 1; shared counter knocks: 1', '');
    assert.equal(game.refusal('write 100')?.code, 'meld');
    assert.deepEqual([game.badges, game.counters], [[], { knocks: 1 }]);
  });

  it('is found at the end of a name of several words', () => {
    const rules = `${ONE_DIE}; counter old debt: 0`;
    const game = after(rules, 'join Ann Lee; adjust Ann Lee old debt -2; adjust "Ann" LUCK +1');
    assert.deepEqual(
      game.players.map(({ counters }) => Object.values(counters!)),
      [
        [1, 0],
        [0, 0],
        [0, -2],
      ],
    );
    assert.equal(game.refusal('adjust Ann lives +1')?.code, 'no-such-counter');
  });
});

it('a game that starts with every token in the kitty does not end at once', () => {
  const rules =
    'dice: 1; kitty: 5; winner: last player with tokens; when you roll a 1: take a token from the kitty; when you roll a 2: put a token in the kitty';
  assert.equal(after(rules, 'roll 3; roll 3').over, false);
  assert.deepEqual(after(rules, 'roll 3; roll 1').winners, ['Bob']);
});
