import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { builtIn, examples } from '../../games/index.ts';
import { parseLayers } from '../../language/index.ts';
import { parseRules } from '../index.ts';
import { BARE, FARKLE, messageOf, problemsOf } from '../../language/testing/expect.ts';

describe('a line that others outbid', () => {
  it('is a warning that names the dice', () => {
    const { rules, problems } = parseRules('based on: plain-farkle\nfour of a kind = 1000');
    assert.ok(rules);
    assert.deepEqual(
      problems.map(({ severity, line, code }) => [severity, line, code]),
      [['warning', 2, 'outbid']],
    );
    assert.equal(
      problems[0]!.message,
      '“four of a kind = 1,000” does not always count, because other lines pay more: 1 1 1 1 pays 1,100 as three 1s + 1s, not 1,000.',
    );
  });

  it('never counts where it is outbid on all its dice', () => {
    assert.match(messageOf(`${FARKLE}; two 5s = 75`), /never counts.* 5 5 pays 100/);
    assert.match(messageOf(`${BARE}; any die = face; run of 3 = 5`), /never .* 1 2 3 .* and so on/);
    assert.match(
      messageOf(`${BARE}; any die = face; total of 30 = 5`),
      /never .* 6 6 6 6 6 pays 30/,
    );
  });

  it('never counts where another line names all its dice', () =>
    assert.match(
      messageOf(`${FARKLE}; 1 to 6 = 900`),
      /“straight = 1,500” never counts: for 1 2 3 4 5 6/,
    ));

  it('names dice that the other line does name', () => {
    const listed = [2, 3, 4, 5, 6].map((face) => `three ${face}s = ${face}50`).join('; ');
    assert.deepEqual(problemsOf(`${FARKLE}; ${listed}`), []);
    assert.match(
      messageOf(`dice: 6; rounds: 1; three of a kind = 100; three 1s = 900; ${listed}`),
      /for 1 1 1, “three 1s = 900” names/,
    );
  });

  it("is put at the family's own line when it is inherited", () =>
    assert.deepEqual(problemsOf('based on: plain-farkle\n5s = 200'), ['2 outbid']));

  it('is no warning for a draw, a named line that pays less, or a first-roll premium', () => {
    for (const line of ['two 5s = 100', 'three 6s = 50', 'three 2s on the first roll = 900'])
      assert.deepEqual(problemsOf(`based on: plain-farkle; ${line}`), [], line);
  });

  it('is found among ten dice of twenty faces', () =>
    assert.match(
      messageOf(`dice: 10; faces: 1 to 20; rounds: 1; any die = 10; total of 105 = 999
        ${Array(10).fill('any die').join(' and ')} = 5`),
      /1 2 3 4 5 6 7 8 9 10 pays 100/,
    ));
});

describe('a line that pays 0', () => {
  it('is a warning that names the dice and offers off', () => {
    assert.deepEqual(problemsOf(`${FARKLE}\nthree pairs = 0`), ['2 pays-nothing']);
    assert.match(messageOf(`${FARKLE}; three pairs = 0`), /1 1 2 2 3 3.*“three pairs: off”/);
    assert.deepEqual(problemsOf(`${BARE}; faces: 1 W\nWs = face`), ['2 pays-nothing']);
  });

  it('is as meant with "in N dice"', () =>
    assert.deepEqual(problemsOf(`${FARKLE}; pair in 2 dice = 0`), []));
});

describe('a "stop only if" line', () => {
  const warned = (condition: string) => problemsOf(`${FARKLE}\nstop only if ${condition}`);

  it('is warned of if it can never hold', () => {
    for (const condition of [
      'dice left are more than 5',
      'dice kept are 7',
      'turn points are 25',
      'turn points are from 510 to 540',
      'turn points are at most 450',
      'dice kept are 2 and dice left are 2',
      'turn points are at least 500 and turn points are less than 300',
      'dice left are 6 or dice kept are 0 and total is 0',
    ])
      assert.deepEqual(warned(condition), ['2 never-holds'], condition);
  });

  it('is warned of if it cannot hold beside an earlier one', () =>
    assert.deepEqual(warned('dice left are 2\nstop only if dice kept are 5'), ['3 never-holds']));

  it('is left alone if it can', () => {
    for (const condition of [
      'dice left are 5',
      'dice left are 0',
      'dice kept are 7 or turn points are 500',
      'turn points are not from 0 to 900 and turn points are at most 1000',
      'turn points are a multiple of 300 and new total is 1000',
    ])
      assert.deepEqual(warned(condition), [], condition);
  });
});

describe('where more than the dice decide', () => {
  const KINDS = 'die white: 1 2 3; die black: 1 2 sun; dice: 2 white, 1 black; rounds: 1';

  it('only dice that can be rolled are named', () => {
    assert.deepEqual(problemsOf(`${KINDS}; sun = 10; three of a kind = 10 x face`), []);
    assert.match(messageOf(`${KINDS}; 1s = 10; three of a kind = 10 x face`), /1 1 1 pays 30/);
  });

  it('nothing is said that a wild die, the rest of the roll or a condition could belie', () => {
    for (const lines of [
      'faces: 1 2 W; wild: W; Ws = 10; pair = 10 x face',
      '1s = 100 x number of 5s',
      '1s = 10 x sum of 5s',
      'faces: 9 J; value of J: 11; Js = face',
      'any die = 10; pair = 15; 1s = 1 if round is 1; 2s = round; 3s or 4s or 5s or 6s = seat',
    ])
      assert.deepEqual(problemsOf(`dice: 3; rounds: 1; ${lines}`), [], lines);
    const wild = messageOf('dice: 3; rounds: 1; wild: 6; 1s = 10; two 1s = 15');
    assert.match(wild, /does not always count/);
  });
});

describe('a counter', () => {
  it('is warned of if no line uses it', () =>
    assert.deepEqual(problemsOf(`${FARKLE}\ncounter lives: 3`), ['2 no-effect']));

  it('is left alone if any line reads it or changes it', () => {
    for (const use of [
      'when you farkle: take 1 from LIVES',
      'meld: 100 x lives',
      'tie: most lives',
    ])
      assert.deepEqual(problemsOf(`${FARKLE}; counter lives: 3; ${use}`), [], use);
  });
});

it('no shipped game has a warning', () => {
  for (const [name, text] of Object.entries({ ...builtIn, ...examples }))
    assert.deepEqual(parseRules(text).problems, [], name);
});

it('leaves these warnings out of parseLayers, and so out of the play script', () =>
  assert.deepEqual(parseLayers(['three pairs = 0; two 5s = 1'], 'farkle').problems, []));
