import { element, part } from '../dom.ts';
import { chosenGame, games, kinds, rulesAttribute } from '../games.ts';

const chooser = document.querySelector('select')!;

function showPad(): void {
  const game = chosenGame() ?? games.find(({ id }) => id === 'farkle')!;
  chooser.value = game.id;
  part('stage').replaceChildren(element('score-pad', rulesAttribute(game)));
}

for (const { title, games } of kinds)
  chooser.append(
    element(
      'optgroup',
      { label: title },
      ...games.map(({ id, rules }) => new Option(rules.name, id)),
    ),
  );
chooser.addEventListener('change', () => (location.hash = chooser.value));
addEventListener('hashchange', showPad);
showPad();
