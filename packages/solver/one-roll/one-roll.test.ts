import assert from 'node:assert/strict';
import { test } from 'node:test';
import { finish, fraction, odds, type ByDice } from '../index.ts';
import { assertNear, position, rulesOf, solved } from '../testing/rules.ts';
import { riskNow } from './risk.ts';

const oddsOf = (source: string) => finish(odds(rulesOf(source)));
const fractions = (by: ByDice): string[] => Object.values(by).map(fraction);

/** A die as a list of equally likely sides. */
const die = (sides: string): string[] => sides.split(' ');
const showing = (faces: string[], face: string): number => faces.filter((f) => f === face).length;

/** The share of all the ordered throws of these dice that pass. */
function share([first, ...rest]: string[][], passes: (faces: string[]) => boolean): number {
  if (!first) return +passes([]);
  const each = first.map((side) => share(rest, (faces) => passes([side, ...faces])));
  return each.reduce((all, one) => all + one) / first.length;
}

/** The same, where so many more dice are first drawn from a cup, one by one. */
function drawing(
  cup: string[][],
  draws: number,
  passes: (faces: string[]) => boolean,
  sure: string[][] = [],
): number {
  if (!draws) return share(sure, passes);
  const each = cup.map((one, at) =>
    drawing(cup.toSpliced(at, 1), draws - 1, passes, [...sure, one]),
  );
  return each.reduce((all, one) => all + one) / cup.length;
}

const [GOLD, DULL] = [die('gem gem gem gem rock rock bat'), die('gem rock rock bat bat bat')];
const MINE = `die gold: gem gem rock bat; weights of gold: 3 1 2 1; die dull: gem rock rock bat bat bat
cup: 2 gold, 3 dull; dice: 3; gem = 10; three bats = 40; target: 200`;
const isBlank = (faces: string[]): boolean => !faces.includes('gem') && showing(faces, 'bat') < 3;

test('loaded dice have the odds of their weights', () => {
  const { farkle, lines, exact } = oddsOf(
    'dice: 3; weights: 6 1 6 1 6 1; 1s = 100; 5s = 50; three of a kind = 300; target: 1000',
  );
  // Of 21 equal chances, 9 are neither a 1 nor a 5. Three such dice still score if they are alike.
  assert.deepEqual(fractions(farkle), ['3/7', '9/49', '170/3087']);
  assertNear(farkle[3]!.value, (9 ** 3 - 6 ** 3 - 3) / 21 ** 3, 1e-15);
  const alike = lines.find(({ name }) => name === 'three of a kind')!.by[3]!;
  assertNear(alike.value, (3 * 6 ** 3 + 3) / 21 ** 3, 1e-15);
  assert.ok(exact && !farkle[3]!.atStart);
});

test('a set of kinds, with weights and a wild, has the odds of its throws', () => {
  const { farkle, lines } = oddsOf(`die plain: 1 to 6; die odd: 1 to 6; weights of odd: 4 1 4 1 4 1
die cursed: devil 2 3 4 5 6; dice: 2 plain, 1 odd, 1 cursed; wild: devil
1s = 100; three of a kind = 300; target: 1000`);
  const [plain, odd] = [die('1 2 3 4 5 6'), die('1 1 1 1 2 3 3 3 3 4 5 5 5 5 6')];
  const set = [plain, plain, odd, die('devil 2 3 4 5 6')];
  const trio = (faces: string[]): boolean =>
    plain.some((face) => showing(faces, face) + showing(faces, 'devil') >= 3);
  assert.deepEqual(Object.keys(farkle), ['4']);
  assertNear(
    lines.find(({ name }) => name === 'three of a kind')!.by[4]!.value,
    share(set, trio),
    1e-12,
  );
  const blank = share(set, (faces) => !faces.includes('1') && !trio(faces));
  assertNear(farkle[4]!.value, blank, 1e-12);
});

test('the pigs pig out as their weights say', () => {
  const { farkle, triggers } = oddsOf('house/pigs.dice');
  // Opposite sides, unless stacked; or else touching.
  assertNear(farkle[3]!.value, 2 * 0.3 * 0.35 * 0.999 + 0.79 * 0.009, 1e-15);
  assert.deepEqual(
    triggers.flatMap(({ by }) => fractions(by)),
    ['21/100', '9/1000', '1/1000'],
  );
});

test('a cup has the odds of every draw, for as long as it is full', () => {
  const { farkle } = oddsOf(MINE);
  assertNear(farkle[3]!.value, drawing([GOLD, GOLD, DULL, DULL, DULL], 3, isBlank), 1e-12);
  assert.ok(farkle[3]!.atStart);
  assert.deepEqual(fractions(oddsOf('house/brains.dice').farkle), ['94/3861']);
});

test('the risk of the roll at hand follows the cup, the dice left and the counters', () => {
  const mine = position(rulesOf(MINE), 'roll gold gem, dull rock, gold bat; keep gem');
  assertNear(riskNow(mine, 3)!.value, drawing([DULL, DULL], 1, isBlank, [DULL, GOLD]), 1e-12);

  const risk = (source: string, moves: string, dice: number): string =>
    fraction(riskNow(position(rulesOf(source), moves), dice)!);
  assert.equal(risk('house/pig-two-sixes-running.dice', 'roll 5; keep 5', 1), '1/6');
  assert.equal(risk('house/pig-two-sixes-running.dice', 'roll 6; keep 6', 1), '1/3');
  const twice = 'roll 1 2; stay; stay; roll 1 2';
  assert.equal(risk('house/bank.dice', twice, 2), '0');
  assert.equal(risk('house/bank.dice', `${twice}; stay; stay; roll 1 2`, 2), '1/6');
  const toTen =
    'dice: 1; any die = face; when you keep, if turn points are more than 10: farkle; rounds: 3';
  assert.equal(risk(toTen, 'roll 6; keep 6', 1), '1/3');
});

test('a named hand takes only the rolls that no hand before it does', () => {
  const { hands, farkle } = oddsOf('cee-lo');
  assert.deepEqual(
    hands.flatMap(({ by }) => fractions(by)),
    ['1/36', '1/36', '5/12', '1/36'],
  );
  assert.deepEqual(
    hands.map(({ counted }) => fraction(counted!)),
    ['1/18', '1/18', '5/6', '1/18'],
  );
  assert.deepEqual(farkle, {});
});

test('a line that waits on the game has its chance at the start, and that of its dice', () => {
  const [body, head] = oddsOf('beetle').triggers;
  assert.deepEqual([body!.by[1]!.atStart, body!.pattern], [undefined, undefined]);
  assert.deepEqual(
    [head!.by[1], fractions(head!.pattern!)],
    [{ ways: 0n, of: 6n, value: 0, atStart: true }, ['1/6']],
  );
  const { said, triggers } = oddsOf('house/knock-out.dice');
  assert.deepEqual([said, fractions(triggers[0]!.by)], [[{ counter: 'jinx', value: 6 }], ['5/36']]);
});

test('a game with no farkles has no odds of one, and tiles have those of each sum', () => {
  assert.deepEqual(oddsOf('dice: 2; rolls: 3; farkles: off; 1s = 10; rounds: 5').farkle, {});
  const { sums } = oddsOf('shut-the-box');
  assert.deepEqual(
    sums.map(({ by }) => Number(by[2]!.ways)),
    [0, 1, 2, 3, 4, 5, 6, 5, 4, 3, 2, 1],
  );
});

test('a turn of one roll is exact, for the best number of dice and with what its lines change', () => {
  const hog = solved(rulesOf('hog'), { goal: 'turn' });
  assertNear(hog.value, 5 * 4 * (5 / 6) ** 5, 1e-12);
  const pot = 'dice: 1; keep: nothing; tokens: 5; ante: 2; score: kitty + tokens; rounds: 3';
  const fed = solved(rulesOf(`${pot}; when you roll a 6: pass a token left`), { goal: 'turn' });
  assertNear(fed.value, 4 + 3 - 1 / 6, 1e-12);
  assert.ok(hog.exact && fed.exact);
});
