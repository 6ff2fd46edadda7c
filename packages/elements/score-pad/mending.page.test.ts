import assert from 'node:assert/strict';
import { test } from 'node:test';
import { openPad } from './testing/pad.ts';

const farkle = 'game="farkle" players="Ann, Bob"';

test('undo and redo go through turns, corrections and a new game', async () => {
  const pad = await openPad(farkle);
  await pad.write(500, 600);
  await pad.change('Ann', 1);
  await pad.write(700);
  await pad.taps('Games', 'Rematch');
  const seen = [];
  for (const way of ['Undo', 'Undo', 'Undo', 'Redo', 'Redo', 'Redo', 'Undo']) {
    await pad.tap(way);
    seen.push(String(await pad.totals()));
  }
  assert.deepEqual(seen, ['700,600', '500,600', '500,0', '500,600', '700,600', '0,0', '700,600']);
  await pad.reload();
  assert.equal(Object.keys(await pad.stored()).length, 1);
  await pad.tap('Undo');
  assert.deepEqual([await pad.totals(), await pad.status()], [['700', '0'], 'Bob’s turn']);
});

test('the first game can be undone back to the set-up form, and redone', async () => {
  const pad = await openPad('game="pig"');
  await pad.setUp('Ann', 'Bob');
  await pad.tap('Undo');
  assert.deepEqual([await pad.is('setup'), await pad.stored()], [true, {}]);
  await pad.tap('Redo');
  assert.deepEqual(await pad.names(), ['Ann', 'Bob']);
});

test('a later turn that a correction makes illegal is named, and nothing is lost, even on reload', async () => {
  const pad = await openPad(farkle);
  await pad.write(500, 600, 300, 50, 1000);
  await pad.change('Ann', 1);
  await pad.write('farkle');
  assert.match(await pad.speech(), /“Ann: write 300” no longer fits\. You need 500/);
  await pad.reload();
  assert.match(await pad.notices(), /“Ann: write 300” no longer fits\. You need 500/);
  assert.deepEqual(await pad.texts('.waiting'), ['300', '50', '1,000']);
  await pad.write('farkle');
  assert.deepEqual([await pad.totals(), await pad.notices()], [['1,000', '650'], '']);
  await pad.taps('Undo', 'Adjust', 'Put Ann on the board');
  assert.deepEqual([await pad.totals(), await pad.status()], [['1,300', '650'], 'Bob’s turn']);
});

test('a correction that reaches the target asks about the knock, and one that undoes it names the knock', async () => {
  const pad = await openPad(farkle);
  await pad.write(1000, 600, 50);
  await pad.change('Ann', 1);
  await pad.write(10000);
  await pad.taps('Play on', 'Play on');
  assert.deepEqual([await pad.totals(), await pad.notices()], [['10,050', '600'], '']);
  await pad.tap(/^10,000.*Change: Ann, round 1$/);
  await pad.write(1000);
  assert.match(
    await pad.notices(),
    /“Ann: play on” no longer fits\. That question does not come up/,
  );
  assert.deepEqual(await pad.texts('.keypad'), []);
  await pad.taps('Remove it', 'Remove it');
  assert.deepEqual([await pad.totals(), await pad.status()], [['1,050', '600'], 'Bob’s turn']);
});

test('a correction that ends the game early keeps the later turns until they are removed', async () => {
  const pad = await openPad('game="pig" players="Ann, Bob"');
  await pad.write(10, 20, 30);
  await pad.change('Ann', 1);
  await pad.write(100);
  assert.deepEqual([await pad.status(), await pad.texts('.waiting')], ['Ann won!', ['20', '30']]);
  await pad.tap('Remove them all');
  assert.deepEqual([await pad.notices(), await pad.texts('.waiting')], ['', []]);
});

test('later turns stay with their players when one is removed', async () => {
  const pad = await openPad(farkle);
  await pad.write(500, 600, 700);
  await pad.change('Ann', 1);
  await pad.tap('Remove this entry');
  assert.match(await pad.notices(), /“Bob: write 600” no longer fits\. Ann’s turn/);
  await pad.write(900);
  assert.deepEqual(await pad.totals(), ['1,600', '600']);
});

test('a turn can be entered anew die by die, and cancelled half way', async () => {
  const pad = await openPad(farkle);
  await pad.write(500, 600);
  await pad.change('Ann', 1);
  assert.ok(await pad.is('editing'));
  await pad.tap('Tap in the dice instead');
  await pad.roll(1, 1, 1, 2, 3, 4);
  await pad.tap('Cancel');
  assert.deepEqual(await pad.totals(), ['500', '600']);
  await pad.change('Ann', 1);
  await pad.roll(1, 1, 1, 2, 3, 4);
  await pad.tap('Bank 1,000');
  assert.deepEqual([await pad.totals(), await pad.status()], [['1,000', '600'], 'Ann’s turn']);
});

test('two boxes of a full sheet can change places', async () => {
  const pad = await openPad(
    'rules="dice: 2; rolls: 1; box A: sum of 1s; box B: sum of 2s" players="Ann, Bob"',
  );
  for (const [box, points] of [
    ['A', 1],
    ['A', 2],
    ['B', 4],
    ['B', 0],
  ] as const)
    await pad.fill(box, points);
  await pad.change('Ann', 1);
  await pad.taps('Remove this entry', /Fill B$/, '2');
  assert.match(await pad.notices(), /“Ann: write 4 in B” no longer fits\. B is already filled/);
  await pad.fill('A', 0);
  assert.deepEqual(await pad.texts('tbody td'), ['0', '2', '2', '0']);
});

test('adjust takes no turn, works in the middle of one and after the end, and can be changed', async () => {
  const pad = await openPad('game="pig" players="Ann, Bob"');
  await pad.tap('Tap in the dice instead');
  await pad.roll(5);
  await pad.tap('Adjust');
  await (await pad.page.$('score-pad >>> select'))!.select('Bob');
  await pad.amount(40);
  await pad.taps('Add', 'Bank 5', 'Write the score instead');
  assert.deepEqual(await pad.totals(), ['5', '40']);
  await pad.tap(/^\+40/);
  await pad.amount(30);
  await pad.tap('Add');
  await pad.write(70);
  assert.equal(await pad.status(), 'Bob won!');
  await pad.taps('Adjust', '1', 'Take off');
  assert.deepEqual([await pad.totals(), await pad.status()], [['5', '99'], 'Ann’s turn']);
});

test('players are renamed, join and leave, and the right one keeps the turn', async () => {
  const pad = await openPad('game="pig" players="Ann, Bob, Cy"');
  await pad.write(10);
  await pad.tap('Players');
  await pad.type('Name of player 2', 'ann');
  await pad.page.keyboard.press('Enter');
  assert.match(await pad.text('.drawer .said'), /Two players are called/);
  await pad.type('Name of player 1', 'Annie');
  await pad.page.keyboard.press('Enter');
  await pad.type('New player', 'Di');
  await pad.taps('Join', 'Leave: Annie');
  assert.equal(await pad.status(), 'Bob’s turn');
  await pad.tap('Leave: Bob');
  assert.equal(await pad.status(), 'Cy’s turn');
  await pad.tap('Leave: Cy');
  assert.match(await pad.speech(), /needs at least 2 players/);
  await pad.write(3, 4);
  await pad.reload();
  assert.deepEqual(await pad.names(), ['Annie', 'Bob', 'Cy', 'Di']);
  assert.deepEqual([await pad.totals(), await pad.status()], [['', '', '3', '4'], 'Cy’s turn']);
  assert.equal(Object.keys(await pad.stored()).length, 1);
});

test('odd names stay text and survive a save, and one name twice is refused kindly', async () => {
  const names = ['<b>Al</b>', 'Zoë, Jr.', `O'Neil; "Bud"`, '李', 'roll', '# bots: 1', '$&'];
  const pad = await openPad('game="pig"');
  await pad.setUp('Al', 'al');
  assert.match(await pad.notices(), /Two players are called al\. Add an initial/);
  await pad.setUp(...names);
  await pad.write(1, 2, 3, 4, 5, 6, 7);
  await pad.reload();
  assert.deepEqual(await pad.names(), names);
  assert.deepEqual(await pad.totals(), [...'1234567']);
  assert.deepEqual(await pad.texts('b'), []);
});

test('a knock that is taken out is asked about again', async () => {
  const pad = await openPad(farkle);
  await pad.write(10000);
  await pad.tap('Knock');
  await pad.write(500);
  await pad.taps(/^knocked/, 'Remove this entry');
  assert.match(await pad.notices(), /Ann has a question to answer first/);
  await pad.tap('Play on');
  assert.deepEqual([await pad.notices(), await pad.totals()], ['', ['10,000', '500']]);
});

test('nobody joins or leaves while a correction is under way or waits', async () => {
  const pad = await openPad(farkle);
  await pad.write(500, 600, 300, 50);
  await pad.tap('Players');
  await pad.change('Ann', 1);
  await pad.type('New player', 'Cy');
  for (const turn of ['farkle', 700] as const) {
    await pad.tap('Join');
    assert.match(await pad.speech(), /Finish the correction first/);
    await pad.write(turn);
  }
  await pad.tap('Join');
  assert.deepEqual((await pad.texts('tbody td')).indexOf('joined'), 8);
});

test('one who leaves comes back with their total, by the button or by name', async () => {
  const pad = await openPad('game="midnight-weekend" players="Ann, Bob, Cy"');
  await pad.write(24, 10, 10);
  await pad.taps('Players', 'Leave: Ann');
  await pad.write(5, 5);
  await pad.taps('Come back: Ann', 'Leave: Ann');
  await pad.type('New player', 'ann');
  await pad.tap('Join');
  await pad.write(20, 6, 6);
  await pad.change('Ann', 1);
  await pad.write(23);
  await pad.reload();
  await pad.tap('End the game');
  assert.deepEqual([await pad.totals(), await pad.status()], [['43', '21', '21'], 'Ann won!']);
});

test('a score that the dice cannot give is questioned, and a name too long is refused', async () => {
  const pad = await openPad(farkle);
  await pad.amount(555);
  await pad.tap('Write');
  assert.match(await pad.speech(), /no turn can score 555/);
  await pad.amount(550);
  assert.deepEqual(await pad.texts('.anyway'), []);
  await pad.tap('Write');
  await pad.amount(555);
  await pad.taps('Write', 'Write 555 anyway');
  await pad.reload();
  assert.deepEqual(await pad.totals(), ['550', '555']);
  await pad.tap('Players');
  await pad.page.$eval(
    'score-pad >>> [placeholder="New player"]',
    (field) => (field.value = 'x'.repeat(2000)),
  );
  await pad.tap('Join');
  assert.match(await pad.speech(), /at most 200 characters/);
});
