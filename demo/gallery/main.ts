import type { Rules } from '../../packages/language/index.ts';
import { chosenGame, element, games } from '../games.ts';

const KINDS = {
  lines: 'press your luck',
  hand: 'build a hand',
  sheet: 'fill a sheet',
  none: 'pass the tokens',
};
const SEATS = ['You', 'Ace (bot)', 'Deuce (bot)'];

const part = (id: string): HTMLElement => document.getElementById(id)!;
const options = part('options') as HTMLFormElement;
const odds = part('odds') as HTMLDetailsElement;
const theme = document.head.appendChild(element('link', { rel: 'stylesheet' }));

const blurb = (rules: Rules): string =>
  `${rules.dice} ${rules.dice === 1 ? 'die' : 'dice'} · ${KINDS[rules.scoring.kind]}`;

function applyOptions(): void {
  const chosen = new FormData(options);
  for (const name of ['coach', 'practice']) part('table').toggleAttribute(name, chosen.has(name));
  if (chosen.get('theme')) theme.setAttribute('href', `../themes/${chosen.get('theme')}.css`);
  else theme.removeAttribute('href');
}

/** The odds are only worked out for readers who open them. */
function showOdds(): void {
  odds.querySelector('dice-odds')?.remove();
  if (odds.open) odds.append(element('dice-odds', { game: chosenGame().id }));
}

function showGame(): void {
  const { id, text, rules } = chosenGame();
  for (const link of part('games').querySelectorAll('a'))
    link.ariaCurrent = link.hash === `#${id}` ? 'page' : null;
  document.title = `${rules.name} · House Dice`;
  part('name').textContent = rules.name;
  part('text').textContent = text;
  const players = SEATS.slice(0, Math.max(2, rules.players.min)).join(', ');
  part('stage').replaceChildren(
    element('dice-table', { id: 'table', game: id, players, save: 'gallery' }),
    element('score-pad', { for: 'table' }),
  );
  applyOptions();
  showOdds();
}

part('games').append(
  ...games.map(({ id, rules }) =>
    element(
      'li',
      {},
      element('a', { href: `#${id}` }, rules.name, element('small', {}, blurb(rules))),
    ),
  ),
);
options.addEventListener('change', applyOptions);
odds.addEventListener('toggle', showOdds);
// On Back, a browser puts the form as it was without saying so, and after these events.
for (const type of ['pageshow', 'popstate']) addEventListener(type, () => setTimeout(applyOptions));
addEventListener('hashchange', showGame);
showGame();
