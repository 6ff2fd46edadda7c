import { chosenGame, element, games } from '../games.ts';

const chooser = document.querySelector('select')!;

function showPad(): void {
  chooser.value = chosenGame().id;
  document.getElementById('stage')!.replaceChildren(element('score-pad', { game: chooser.value }));
}

chooser.append(...games.map(({ id, rules }) => new Option(rules.name, id)));
chooser.addEventListener('change', () => (location.hash = chooser.value));
addEventListener('hashchange', showPad);
showPad();
