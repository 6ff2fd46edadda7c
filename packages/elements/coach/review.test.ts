import assert from 'node:assert/strict';
import { it } from 'node:test';
import { parseRecord } from '../../language/index.ts';
import { parseRules } from '../../authoring/index.ts';
import { Referee } from '../../referee/index.ts';
import { adviser, finish, odds } from '../../solver/index.ts';
import { hintFor } from './hint.ts';
import { review } from './review.ts';

function game(text: string, moves: string, bots: string[] = []) {
  const rules = parseRules(text).rules!;
  const { players, entries } = parseRecord(moves).record!;
  const referee = new Referee(rules, players, entries, bots);
  assert.equal(referee.snag, undefined);
  const best = adviser(rules, players.length);
  finish(best.improve());
  return { rules, best, referee };
}

const ONE_BOX = 'dice: 2; rolls: 2; box Sum: sum of all dice';

it('counts holding dice and rolling the rest as one decision', () => {
  const { best, referee } = game(ONE_BOX, 'players: Ann\nroll 6 1; keep 1; roll 2; score Sum');
  const { judged, costliest } = finish(review(best, referee));
  assert.equal(judged, 1);
  assert.deepEqual(costliest[0]!.advice.moves[0]!.move, { type: 'keep', faces: [6] });
  assert.ok(Math.abs(costliest[0]!.cost - 5) < 1e-5);
});

it('judges the box, where dice were held and then not rolled', () => {
  const { best, referee } = game(ONE_BOX, 'players: Ann\nroll 6 6; keep 6; score Sum');
  assert.deepEqual(finish(review(best, referee)), {
    judged: 1,
    best: 1,
    costliest: [],
  });
});

it('puts the costliest first, and leaves the bots out', () => {
  const { best, referee } = game(
    'based on: pig; target: 20',
    `players: Ann, Bot
    roll 6; keep 6; bank
    roll 2; keep 2; bank
    roll 6; keep 6; roll 6; keep 6; roll 6; keep 6; roll 1`,
    ['Bot'],
  );
  const { judged, costliest } = finish(review(best, referee));
  assert.equal(judged, 4);
  assert.deepEqual(
    costliest
      .map(({ position: { view }, chosen }) => [view.current, view.turnPoints, chosen.move])
      .sort(),
    [
      ['Ann', 18, 'roll'],
      ['Ann', 6, { type: 'bank' }],
    ],
  );
  assert.ok(costliest[0]!.cost >= costliest[1]!.cost);
});

it('gives the risk after the best keep, or after the dice picked out', () => {
  const { rules, best, referee } = game(
    'based on: plain-farkle; players: 1 or more',
    'players: Ann\nroll 1 5 2 3 4 4',
  );
  const chances = finish(odds(rules)).farkle;
  const hint = hintFor(best, chances, referee.position);
  assert.deepEqual(hint.advice!.moves[0]!.move, { type: 'keep', faces: [1] });
  assert.deepEqual([hint.then!.move, hint.risk!.dice, hint.risk!.chance.ways], ['roll', 5, 600n]);
  const picked = hintFor(best, chances, referee.position, { type: 'keep', faces: [5, 1] });
  assert.deepEqual([picked.picked!.move, picked.risk!.dice], [{ type: 'keep', faces: [1, 5] }, 4]);
});
