import { sit } from './player.ts';

/** Faces are a roll, a number taps that die, `=…` answers a question, and other text presses a button. */
type Doing = number[] | number | string;

const table = (attributes: string) => `<dice-table ${attributes}></dice-table>`;
const two = (game: string, more = '') => table(`game="${game}" players="Ann, Bob" ${more}`);

const STATES: [markup: string, ...doings: Doing[]][] = [
  [two('farkle', 'coach'), [1, 4, 5, 5, 6, 2], 1, 3, [2, 1, 5, 4], 4, 'Bank', 'Game log'],
  [two('farkle', 'practice'), [2, 4, 2, 4, 4, 5], 1, 2, 3, 4, 5, 6, 'Keep', '=650'],
  [two('midnight-pot'), [1, 4, 6, 6, 6, 5], 1, 2, 3, 4, 5, 6, 'Keep', [1, 2, 3, 5, 6, 6], 1, 5],
  [
    two('farkle', 'rules="target: 1000; last round: none"'),
    [1, 1, 1, 2, 3, 4],
    1,
    2,
    3,
    'Bank',
    'Knock',
  ],
  [
    table(`rules="dice: 10; faces: 1 to 20; 1s = 100; pair = face; target: 500"
      players="Wolfeschlegelsteinhausenbergerdorff, Zoë, 李, <b>Al</b>, Eve, Flo, Gus"`),
    [1, 20, 20, 13, 7, 8, 9, 10, 11, 12],
    2,
    3,
  ],
  [
    table(`rules="dice: 3; faces: L C R wild dot dot; tokens: 3; dice to roll: one per token;
      for each L: pass a token left; for each C: put a token in the kitty;
      for each wild: take a token from a rival; winner: last player with tokens"
      players="Ann, Bob, Wolfeschlegelsteinhausenbergerdorff"`),
    [1, 2, 4],
  ],
  [
    `<dice-replay game="farkle">players: Ann, Bob; roll 1 4 5 5 6 2; keep 1 5 5; roll 2 2 6
      note: Nothing scores, so the 200 are lost.</dice-replay>`,
    'Next',
    'Next',
    'Next',
  ],
  [table('game="farkle"'), 'Add a player', '=Pip'],
  [two('yacht-sea'), [2, 2, 2, 3, 3], 'Full', [1, 2, 3, 4, 6], 'Small', [6, 6, 6, 1, 2], 1, 2, 3],
];

/** One page with a table or a replay in each state; the last has a bot's dice in the air. */
export async function showEveryState(options: Parameters<typeof sit>[1]) {
  const all = await sit(STATES.map(([markup]) => markup).join('') + '<aside></aside>', options);
  await all.page.evaluate(
    async (states, last) => {
      const hosts = document.querySelectorAll('dice-table, dice-replay');
      for (const [at, [, ...doings]] of states.entries())
        for (const doing of doings) {
          const root = hosts[at].shadowRoot!;
          if (Array.isArray(doing)) {
            loaded.push(...doing);
            root.querySelector('[part~=primary]').click();
          } else if (typeof doing === 'number') root.querySelectorAll('.die')[doing - 1].click();
          else if (doing[0] === '=') {
            const input = root.querySelector('input')!;
            input.value = doing.slice(1);
            input.dispatchEvent(new Event('input'));
            input.form!.requestSubmit();
          } else
            [...root.querySelectorAll('button, summary')]
              .find((button) => button.textContent.trim().startsWith(doing))
              .click();
          tick();
          await hosts[at].updateComplete;
        }
      document.querySelector('aside')!.outerHTML = last;
    },
    STATES,
    table('game="ship-captain-crew" players="Pip (bot), Ann"'),
  );
  await all.tick(2);
  return all;
}
