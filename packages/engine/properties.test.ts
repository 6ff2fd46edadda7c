import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { parseLayers } from '../language/index.ts';
import { ruleFiles } from '../language/testing/samples.ts';
import { rulesOf } from './testing/games.ts';
import { playOut } from './testing/play-out.ts';

const HOUSE_RULES = {
  'farkle; target: 2000': [
    'meld: off',
    'minimum: 350',
    'greedy: on',
    'insurance: on',
    'buck up: on',
    'piggyback: on',
    'piggyback: once melded',
    'hot dice: forced',
    'hot dice: off',
    'rolls: 2',
    'dice: 5',
    'keep: all scoring dice',
    'no score in 6 dice = 500',
    'pair in 2 dice = 0',
    'negative totals: on',
    'knock: automatic',
    'last round: roll until ahead',
    'last round: one roll each',
    'last round: finish the round',
    'last round: until the lead holds',
    'last round: none',
    'stop only if turn points are a multiple of 100 or dice left are 0',
    'rounds: 3',
    'round starter: last winner',
    'round starter: next player',
    'when you farkle: lose 100',
    'when you roll four 2s: farkle',
    'when you get hot dice: gain 100 x times',
    'winner: lowest total',
    "when you land on a rival's total: they go back to their previous total",
    'tokens: 2; when you get hot dice: take a token from a rival',
    'tokens: 2; ante: 1',
  ],
  'plain-farkle; target: exactly 1000': [
    'meld: 300',
    'hot dice: forced',
    'piggyback: on',
    'keep: all scoring dice',
    'rolls: 3',
    'when you roll three 1s: gain 400',
    'last round: one turn each',
    'knock: optional',
  ],
  'midnight-pot': [
    'tied round: shared',
    'tied round: nobody wins',
    'rounds: 4',
    'ante: 4',
    'rolls: 2',
    'winner: last player with tokens',
    'keep: exactly one die',
    'keep: nothing',
    'keep: any dice; rolls: 3',
    'round winner: lowest score',
    'round starter: last winner',
    'when you fail to qualify: put a token in the kitty',
    'dice to roll: one per token',
    'when you finish with three of a kind: take a token from a rival and pass a token left',
  ],
  'left-right-kitty': [
    'for each 1: take a token from a rival',
    'winner: last player with tokens',
    'tokens: 1',
    'when you roll triple: take the kitty',
    'dice to roll: all',
    'dice: 5',
    'rounds: 6',
    'when you roll 1 2 3: win the game',
  ],
  'yacht-sea': [
    'joker: forced',
    'joker: off',
    'rolls: 1',
    'faces: 1 2 3 4 5 6 6 6 6 6 6 6',
    'target: 120',
    'round starter: next player',
    'when you finish with four of a kind: gain 5',
    'winner: lowest total',
    'column Down: top to bottom; column Twice: x 2 and first roll only',
    'when you roll three of a kind: cross out a box',
    'when you score in Chance: make each rival cross out a box and go again',
    'wild: 1',
  ],
  'plain-farkle; target: 1500; counter luck: 1 each turn': [
    'when you farkle: go again',
    'when you roll three 2s: go out',
    'when you roll three 3s: go out safe',
    'when you keep a 5: add 1 to luck and add 10 x luck to turn points',
    'when you bank, if dice left are 1: make a rival miss a turn',
    'when you roll two pairs: the roll does not count',
    'when your turn starts: ask for luck from 0 to 2',
    'you may tip, if turn points are more than 0: take 100 from turn points and gain 50',
    'roll only if turn points are less than 400 + luck',
    'keep only if dice kept are not 2',
    '1s = 100 x luck if round is more than 1',
    'three of a kind using kept dice = 200',
    'farkles: off',
    'wild: 6',
    'piggyback: on',
    'insurance: on',
    'die red: 1 2 3 4 5 6; die blue: 1 1 5 2 3 4; dice: 4 red, 2 blue',
    'die red: 1 2 3 4 5 6; die blue: 1 1 5 2 3 4; cup: 4 red, 3 blue; dice: 4',
    'tie: the tied play on',
    'tie: last to get there; last round: until the lead holds',
    'target: exactly 1000 + 100 x seat',
    'round length: until won; when you score, if round score is at least 500: win the round',
  ],
  'mexico; rounds: 6': [
    'tied round: the tied play again',
    'tied losers: play again',
    'tied round: shared',
    'tokens: 3; ante: 1',
    'when you score, if turn points are 1,000: win the round',
    'when you roll pair: make the next player miss a turn',
    'when you roll total of 7: go out',
    'when you win the round: make a rival take 1 from lives',
    'tie: most lives, then the tied play on',
    'winner: most lives',
    'keep: any dice; keep only if you do not have a 6',
    'dice to roll: 1 to lives',
    'qualify: 6',
  ],
  'skunk; counter nerve: 0': [
    'meld: 8',
    'rolls: 2',
    'target: 20',
    'when you bank, if round score is less than 6: go again',
    'when you roll total of 7, if seat is 1: miss a turn',
    'when you roll two 2s, if total is 0: go out',
    'when you bank: make a rival lose 1 and make the next player go out safe',
    'when your turn starts: ask for nerve from 5 to 9 + seat',
    'stop only if turn points are at least nerve',
    'roll only if turn points are less than 12',
    'tied round: the tied play again; when you lose the round: add 1 to nerve',
    'tie: the tied play on',
    'tokens: 2; ante: 1',
  ],
};

for (const [base, lines] of Object.entries(HOUSE_RULES)) {
  test(`pairs of house rules over ${base} play soundly`, () => {
    const over = (...some: string[]) => parseLayers([`based on: ${base}`, some.join('\n')]);
    for (const line of lines) assert.ok(over(line).rules, over(line).problems[0]?.message);
    const line = fc.constantFrom(...lines);
    fc.assert(
      fc.property(line, line, fc.nat(), fc.integer({ min: 1, max: 4 }), (a, b, seed, seats) => {
        const { rules } = over(a, b);
        fc.pre(!!rules);
        playOut(rules!, seed, seats);
      }),
      { seed: 1, numRuns: lines.length * 6 },
    );
  });
}

test('every built-in game and sample rule file plays soundly', () => {
  for (const name of Object.keys(ruleFiles)) playOut(rulesOf(name), 7, 3);
});
