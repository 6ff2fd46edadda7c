import assert from 'node:assert/strict';
import { it } from 'node:test';
import type { Dice } from '../engine/index.ts';
import { finish, odds, questionsOf } from './index.ts';
import { rulesOf } from './testing/rules.ts';

const everyRoll = (sides: Dice, dice: number): Dice[] =>
  dice ? everyRoll(sides, dice - 1).flatMap((some) => sides.map((face) => [...some, face])) : [[]];

for (const text of [
  'based on: farkle',
  'based on: pig',
  'based on: left-right-kitty',
  'dice: 3; 1s = 100; pair on the first roll = 50; no score in 3 dice = 10; target: 500',
  'dice: 3; rolls: 2; box Run: run of 3 = 9; box Twins: pair = sum, or 1 3 5 = 4',
  'dice: 3; keep: at least one die; qualify: 1 and 4; score: sum of the other dice; rounds: 3',
])
  it(`counts as many rolls as the odds say, in "${text}"`, () => {
    const rules = rulesOf(text);
    for (const { asks, subject, by, counts } of questionsOf(rules, finish(odds(rules))))
      for (const dice of [1, 2, 3, 4].filter((size) => by[size])) {
        const rolls = everyRoll(rules.sides, dice);
        const { ways, of } = by[dice]!;
        assert.deepEqual(
          [rolls.filter(counts).length, rolls.length],
          [ways, of].map(Number),
          `${asks} ${subject}, ${dice}`,
        );
      }
  });
