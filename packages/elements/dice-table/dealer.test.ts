import assert from 'node:assert/strict';
import { afterEach, beforeEach, mock, test } from 'node:test';
import { seededDice, type Dice, type Move } from '../../engine/index.ts';
import { builtIn } from '../../games/index.ts';
import { actions, Referee } from '../../referee/index.ts';
import { say, sayAll } from '../../wording/index.ts';
import { Dealer } from './dealer.ts';
import type { House } from './house.ts';
import { rulesOf } from '../../engine/testing/games.ts';
import { ruleFiles } from '../../language/testing/samples.ts';

beforeEach(() => mock.timers.enable({ apis: ['setTimeout'] }));
afterEach(() => mock.timers.reset());

const wait = () => mock.timers.tick(2000);

function deal(referee: Referee, house: Partial<House> = {}, seed = 'dice') {
  const said: string[] = [];
  const quiet = { advise: () => undefined, moved() {}, redraw() {}, thrown() {}, pace: () => 1 };
  const speech = { say: (...sentences) => said.push(sayAll(sentences)) };
  const dealer = new Dealer({ ...quiet, ...speech, ...house }, referee);
  referee.seed(seed);
  dealer.pacer.resume();
  wait();
  return { dealer, said };
}

const rolls = ({ steps }: Referee) =>
  steps
    .slice()
    .flatMap(({ events }) => events)
    .flatMap((event) => (event.type === 'roll' ? event.faces : []));

/** Picks out exactly these dice, by tapping. */
function pick(dealer: Dealer, { faces, kinds }: { faces: Dice; kinds?: readonly string[] }) {
  const wanted = faces.map((face, at) => `${kinds?.[at]} ${face}`);
  dealer.dice.forEach((die, at) => {
    if (die.aside) return;
    const found = wanted.indexOf(`${die.kind} ${die.face}`);
    if (found >= 0) wanted.splice(found, 1);
    if (found >= 0 !== !!die.held) dealer.tap(at);
  });
}

const games = Object.entries(ruleFiles).map(([name, text]) => [name, rulesOf(text)] as const);

/** Every built-in game is played both ways; the other files take turns. */
const gamesFor = (practice: boolean) =>
  games.filter(([name], at) => name in builtIn || at % 2 === +practice);

for (const practice of [false, true])
  test(`a person who presses anything is never stuck, in any game${practice ? ', in practice' : ''}`, () => {
    for (const [name, rules] of gamesFor(practice)) {
      const random = seededDice(name);
      const any = <T>(items: readonly T[]) => items[random(items.length)];
      const players = ['Ann', 'Pip', 'Cy'].slice(0, Math.min(3, rules.players.max ?? 3));
      const referee = new Referee(rules, players, [], ['Pip']);
      const shown: Move[] = [];
      // The quick bot is slow to learn a game, so in all but the built-in ones the bot plays at random.
      const atRandom = () =>
        any(actions(referee.position.view).filter(({ type }) => type !== 'end'));
      const { dealer, said } = deal(referee, {
        advise: () => (name in builtIn ? undefined : atRandom()),
        moved: (_, move) => shown.push(move),
      });
      dealer.practice = practice;

      const presses = name in builtIn ? 80 : 40;
      for (let press = 0; press < presses && !referee.position.view.over; press++) {
        const before = referee.steps.length;
        const { view } = referee.position;
        const open = actions(view);
        if (dealer.botsMove) {
          if (dealer.botWaits) dealer.act('roll');
          else if (!random(3)) dealer.skip();
        } else {
          assert.ok(
            view.roll.dice || open[1] || view.due === 'shut',
            `${name}: a choice that is no choice`,
          );
          dealer.tap(random(rules.dice));
          const move = any(open);
          if (view.keep?.choices[0]) pick(dealer, move.type === 'keep' ? move : { faces: [] });
          if (move.type === 'shut') for (const tile of move.tiles) dealer.tapTile(tile);
          const seated = move.type === 'bank' && dealer.tapsSeats;
          if (seated) dealer.tapSeat(view.current!);
          dealer.act(seated || ['keep', 'shut', 'stay'].includes(move.type) ? 'roll' : move);
          // The keep was legal, but it may leave only a bank.
          if (dealer.refused) dealer.act({ type: 'bank' });
        }
        for (wait(); dealer.quiz || dealer.tumbling; wait()) {
          if (!dealer.quiz) continue;
          const { answer, terms } = dealer.quiz.working;
          assert.equal(
            terms.reduce((all, { points }) => all + points, 0),
            answer,
            name,
          );
          dealer.quiz.answer(String(answer + 1));
          dealer.quiz.answer(String(answer));
        }
        assert.ok(
          referee.steps.length > before,
          `${name}: stuck at "${say(dealer.refused ?? '')}"`,
        );
      }
      dealer.pacer.pause();
      assert.deepEqual(
        shown,
        referee.entries.map((entry) => 'move' in entry && entry.move),
        name,
      );
      assert.doesNotMatch(
        [...said, ...dealer.commentary.log].join(),
        /undefined|null|NaN|\[object/,
        name,
      );
    }
  });

test('a seeded game has the same dice whether or not it is broken off, or a roll refused', () => {
  const rules = rulesOf('yacht-sea');
  const straight = deal(new Referee(rules, ['Ann'])).dealer;
  const turn = (dealer: Dealer, tries: number, box: string) => {
    for (let roll = 0; roll < tries; roll++, wait()) dealer.act('roll');
    dealer.act({ type: 'score', box });
  };
  turn(straight, 3, 'Ones');
  const resumed = deal(new Referee(rules, ['Ann'], straight.referee.entries)).dealer;
  turn(straight, 5, 'Twos');
  turn(resumed, 3, 'Twos');
  for (const dealer of [straight, resumed]) turn(dealer, 1, 'Threes');
  assert.equal(rolls(straight.referee).length, 35);
  assert.deepEqual(rolls(resumed.referee), rolls(straight.referee));
});

test('every face of the table’s dice comes up about equally', () => {
  const rules = rulesOf('dice: 10\nscore: sum of all dice\nkeep: nothing\nrounds: 600');
  const { dealer } = deal(new Referee(rules, ['Pip'], [], ['Pip']));
  for (dealer.skip(); !dealer.referee.position.view.over;) wait();
  const faces = rolls(dealer.referee);
  const counts = [1, 2, 3, 4, 5, 6].map((face) => faces.filter((one) => one === face).length);
  assert.equal(faces.length, 6000);
  // Chi-squared with five degrees of freedom passes 20.5 once in a thousand.
  assert.ok(
    counts.reduce((all, count) => all + (count - 1000) ** 2 / 1000, 0) < 20.5,
    String(counts),
  );
});

test('a bot follows its adviser, unless the advice is illegal', () => {
  const referee = new Referee(rulesOf('yacht-sea'), ['Pip', 'Ann'], [], ['Pip']);
  const { dealer } = deal(referee, { advise: () => ({ type: 'score', box: 'Chance' }) });
  dealer.skip();
  wait();
  assert.deepEqual(
    referee.entries.map((entry) => 'move' in entry && entry.move.type),
    ['roll', 'score'],
  );
});
