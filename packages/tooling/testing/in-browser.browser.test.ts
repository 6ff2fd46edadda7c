import { expect, fixture } from '@open-wc/testing';
import { axeFindings, fakeTimers, media, tap, viewport } from './in-browser.ts';

const { setTimeout: real } = window;
const holds = (query: string) => matchMedia(`(${query})`).matches;
const seen = () =>
  ['width: 320px', 'prefers-color-scheme: dark', 'prefers-reduced-motion: reduce'].map(holds);

it('runs fake timers in order, and only when they are due', async () => {
  const clock = fakeTimers();
  const ran: number[] = [];
  for (const delay of [30, 10, 20]) setTimeout(() => ran.push(delay), delay);
  clearTimeout(setTimeout(() => ran.push(0)));
  await clock.tick(20);
  expect(ran).to.eql([10, 20]);
  await clock.until(() => ran.length === 3);
});

it('has axe find a fault, though the timers are fake', async () => {
  fakeTimers();
  const [finding] = await axeFindings(await fixture('<p><button></button></p>'));
  expect(finding).to.match(/^button-name/);
});

it('taps as a hand does', async () => {
  const button = await fixture('<button>Roll</button>');
  await tap(button);
  expect(document.activeElement === button).to.be.true;
});

it('changes the window and the visitor', async () => {
  await viewport(320);
  await media({ dark: true, still: true });
  expect(seen()).to.eql([true, true, true]);
});

it('has put everything back', () => {
  expect([...seen(), window.setTimeout !== real]).to.eql([false, false, false, false]);
});
