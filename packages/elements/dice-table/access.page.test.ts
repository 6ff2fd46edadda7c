import assert from 'node:assert/strict';
import { readdirSync } from 'node:fs';
import { test } from 'node:test';
import { axeFindings, browserName, distUrl } from '../../tooling/testing/pages.ts';
import { sit } from './testing/player.ts';
import { showEveryState } from './testing/states.ts';

test('a game is played by keys alone, and focus is never lost', async () => {
  const ann = await sit(
    '<input aria-label="Search"><dice-table game="farkle" rules="target: 1000; last round: none" players="Ann, Bob"></dice-table>',
  );
  const { keyboard } = ann.page;
  assert.equal(await ann.page.evaluate('document.activeElement.localName'), 'body');
  await keyboard.type('r\tr');
  assert.equal(await ann.is('rolling'), false);

  await ann.page.focus('input');
  await keyboard.press('Tab');
  await ann.load(1, 3, 1, 1, 5, 2);
  await keyboard.press('R');
  await ann.tick();
  await keyboard.type('1345');
  await keyboard.type('5');
  assert.equal(await ann.spoken(), 'three 1s 1,000.');
  await keyboard.press('Tab');
  assert.equal(await ann.focused(), '1, die 1');
  assert.equal(await ann.within((root) => root.activeElement!.ariaPressed), 'true');
  await keyboard.press('b');
  assert.match(await ann.spoken(), /Ann banked 1,000\..* Knock .*\?$/);
  while ((await ann.focused()) !== 'Knock') await keyboard.press('Tab');
  await keyboard.press('Enter');
  assert.equal(await ann.focused(), 'Ann won!');
  await keyboard.press('Tab');
  await keyboard.press(' ');
  assert.equal(await ann.focused(), 'Roll 6 dice');
});

test('the rule card opens over the table, and gives focus back', async () => {
  const ann = await sit('<dice-table game="pig" players="Ann, Bob"></dice-table>');
  await ann.press('Rules');
  await ann.page.keyboard.press('r');
  assert.equal(await ann.is('rolling'), false);
  await ann.page.keyboard.press('Escape');
  assert.equal(await ann.focused(), 'Rules');
});

test('each action is announced once, after the dice settle, also when it repeats', async () => {
  const ann = await sit('<dice-table game="yatzy" players="Ann"></dice-table>');
  await ann.within((root) => {
    const told: string[] = (window.told = []);
    const region = root.querySelector('[role=status]')!;
    new MutationObserver(() => told.push(region.textContent)).observe(region, { childList: true });
  });
  await ann.roll(1, 2, 3, 4, 4);
  await ann.load(1, 2, 3, 4, 4);
  await ann.press('Roll');
  assert.equal(await ann.page.evaluate('told.length'), 1);
  // With reduced motion nothing moves, and the faces go blank instead.
  assert.deepEqual(
    await ann.within((root) => [
      root.getAnimations().length,
      root.querySelector('.die path')!.checkVisibility(),
    ]),
    [0, false],
  );
  await ann.tick();
  await ann.roll(6, 6, 6, 6, 6);
  await ann.press('Roll');
  await ann.press('Roll');
  assert.deepEqual(await ann.page.evaluate('told'), [
    'Ann rolled 1, 2, 3, 4, 4. Roll 1 of 3.',
    'Ann rolled 1, 2, 3, 4, 4. Roll 2 of 3.',
    'Ann rolled 6, 6, 6, 6, 6. Roll 3 of 3. Choose a box.',
    'There are no rolls left in this turn.',
    'There are no rolls left in this turn.',
  ]);
});

const themes = readdirSync(new URL('../themes', import.meta.url)).filter((name) =>
  name.endsWith('.css'),
);

for (const [look, dark] of [
  ['', false],
  ['', true],
  ...themes.map((name) => [name, false]),
] as const)
  test(`axe finds nothing in any state: ${look || (dark ? 'dark' : 'light')}`, async () => {
    // axe takes a page that states no background for a white one.
    const head = look
      ? `<link rel="stylesheet" href="${await distUrl(`themes/${look}`)}">`
      : '<style>html { background: Canvas }</style>';
    const all = await showEveryState({ head, dark });
    assert.deepEqual(await axeFindings(all.page), []);
    await all.press('Rules');
    assert.deepEqual(await axeFindings(all.page), []);
  });

test('every state fits in 280 px, with 44 px to press', async () => {
  const { page } = await showEveryState({ width: 280 });
  const faults = await page.$$eval('dice-table, dice-replay', (hosts) =>
    hosts.flatMap((host) =>
      [...host.shadowRoot!.querySelectorAll('.table *')].flatMap((one) => {
        const { left, right, width } = one.getBoundingClientRect();
        const small = one.matches('button') && Math.min(one.offsetWidth, one.offsetHeight) < 44;
        return width && (left < 0 || right > 280 || small) ? [one.outerHTML.slice(0, 80)] : [];
      }),
    ),
  );
  assert.deepEqual(faults, []);
});

test(
  'in forced colours a kept die still differs',
  { skip: browserName !== 'chromium' },
  async () => {
    const ann = await sit('<dice-table game="yatzy" players="Ann"></dice-table>');
    await (
      await ann.page.createCDPSession()
    ).send('Emulation.setEmulatedMedia', {
      features: [{ name: 'forced-colors', value: 'active' }],
    });
    await ann.roll(2, 2, 3, 4, 5);
    await ann.tap(1);
    assert.deepEqual(
      await ann.within((root) =>
        [...root.querySelectorAll('.die')]
          .slice(0, 2)
          .map((die) => [
            getComputedStyle(die).borderWidth,
            getComputedStyle(die, '::after').content,
          ]),
      ),
      [
        ['3px', '"✓"'],
        ['0px', 'none'],
      ],
    );
  },
);
