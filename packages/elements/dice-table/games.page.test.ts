import assert from 'node:assert/strict';
import { test } from 'node:test';
import { view } from '../../engine/index.ts';
import { rulesOf } from '../../engine/testing/games.ts';
import { playToTheEnd, sit } from './testing/player.ts';

const GAMES = {
  farkle: 'Ann, Bob (bot)',
  'ten-thousand': 'Bob (bot), Ann',
  'yacht-sea': 'Ann, Bob (bot)',
  'left-right-kitty': 'Ann, Bob (bot), Cy',
  midnight: 'Ann, Bob',
  'midnight-pot': 'Bob (bot), Ann',
  'midnight-weekend': 'Ann, Bob (bot)',
};

for (const [game, players] of Object.entries(GAMES))
  test(`${game} is played to its end with the mouse, and again`, async () => {
    const table = await sit(
      `<dice-table game="${game}" players="${players}" seed="7"></dice-table>`,
    );
    const names = players.replace(' (bot)', '').split(', ');
    const atFirst = await table.text('seats');
    const state = await playToTheEnd(
      table,
      rulesOf(game),
      names,
      /bot/.test(players) ? ['Bob'] : [],
    );

    const heard = await table.heard();
    assert.deepEqual(
      heard.filter(({ type }) => type === 'dice-over'),
      [{ type: 'dice-over', winners: state.winners, view: view(state) }],
    );
    assert.ok(heard.some(({ type, player }) => type === 'dice-turn' && player === 'Ann'));
    assert.match(await table.text('result'), new RegExp(`^${state.winners![0]}.* (won|win)!`));
    assert.match(await table.text('winner'), new RegExp(`^${state.winners![0]}`));
    assert.match(await table.text('log'), /Ann rolled .* (won|win)!$/);
    assert.ok(await table.is('over'));
    assert.deepEqual(await table.timers(), []);

    await table.press('Play again');
    assert.equal(await table.text('seats'), atFirst);
    assert.deepEqual(table.page.errors, []);
  });
