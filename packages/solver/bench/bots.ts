// npm run bench:bots [FILE…]: plays the quick bot against the random one, for docs/figures.md.
import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { prompt, seededDice, start } from '../../engine/index.ts';
import { rulesOf } from '../../engine/testing/games.ts';
import { shippedGames } from '../../games/index.ts';
import { isChoice } from '../effort.ts';
import { Tally } from '../margin.ts';
import { playOn, type Bot } from '../playout.ts';
import { quickMove } from '../quick/index.ts';
import { randomBot } from '../simulate.ts';
import { seatNames } from '../staging.ts';
import { sharesOf } from '../standing.ts';
import { usualPlayers } from '../traits.ts';
import { finish } from '../work.ts';
import { hardware, markdownTable } from './markdown.ts';

/** Games are played in sets, with the quick bot once in each seat, until it has made so many choices. */
const CHOICES = 1500;
const LEAST_GAMES = 20;
const MOST_GAMES = 400;

const percent = (share: number): string => `${Math.round(100 * share)}%`;

/** Undefined for a game that never offered a choice. */
function match(id: string, text: string): string[] | undefined {
  const rules = rulesOf(text);
  const opening = start(rules, seatNames(usualPlayers(rules)));
  const random = seededDice(id);
  const share = new Tally();
  let [choices, microseconds] = [0, 0];
  const timed: Bot = (state) => {
    choices += +isChoice(prompt(state));
    const before = process.cpuUsage();
    const action = quickMove(state);
    const { user, system } = process.cpuUsage(before);
    microseconds += user + system;
    return action;
  };
  while (share.count < LEAST_GAMES || (share.count < MOST_GAMES && choices && choices < CHOICES))
    for (const quick of opening.players.keys()) {
      const bots = opening.players.map((_, seat) => (seat === quick ? timed : randomBot(random)));
      const { state } = finish(playOn(opening, { bots, diceFor: () => random }));
      if (!state.winners) throw new Error(`A game of ${id} did not end.`);
      share.add(sharesOf(state)[quick]!);
    }
  if (!choices) return undefined;
  const seats = opening.players.length;
  return [
    `\`${id}\`${seats === 2 ? '' : `, for ${seats}`}`,
    `${share.count}`,
    `${percent(share.mean)} ± ${percent(share.shareError)}`,
    `${(microseconds / choices / 1000).toFixed(1)} ms`,
  ];
}

const files = process.argv.slice(2);
const games = files[0]
  ? files.map((file) => ({ id: basename(file, '.dice'), text: readFileSync(file, 'utf8') }))
  : shippedGames().sort((a, b) => a.id.localeCompare(b.id));
const rows = games.map(({ id, text }) => (console.error(`${id}…`), match(id, text)));

console.log(`\nMeasured on ${hardware()}, with Node ${process.versions.node}.\n`);
const played = rows.filter((row) => !!row);
console.log(await markdownTable(['Game', 'Games', 'Quick wins', 'CPU a choice'], played));
const noChoice = games.filter((_, at) => !rows[at]).map(({ id }) => id);
if (noChoice[0]) console.log(`No choice arose in ${noChoice.join(', ')}.`);
