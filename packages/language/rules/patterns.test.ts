import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import fc from 'fast-check';
import { allRolls, leadingFace, matches, type Alternative } from '../../engine/index.ts';
import { assertRefused, assertSame, BARE, messageOf, rulesOf, worthOf } from '../testing/expect.ts';
import { canOccur, leadingFaces } from './possible.ts';

const paying = (...patterns: string[]) =>
  patterns.map((pattern) => `${pattern} = 7`) as [string, ...string[]];
const WORDS = `${BARE}; faces: 1 2 W dot A K`;

describe('patterns', () => {
  /** The canonical spelling first. */
  const spellings = [
    ['1s', "1's", '1', 'a 1', 'each 1', 'single 1', 'a single 1', 'ones', 'one 1', 'a one'],
    ['6s', 'sixes', "six's"],
    ['any die', 'one of a kind'],
    ['pair', 'a pair', 'one pair', 'two of a kind'],
    ['three of a kind', 'three-of-a-kind', 'triple', 'a triplet', '3 of a kind', '3-of-a-kind'],
    ['three 1s', "3 1's", '3 1s', 'three ones', '3 ones', 'three 1', '1 1 1', '1-1-1', '111'],
    ['two 2s', '2 2', '2-2', '2,2'],
    ['two pairs', '2 pair', 'a pair and a pair', 'pair + pair'],
    ['three pairs', '3 pair', 'two pairs with a pair'],
    ['two triples', 'two triplets', '3 of a kind and 3 of a kind'],
    ['full house', 'a full house', 'pair with three of a kind'],
    ['four of a kind and a pair', '4 of a kind with a pair', 'pair+4 of a kind'],
    ['three 1s and a pair', 'a pair with 1 1 1'],
    ['a 1 and a 5', '5 and 1', '1,5', '15', '5-1'],
    ['run of 4', '4 in a row', 'a run of four', 'four in a row'],
    ['straight', 'a straight', 'run of 6'],
    ['1 2 3 4 5', '1-2-3-4-5', '1,2,3,4,5', '1, 2, 3, 4, 5', '1 to 5', '12345', '5 4 3 2 1'],
    ['total of 13', 'a total of thirteen'],
    ['1s or 5s', '5 or 1', 'fives or ones or 1s'],
    ['pair in 2 dice', 'a pair in two dice'],
    ['pair in 6 dice on the first roll', 'pair on the first roll in six dice'],
    ['no score in 6 dice', 'no score in six dice'],
  ];
  for (const [name, ...others] of spellings)
    it(`read and print "${name}"`, () => {
      assertSame(BARE, ...paying(name!, ...others));
      assert.ok(rulesOf(`${BARE}; ${name} = 7`).lines.includes(`${name} = 7`));
    });

  it('read word faces, in any case', () => {
    assertSame(WORDS, ...paying('two Ws', "2 W's", 'two w', 'W W', 'w-w'));
    assertSame(WORDS, ...paying('dots', 'a single DOT', 'dot'));
    assert.equal(worthOf(`${WORDS}; A K W = 7`, 'K W A'), 7);
    assert.equal(worthOf(`${WORDS}; a 1 = 7`, '1'), 7);
  });

  it('read 12345 as dice only where no face has two digits', () => {
    assert.equal(worthOf(`${BARE}; 12 = 7`, '1 2'), 7);
    assert.equal(worthOf(`${BARE}; faces: 1 to 12; 12 = 7`, '12 1'), 7);
    assert.equal(worthOf(`${BARE}; faces: 1 to 12; 12 = 7`, '1 2'), 0);
    assertRefused(`${BARE}; faces: 1 to 12`, 'no-such-face', '123 = 7');
    assert.match(messageOf(`${BARE}; 100 = 1`), /no “100”/);
  });

  it('with two readings are refused, and both are given', () => {
    assertRefused(
      BARE,
      'two-readings',
      ...paying('3 1', '1 5', '1 1', '1-5', '1s and 5s', '6s or 3 1'),
    );
    assertRefused(WORDS, 'two-readings', ...paying('2 W', 'a K'), 'when you roll 2 1: farkle');
    assert.match(messageOf(`${BARE}; 3 1 = 7`), /“three 1s” or “3,1”/);
    assert.match(messageOf(`${BARE}; 1-5 = 7`), /“1 to 5” or “1 and 5”/);
  });

  it('that the language does not define are refused', () =>
    assertRefused(
      BARE,
      'not-understood',
      ...paying(
        ...['triple 1s', 'pair of 1s', 'three doubles', 'fullhouse', 'small straight', 'strait'],
        ...['1 2-3', '5 to 1', 'no score', 'exactly one 1', 'three 1s and 5s', '1s, 5s', 'Ws'],
      ),
    ));

  it('give "in N dice" and "on the first roll" to the nearest alternative', () => {
    const text = `${BARE}; 1s or 5s in 2 dice or 6s on the first roll = 7`;
    const rolls = ['1 2 3', '5 2 3', '5 2', '6 2', '6 2 2 3 3 4'];
    assert.deepEqual(
      rolls.map((roll) => worthOf(text, roll)),
      [7, 0, 7, 0, 7],
    );
  });

  it('are found within the dice, each group of a different face', () => {
    assert.equal(worthOf(`${BARE}; four of a kind = 7`, '2 2 2 2 2'), 7);
    assert.equal(worthOf(`${BARE}; full house = 7`, '2 2 2 2 2'), 0);
    assert.equal(worthOf(`${BARE}; two pairs = 7`, '2 2 2 2'), 0);
  });

  it('tell the dice of an event from how many times', () => {
    const { statements, lines } = rulesOf(`${BARE}; when you roll 1 2 3 4 or more times: gain 1`);
    assert.equal(lines[1], 'when you roll 1 2 3 4 or more times: gain 1');
    assert.equal(statements[1]!.left.fromTime, 4);
  });

  it('that the dice can never show are refused', () => {
    assertRefused(BARE, 'no-such-face', ...paying('7s', '1 2 0', '1s or three 9s'));
    assertRefused(
      BARE,
      'impossible',
      ...paying(
        ...['seven of a kind', 'four pairs', 'run of 7', 'total of 37', 'total of 0', '1 and 1'],
        ...['triple in 2 dice', 'pair in 7 dice', 'pair in 2 dice on the first roll', '0 pairs'],
      ),
    );
    assertRefused(`${BARE}; faces: 2 4 6`, 'impossible', ...paying('run of 2', 'total of 7'));
    assertRefused('dice: 3; rolls: 2', 'impossible', 'box A: total of 2 = 1');
  });

  it('are held possible, and given leading faces, just as a list of all rolls would have it', () => {
    const face = fc.constantFrom(1, 2, 3, 5, 'W');
    const group = fc.record(
      { size: fc.integer({ min: 1, max: 3 }), face },
      { requiredKeys: ['size'] },
    );
    const shapes = fc.oneof(
      fc.array(group, { minLength: 1, maxLength: 4 }).map((groups) => ({
        kind: 'groups',
        groups: groups.sort((a, b) => b.size - a.size),
      })),
      fc.integer({ min: 1, max: 5 }).map((length) => ({ kind: 'run', length })),
      fc.nat(21).map((total) => ({ kind: 'total', total })),
    ) as fc.Arbitrary<Alternative>;
    const sides = fc.uniqueArray(face, { minLength: 2 });
    fc.assert(
      fc.property(shapes, sides, (shape, faces) => {
        const rules = rulesOf(`dice: 4; rounds: 1; faces: ${faces.join(' ')}`);
        const found = allRolls(faces, 4).flatMap((dice) =>
          matches([shape], { dice, rolled: 4, first: true }),
        );
        assert.equal(canOccur(shape, rules, true), found.length > 0);
        if (found.length && shape.kind !== 'total')
          assert.deepEqual(
            new Set(leadingFaces(shape, rules)),
            new Set(found.map(({ dice }) => leadingFace(dice))),
          );
      }),
      { seed: 1, numRuns: 500 },
    );
  });
});
