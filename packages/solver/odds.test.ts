import assert from 'node:assert/strict';
import { test } from 'node:test';
import { readRoll, type Dice } from '../engine/index.ts';
import { finish, fraction, odds } from './index.ts';
import { assertNear, rulesOf } from './testing/rules.ts';

const oddsOf = (source: string) => finish(odds(rulesOf(source)));

test('a farkle has its known fractions, and counts stay unreduced for teaching', () => {
  const { farkle, exact, lines } = oddsOf('farkle');
  assert.deepEqual(Object.values(farkle).map(fraction), [
    '2/3',
    '4/9',
    '5/18',
    '17/108',
    '25/324',
    '5/216',
  ]);
  assert.deepEqual([exact, farkle[2]], [true, { ways: 16n, of: 36n, value: 16 / 36 }]);
  const straight = lines.find(({ name }) => name === 'straight')!.by;
  assert.deepEqual([straight[5]!, straight[6]!].map(fraction), ['0', '5/324']);
});

test('farkles are those of the engine, throw by throw', () => {
  for (const source of [
    'house/big-pig.dice',
    'real/pig-2.dice',
    'dice: 4; faces: 1 1 2 W x; 1s = 5; two Ws = 9; no score in 3 dice = 1; two 2s on the first roll = 2; target: 50',
  ]) {
    const rules = rulesOf(source);
    const { farkle } = finish(odds(rules));
    let throws: Dice[] = [[]];
    for (let dice = 1; dice <= rules.dice; dice++) {
      throws = throws.flatMap((faces) => rules.sides.map((side) => [...faces, side]));
      const ways = throws.filter(
        (faces) => readRoll(rules, faces, dice === rules.dice).farkle,
      ).length;
      assert.deepEqual(
        [farkle[dice]!.ways, farkle[dice]!.of],
        [BigInt(ways), BigInt(throws.length)],
      );
    }
  }
});

test('boxes and qualifying have their odds in one roll and in a whole turn', () => {
  const { boxes, farkle } = oddsOf('yacht-sea');
  const { roll, turn } = boxes.find(({ name }) => name === 'Yacht•Sea')!;
  assert.deepEqual(
    [fraction(roll), fraction(turn!), boxes.length, farkle],
    ['1/1296', '347897/7558272', 6, {}],
  );
  const { qualify } = oddsOf('midnight');
  // Neither a 1 nor a 4 may be missing.
  assert.equal(qualify!.roll.ways, 6n ** 6n - 2n * 5n ** 6n + 4n ** 6n);
  // One 6 is sought with two dice, and a die must be kept: three tries in all.
  const small = oddsOf(
    'dice: 2; keep: at least one die; qualify: 6; score: sum of all dice; rounds: 1',
  );
  assert.equal(fraction(small.qualify!.turn!), `${216 - 125}/216`);
});

test('token lines have their odds by the number of dice', () => {
  const { triggers } = oddsOf('house/left-center-right.dice');
  assert.deepEqual(Object.values(triggers[0]!.by).map(fraction), ['1/6', '11/36', '91/216']);
});

test('too many rolls are sampled, and only those', () => {
  const { exact, farkle } = oddsOf('dice: 10; faces: 1 to 20; 1s = 100; target: 1000');
  assert.deepEqual([exact, farkle[3]!.error, fraction(farkle[2]!)], [false, undefined, '361/400']);
  assertNear(farkle[10]!.value, 0.95 ** 10, 2 * farkle[10]!.error!);
});
