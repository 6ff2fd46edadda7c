import assert from 'node:assert/strict';
import { test } from 'node:test';
import { axeFindings } from '../tooling/testing/pages.ts';
import { atWorkshop, blankPageWith, FARKLE, pasted, press, says } from './testing/parent.ts';

test('from Farkle, by two loose house rules and their mends, to a turn in another site’s post', async () => {
  const parent = await atWorkshop({ width: 360, height: 740 });
  await parent.page.select('#start select', 'farkle');
  await parent.type('need 750 to get on the board\ntwo sets of three = 2,500\n');
  await parent.says('#verdict', /2 things to mend/);
  await parent.press('Change to meld: 750');
  await parent.press('Change to two triples');
  await parent.says('#verdict', /Ready to play/);
  await parent.press('Copy the embed code');
  await parent.says('#embed-news', /^Copied/);

  const post = await blankPageWith(await pasted(parent.page), parent.page);
  assert.notEqual(new URL(post.url()).origin, new URL(parent.page.url()).origin);
  const buttons = 'dice-table >>> button';
  await press(post, buttons, 'Start the game');
  await post.evaluate(`{ const faces = [6, 6, 6, 2, 2, 2];
    crypto.getRandomValues = (into) => into.fill((faces.shift() ?? 1) - 1); }`);
  await press(post, buttons, 'Roll');
  await says(post, 'dice-table >>> [part~=message]', /Tap/i);
  const dice = await post.$$('dice-table >>> [part~=die]');
  for (const die of dice.slice(0, 3)) await die.click();
  // In Farkle these 600 would get on the board, and all six dice would be worth 800.
  await press(post, buttons, 'Bank');
  await says(post, 'dice-table >>> [part~=mat]', /750/);
  for (const die of dice.slice(3)) await die.click();
  await press(post, buttons, 'Bank');
  await says(post, 'dice-table >>> [part~=seat] [part~=score]', /^2,500$/);
  await says(post, 'score-pad >>> table', /2,500/);
  assert.deepEqual([...parent.page.errors, ...post.errors], []);
});

test('a problem is underlined; two readings are two buttons; a mend can be undone', async () => {
  const parent = await atWorkshop();
  await parent.type('need 600 to stop\n');
  await parent.says('.cm-lintRange-error', /^need 600 to stop$/);
  await parent.says('#stale', /last rules that worked/);
  await parent.says('#problems', /I meant meld: 600 I meant minimum: 600/);
  await parent.press('I meant minimum');
  assert.equal(await parent.text(), `${FARKLE}minimum: 600\n`);
  await parent.says('dice-rules >>> [part=frame]', /600/);
  assert.equal(await parent.page.$('.cm-lintRange'), null);
  assert.equal(await parent.page.evaluate('document.activeElement.id'), 'undo');
  await parent.press('Undo');
  assert.equal(await parent.text(), `${FARKLE}need 600 to stop\n`);
});

test('a pasted scoring table is mended all at once, whatever its line ends', async () => {
  const parent = await atWorkshop();
  await parent.page.$eval('.cm-content', (content) => {
    const paste = new Event('paste', { bubbles: true, cancelable: true });
    const getData = () => 'play to 5000\v3 pairs - 750\u2028no meld\r\n';
    content.dispatchEvent(Object.assign(paste, { clipboardData: { getData } }));
  });
  await parent.says('#verdict', /3 things/);
  await parent.press('Make all 3 changes');
  assert.match(await parent.text(), /farkle\ntarget: 5,?000\n\w+ pairs = 750\nmeld: off\n$/);
});

test('an offer is taken only when it is chosen', async () => {
  const parent = await atWorkshop();
  const { page } = parent;
  await parent.type('hot');
  await parent.says('.cm-tooltip-autocomplete', /hot dice: forced/);
  assert.deepEqual(await axeFindings(page), []);
  await page.keyboard.press('Enter');
  assert.equal(await parent.text(), `${FARKLE}hot\n`);
  await parent.type('when you roll six 1s: w');
  await parent.says('.cm-tooltip-autocomplete', /^win the game$/);
  await page.click('.cm-tooltip-autocomplete li');
  assert.equal(await parent.text(), `${FARKLE}hot\nwhen you roll six 1s: win the game`);
  await parent.says('.cm-line:last-child .rule-left', /^when you roll six 1s$/);
});

test('a rule picked from the list takes the place of the one that it contradicts', async () => {
  const parent = await atWorkshop();
  await parent.type('Last round = none # ours');
  await parent.page.click('#ideas summary');
  await parent.page.click('#idea-list summary');
  await parent.press('last round: finish', '#ideas');
  await parent.press('target: 5,000', '#ideas');
  assert.equal(
    await parent.text(),
    `${FARKLE}last round: finish the round # ours\ntarget: 5,000\n`,
  );
});

test('every game and example opens, ready to play, with a table', async () => {
  const parent = await atWorkshop();
  const { page } = parent;
  await page.click('#tab-play');
  const choices = await page.$$eval('#start option', (all) => all.map((o) => [o.value, o.text]));
  assert.ok(choices.length >= 27);
  for (const [id, name] of choices) {
    await page.select('#start select', id!);
    await parent.says('#verdict', /Ready to play/);
    await parent.says('#trial >>> [part=title]', new RegExp(`${name}$`));
    await parent.says('#trial >>> [part~=primary]', /Roll/);
  }
  assert.equal(await page.evaluate('localStorage.length'), 1, 'looking around leaves no drafts');
  assert.deepEqual(page.errors, []);
});

test('a roll is scored by the rules as they stand, and can be kept as an example', async () => {
  const parent = await atWorkshop();
  const { page } = parent;
  const enter = async (dice: string) => {
    await parent.press('Clear');
    await page.type('#dice', dice);
  };
  await page.click('#tab-roll');
  for (const face of [4, 4, 4, 2, 2, 5]) await page.click(`[aria-label="Add a ${face}"]`);
  await parent.says('#worth', /^Worth 700 points$/);
  await parent.says('#roll table', /full house: 650 \+ 5s: 50/);
  await parent.type('full house: off\n');
  await parent.says('#worth', /^Worth 450 points$/);
  await parent.press('Add this as an example');
  assert.match(await parent.text(), /\nexample: 4 4 4 2 2 5 = 450\n$/);
  await enter('2266');
  await parent.says('#worth', /^Farkle/);
  await enter('1 7');
  await parent.says('#worth', /no “7”/);
  await enter('1111111');
  await parent.says('#worth', /7 dice, and this game has 6/);

  for (const [game, dice, worth] of [
    ['yacht-sea', '33355', /At best, 25/],
    ['midnight', '156666', /does not qualify/],
    ['left-center-right', 'l dot', /This happens/],
  ] as const) {
    await page.select('#start select', game);
    await enter(dice);
    await parent.says('#worth', worth);
    await (await page.$('#keep-example'))?.click();
    await parent.says('#verdict', /Ready to play/);
  }
});

test('what changed is measured against the base game, and follows the text', async () => {
  const parent = await atWorkshop();
  await parent.page.click('#tab-changes');
  await parent.says('#changes', /your rules are those of Farkle/);
  await parent.type('three pairs: off\ntarget: 2000\n');
  // Of 46,656 rolls, 1,080 do not score in Farkle, and 1,440 without three pairs.
  await parent.says('#figures', /Farkle with 6 dice 2\.3% 3\.1%▲ more likely/);
  await parent.says('#figures', /Rounds in a game ≈ [\d.]+ ≈ [\d.]+▼ \d+% shorter/);
  await parent.says('#figures', /Points in a turn [\d.]+ [\d.]+▼ \d+% fewer/);
  await parent.says('#changes', /Only in yours target: 2,000 ?Only in Farkle three pairs/);
  await parent.page.select('#changes select', 'plain-farkle');
  await parent.says('#figures', /Farkle with 6 dice 3\.1% 3\.1%the same/);
});

for (const dark of [false, true])
  test(`every tab is reached by keyboard, fits, and passes axe (${dark ? 'dark phone' : 'light desk'})`, async () => {
    const parent = await atWorkshop({ dark, width: dark ? 320 : 1200 });
    const { page } = parent;
    await parent.type('# ours\nplay to 5000\nneed 500 to stop\n');
    await parent.says('#verdict', /2 things/);
    await page.$$eval('main details:not([name]), #idea-list details:first-of-type', (all) =>
      all.forEach((details) => ((details as HTMLDetailsElement).open = true)),
    );
    await page.focus('#tab-card');
    for (const tab of ['play', 'roll', 'changes', 'theme', 'card']) {
      await page.keyboard.press('ArrowRight');
      await page.waitForSelector(`#${tab}:not([hidden]) > *`);
      assert.deepEqual(await axeFindings(page), [], tab);
      assert.ok(await page.evaluate('document.documentElement.scrollWidth <= innerWidth'), tab);
    }
  });

test('a double click mends one line, and deletes one draft', async () => {
  const parent = await atWorkshop({ hasty: true });
  const { page } = parent;
  await parent.type('target: 3000');
  await page.select('#start select', 'pig');
  await parent.type('tagret: 50\nnegative scores are ok\nrolls 4\n');
  await parent.says('#verdict', /3 things/);
  await page.click('#problems .mend', { count: 2 });
  await parent.says('#verdict', /2 things/);
  assert.equal((await page.$$('#problems .mend')).length, 2);
  await page.click('#discard', { count: 2 });
  assert.match(await parent.text(), /target: 3000/);
});
