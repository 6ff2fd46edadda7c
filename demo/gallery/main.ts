import { part } from '../dom.ts';
import { chosenGame, type Game } from '../games.ts';
import { focusCard, narrow } from './shelf.ts';
import { applyOptions, clearStage, setStage } from './stage.ts';

let shown: Game | undefined;

/** Shows the game that the address names, or else the list. */
function show(): void {
  shown = chosenGame();
  part('shelf').hidden = !!shown;
  part('game').hidden = !shown;
  document.title = `${shown?.rules.name ?? 'Games'} · House Dice`;
  if (shown) setStage(shown);
  else clearStage();
}

addEventListener('hashchange', () => {
  const left = shown;
  show();
  if (shown) {
    part('name').focus();
    scrollTo(0, 0);
  } else if (left) focusCard(left);
});
// On Back, a browser puts the forms as they were without saying so, and after these events.
for (const type of ['pageshow', 'popstate'])
  addEventListener(type, () => {
    setTimeout(applyOptions);
    setTimeout(narrow);
  });
narrow();
show();
