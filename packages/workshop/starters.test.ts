import assert from 'node:assert/strict';
import { test } from 'node:test';
import { parseRules } from '../authoring/index.ts';
import { whyNotNewPlayers } from '../engine/index.ts';
import { KINDS, shippedGames } from '../games/index.ts';
import { seatsIn } from '../referee/index.ts';
import { finish, simulate, usualPlayers } from '../solver/index.ts';
import { youAndBots } from './panels/panel.ts';
import { groups, starters } from './starters.ts';

test('every shipped game is listed once, under its kind', () => {
  assert.equal(new Set(starters.map(({ id }) => id)).size, starters.length);
  for (const { id, kind } of shippedGames()) {
    const group = groups.find((each) => each.starters.some((starter) => starter.id === id));
    assert.equal(group?.title, KINDS[kind].title, id);
  }
});

test('every start has no problem, and seats its trial players', () => {
  for (const { id, text } of starters) {
    const { rules, problems } = parseRules(text);
    assert.deepEqual(problems, [], id);
    assert.equal(whyNotNewPlayers(rules!, seatsIn(youAndBots(rules!)).players), undefined, id);
  }
});

test('bots play every blank start to its end, in a short game that any seat can win', () => {
  for (const { id, text } of groups[0]!.starters) {
    const rules = parseRules(text).rules!;
    const bots = Array(usualPlayers(rules)).fill('quick');
    const played = finish(simulate(rules, { games: 12, bots, seed: 1 }));
    assert.ok('wins' in played, id);
    assert.equal(played.unfinished, 0, id);
    assert.ok(
      played.meanRounds < 20 && played.wins.every(Boolean),
      `${id}: ${JSON.stringify(played)}`,
    );
  }
});
