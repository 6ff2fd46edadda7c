import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import fc from 'fast-check';
import { printRules } from '../index.ts';
import { assertRefused, assertSame, BARE, FARKLE, rulesOf, worthOf } from '../testing/expect.ts';

const pays = (amount: string, roll = '3 3 3 3 2 1') =>
  worthOf(`${BARE}; triple = 10 x face; four of a kind = 1000 + ${amount}`, roll) - 1000;

describe('amounts', () => {
  const values = {
    '2 + 3 x 4': 14,
    '(2 + 3) x 4': 20,
    '10 - 3 - 2': 5,
    '10 - (3 - face)': 10,
    '100 / 10 / 2': 5,
    '7 / 2': 3,
    '(0 - 7) / 2': -4,
    'face / 2 x 100': 100,
    '100 x face / 2': 150,
    'double face + 1': 7,
    'twice (face + 1)': 8,
    'half face x 100': 100,
    'half double face': 3,
    'double half face': 2,
    'face value': 3,
    sum: 12,
    'sum of all dice': 15,
    'sum of 2s': 2,
    'sum of threes': 12,
    'three of a kind': 30,
    'the 3 of a kind value': 30,
    '2x 3 of a kind': 60,
  };
  for (const [amount, value] of Object.entries(values))
    it(`work out "${amount}" as ${value}`, () => assert.equal(pays(amount), value));

  it('multiply by x, ×, * and times, in any order', () =>
    assertSame(
      BARE,
      'pair = 100 x face',
      ...['face x 100', '100×face', '100*face', 'face value times 100', 'double 50 x (face)'].map(
        (amount) => `pair = ${amount}`,
      ),
    ));

  it('add in any order', () =>
    assertSame(
      BARE,
      'pair = face + sum + 5',
      'pair = 2 + (sum + 3) + face',
      'pair = 5 - (0 - sum) + face',
    ));

  it('take "times" as a term where one is due', () =>
    assertSame(FARKLE, 'when you farkle: lose 5 x times', 'when you farkle: lose times times 5'));

  it('give a word face the worth 0', () =>
    assert.equal(worthOf(`${BARE}; faces: 4 W; W W 4 = 1 + face + sum`, 'W W 4'), 5));

  it('take the highest of the largest groups as the face', () =>
    assert.equal(worthOf(`${BARE}; two pairs and any die = face`, '2 2 4 4 6'), 4));

  it('leave the qualifying dice out of the other dice', () =>
    assert.equal(worthOf('based on: midnight', '1 4 4 1 2 3'), 10));

  it('take the line that names the face for "three of a kind"', () =>
    assert.equal(worthOf(FARKLE, '1 1 1 1'), 2000));

  it('refuse a line that is absent for a face that can occur', () => {
    assertRefused(BARE, 'absent-line', 'four of a kind = double three of a kind');
    assertRefused(`${BARE}; three 1s = 5`, 'absent-line', 'four of a kind = three of a kind');
    assert.equal(worthOf(`${BARE}; three 1s = 5; four 1s = 3 x three of a kind`, '1 1 1 1'), 15);
  });

  it('refuse a circle', () => {
    assertRefused(BARE, 'circle', 'pair = two of a kind + 1');
    assertRefused(
      FARKLE,
      'circle',
      'three of a kind = half four of a kind',
      'three 1s = double three of a kind',
    );
  });

  it('refuse a word that stands for nothing in its place', () => {
    assertRefused(
      FARKLE,
      'no-effect',
      '1s = times',
      'for each 1: gain times',
      '1s = sum of the other dice',
      'when you farkle: lose face',
    );
    assertRefused('based on: yatzy', 'no-effect', 'box Ones: three of a kind');
  });

  it('refuse what is not an amount', () =>
    assertRefused(
      FARKLE,
      'not-understood',
      ...[
        'double',
        'triple',
        'on',
        '+100',
        'x2',
        '100 each',
        '(1',
        '1)',
        '2 3',
        'triple the three of a kind',
      ].map((amount) => `four of a kind = ${amount}`),
    ));

  it('refuse to divide by 0', () =>
    assertRefused(BARE, 'divide-by-zero', '1s = 5 / 0', '1s = face / (2 - 2)'));

  it('keep their value when they are put in order, and print as they read', () => {
    type Worked = [text: string, value: number];
    const operators = {
      '+': (a: number, b: number) => a + b,
      '-': (a: number, b: number) => a - b,
      x: (a: number, b: number) => a * b,
    };
    const { amount } = fc.letrec<{ amount: Worked }>((inner) => ({
      amount: fc.oneof(
        { maxDepth: 4 },
        fc.constantFrom<Worked[]>(['0', 0], ['1', 1], ['7', 7], ['face', 3], ['sum', 6]),
        inner('amount').map(([text, value]): Worked => [`half ${text}`, Math.floor(value / 2)]),
        inner('amount').map(([text, value]): Worked => [`(${text} / face)`, Math.floor(value / 3)]),
        ...Object.entries(operators).map(([sign, work]) =>
          fc
            .tuple(inner('amount'), inner('amount'))
            .map(([a, b]): Worked => [`(${a[0]} ${sign} ${b[0]})`, work(a[1], b[1])]),
        ),
      ),
    }));
    fc.assert(
      fc.property(amount, ([text, value]) => {
        const game = `dice: 2; rounds: 1; two 3s = ${text}`;
        assert.equal(worthOf(game, '3 3') + 0, value + 0);
        assert.deepEqual(rulesOf(printRules(rulesOf(game))), rulesOf(game));
      }),
      { seed: 1, numRuns: 400 },
    );
  });
});
