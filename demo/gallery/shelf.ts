// The list of all games, and the form that narrows it.
import { element, part } from '../dom.ts';
import { games, kinds, type Game } from '../games.ts';

const form = part('narrow') as HTMLFormElement;

function playersOf({ rules: { players } }: Game): string {
  const { min, max } = players;
  if (!max) return `${min}+ players`;
  return min === max ? `${min} players` : `${min} to ${max} players`;
}

export const factsOf = (game: Game): string =>
  [
    `Age ${game.leastAge}+`,
    playersOf(game),
    `${game.rules.dice} ${game.rules.dice === 1 ? 'die' : 'dice'}`,
  ].join(' · ');

const card = (game: Game): HTMLElement =>
  element(
    'li',
    {},
    element(
      'a',
      { href: `#${game.id}` },
      element('strong', {}, game.rules.name),
      element('span', {}, game.summary),
      element('small', {}, factsOf(game)),
    ),
  );

const cards = new Map(games.map((game) => [game, card(game)]));

const sections = kinds.map(({ title, summary, games }) => {
  const section = element(
    'section',
    {},
    element('h2', {}, title),
    element('p', { class: 'faint' }, summary),
    element('ul', {}, ...games.map((game) => cards.get(game)!)),
  );
  return { section, games };
});

/** Shows the games that suit the form. An empty field suits every game. */
export function narrow(): void {
  const asked = new FormData(form);
  const [age, count] = [Number(asked.get('age')), Number(asked.get('players'))];
  const suits = ({ kind, leastAge, rules: { players } }: Game): boolean =>
    ['', kind].includes(asked.get('kind') as string) &&
    (!age || age >= leastAge) &&
    (!count || (count >= players.min && count <= (players.max ?? Infinity)));
  for (const [game, item] of cards) item.hidden = !suits(game);
  for (const { section, games } of sections) section.hidden = !games.some(suits);
  const found = games.filter(suits).length;
  part('found').textContent =
    found === games.length
      ? `All ${found} games`
      : found
        ? `${found} of ${games.length} games`
        : 'No game suits all of that.';
}

export const focusCard = (game: Game): void => cards.get(game)!.querySelector('a')!.focus();

part('kind').append(...kinds.map(({ id, title }) => new Option(title, id)));
part('games').append(...sections.map(({ section }) => section));
form.addEventListener('input', narrow);
form.addEventListener('submit', (event) => event.preventDefault());
