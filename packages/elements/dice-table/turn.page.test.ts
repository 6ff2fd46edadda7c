import assert from 'node:assert/strict';
import { test } from 'node:test';
import { sit } from './testing/player.ts';

const table = (attributes: string, more = '') =>
  sit(`<dice-table id="t" ${attributes}></dice-table>${more}`, { motion: true });

test('kept dice show their worth, and a refused bank says why and changes nothing', async () => {
  const ann = await table('game="farkle" players="Ann, Bob"');
  await ann.roll(2, 4, 2, 4, 4, 5);
  await ann.tap(1);
  assert.match(await ann.text('message'), /The 2 does not score/);
  await ann.tap(2, 3, 4, 5, 6);
  assert.match(await ann.text('message'), /^full house 650 \+ a 5, 50 = 700\. Hot dice!/);
  await ann.tap(1, 3, 6);
  await ann.press('Bank 400');
  assert.equal(await ann.text('message'), 'You need 500 to get on the board; you have 400.');
  assert.equal((await ann.heard()).length, 1);
  await ann.tap(1, 3);
  await ann.press('Bank 650');
  assert.deepEqual(await ann.texts('[part=score]'), ['650', '0']);
  assert.deepEqual(
    (await ann.heard()).map(({ type, move, player }) => `${player} ${move?.type ?? type}`),
    ['Ann roll', 'Ann keep', 'Ann bank', 'Bob dice-turn'],
  );
});

test('two quick taps are two taps, and two quick presses of Roll are one roll', async () => {
  const ann = await table('game="yacht-sea" players="Ann"');
  await ann.load(1, 2, 3, 4, 6);
  await (await ann.page.$('>>> [part~=primary]'))!.click({ count: 2 });
  await ann.tick();
  assert.equal((await ann.heard()).length, 1);
  await ann.tap(1);
  await (await ann.page.$$('>>> [part~=die]'))[1].click({ count: 2 });
  assert.equal(await ann.dice(), '1* 2 3 4 6');
});

test('nothing gives a roll away while the dice tumble', async () => {
  const seen: string[] = [];
  for (const faces of [
    [4, 5, 6],
    [1, 1, 2],
  ]) {
    const ann = await table(
      'game="left-right-kitty" players="Ann, Bob, Cy"',
      '<score-pad for="t"></score-pad>',
    );
    await ann.load(...faces);
    await ann.press('Roll');
    assert.ok(await ann.is('rolling'));
    assert.ok(await ann.within((root) => root.getAnimations().length));
    assert.deepEqual(await ann.heard(), []);
    assert.ok((await ann.timers())[0] < 1000);
    seen.push(
      await ann.page.$$eval('dice-table, score-pad', (all) =>
        all.map((one) => one.shadowRoot!.innerHTML.replace(/<!--.*?-->/g, '')).join(),
      ),
    );
    await ann.tick();
    assert.equal(await ann.dice(), faces.join(' '));
  }
  assert.equal(seen[0], seen[1]);
});

test('a choice that is no choice is made for the player', async () => {
  const ann = await table('game="farkle" players="Ann, Bob"');
  await ann.roll(2, 3, 3, 4, 6, 1);
  assert.equal(await ann.dice(), '2 3 3 4 6 1*');
  assert.equal(await ann.spoken(), 'Ann rolled 2, 3, 3, 4, 6, 1. Ann kept a 1 for 100.');
  await ann.roll(2, 2, 3, 3, 4);
  assert.equal(await ann.text('message'), 'Farkle! Ann lost 100.');
  assert.equal(await ann.dice(), '1* 2 2 3 3 4');
});

test('each open box shows what it would score, and held dice can be let go', async () => {
  const ann = await table('game="yacht-sea" players="Ann, Bob"');
  await ann.roll(3, 1, 3, 3, 6);
  await ann.tap(1, 3, 4, 5);
  await ann.roll(2);
  await ann.tap(4);
  assert.equal(await ann.dice(), '3* 3* 3* 6 2');
  await ann.roll(2, 2);
  assert.match(
    (await ann.text('open')).replaceAll('would score ', ''),
    /^Ones 0 \| Twos 4 \| Threes 9 .* Full House 25 .* Chance 13$/,
  );
  await ann.press('Roll');
  assert.match(await ann.text('message'), /no rolls left/);
  await ann.press('Full House');
  assert.deepEqual(await ann.texts('[part=score]'), ['25', '0']);
  assert.doesNotMatch(await ann.text('box'), /Full House 25/);
  await (await ann.page.$('>>> select'))!.select('Ann');
  assert.match(await ann.text('box'), /Full House 25/);
});

test('a sheet whose dice are kept for good offers its boxes once all are picked', async () => {
  const ann = await table(
    'rules="dice: 2; keep: at least one die; box A: sum of 1s; box B: sum of all dice" players="Ann"',
  );
  await ann.roll(1, 5);
  await ann.tap(1, 2);
  await ann.press('B would score 6');
  assert.deepEqual(await ann.texts('[part=score]'), ['6']);
});

test('tokens slide, and a rival is chosen by name', async () => {
  const ann = await table(
    'game="left-right-kitty" rules="for each 1: take a token from a rival" players="Ann, Bob, <b>Cy</b>"',
  );
  await ann.load(6, 2, 1);
  await ann.press('Roll');
  const sliding = await ann.page.$eval('dice-table', async (host) => {
    tick();
    await host.updateComplete;
    return host.shadowRoot!.querySelector('[part~=kitty] [part=token]')!.getAnimations().length;
  });
  assert.equal(sliding, 1);
  assert.match(await ann.spoken(), /Take a token from whom\?$/);
  await ann.press('Take from <b>Cy</b>');
  assert.deepEqual(await ann.texts('[part=score]'), ['3', '3', '2', '1']);
});

test('insuring and piggybacking roll at once', async () => {
  const ann = await table('game="farkle" rules="insurance: on; piggyback: on" players="Ann, Bob"');
  await ann.roll(1, 2, 3, 4, 5, 6);
  await ann.tap(1, 2, 3, 4, 5, 6);
  await ann.load(1, 2, 2, 3, 3, 4);
  await ann.press('Insure 750');
  await ann.tick();
  await ann.press('Bank 850');
  assert.match(await ann.spoken(), /You may piggyback\.$/);
  await ann.load(5, 2, 2, 3, 3);
  await ann.press('Piggyback on 850');
  await ann.tick();
  assert.match(await ann.text('status'), /^Bob’s turn.*900/);
});

test('a bot plays move by move, and can be skipped', async () => {
  const ann = await table('game="midnight" players="Pip (bot), Dot (bot), Ann" seed="1"');
  assert.ok(await ann.is('bot-turn'));
  assert.ok((await ann.timers())[0] >= 500);
  await ann.tick(2);
  assert.equal((await ann.heard()).length, 1);
  await ann.tap(1);
  assert.equal(await ann.text('message'), 'Pip is playing.');
  await ann.press('Skip ahead');
  while (await ann.is('bot-turn')) await ann.tick();
  assert.match(await ann.spoken(), /^Pip rolled .* Dot’s turn\. Dot rolled .* Ann’s turn\.$/);
  assert.doesNotMatch(await ann.spoken(), /kept/);
  assert.match(await ann.text('log'), /Pip kept/);
});

test('the set-up form takes names, bots, a roll for first and the toggles', async () => {
  const ann = await table('game="farkle"');
  const { keyboard } = ann.page;
  assert.ok(await ann.is('setup'));
  await ann.press('Add a player');
  await keyboard.type('you');
  await ann.click('input', 'Player 3 is a bot');
  await ann.press('Start');
  assert.match(await ann.text('notice'), /Two players are called you/);
  await ann.click('input', 'Player 3');
  await keyboard.press('End');
  await keyboard.type('ng R2B');
  await ann.click('input', 'Roll for who');
  await ann.click('input', 'Greedy');
  await ann.load(2, 1, 5);
  await ann.press('Start');
  assert.deepEqual(await ann.texts('.name'), ['young R2B', 'You', 'Pip']);
  assert.match(await ann.spoken(), /You 2, Pip 1, and young R2B 5\. .* young R2B’s turn\.$/);
  assert.deepEqual(
    (await ann.texts('[part~=seat]')).map((seat) => /bot/.test(seat)),
    [false, false, true],
  );

  const ticked = () =>
    ann.within((root) =>
      [...root.querySelectorAll(':checked')].map((box) => box.ariaLabel!.slice(0, 8)),
    );
  await ann.press('Rules');
  assert.match(
    await ann.within((root) => root.querySelector('dice-rules')!.shadowRoot!.textContent),
    /in a row/,
  );
  await ann.press('Close');
  await ann.press('New game');
  assert.deepEqual(await ticked(), ['Player 3', 'Roll for', 'Greedy: ']);
});

test('toggles that the rules do not mention are not offered', async () => {
  const ann = await table('game="ten-thousand" rules="buck up: off"');
  assert.deepEqual(
    (await ann.texts('form > label')).map((label) => label.slice(0, 7)),
    ['Roll fo', 'Buck up'],
  );
});
