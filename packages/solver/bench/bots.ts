// npm run bench:bots [GAME...]: best against quick, and quick against random, as in docs/solver.md.
import { builtIn } from '../../games/index.ts';
import { parseRules } from '../../language/index.ts';
import type { Rules } from '../../engine/index.ts';
import { finish, simulate, type BotName } from '../index.ts';
import { markdownTable } from './markdown.ts';

const BATCH = 50;
const MOST_GAMES = 200_000;

/** Batches, with the seats swapped in each, until the lead is three standard errors, or games run out. */
function contest(rules: Rules, stronger: BotName, weaker: BotName): string {
  let [games, wins] = [0, 0];
  const lead = (): number => (wins - games / 2) / Math.sqrt(games / 4);
  do {
    const batch = Math.max(BATCH, Math.round(games / 4));
    for (const seat of [0, 1]) {
      const bots = seat ? [weaker, stronger] : [stronger, weaker];
      const result = finish(simulate(rules, { games: batch, bots, seed: `${games} ${seat}` }));
      if ('code' in result) throw new Error(result.code);
      wins += result.wins[seat]!;
      games += batch - result.unfinished;
    }
  } while (Math.abs(lead()) < 3 && games < MOST_GAMES);
  if (lead() < 3) process.exitCode = 1;
  const share = wins / games;
  const margin = 1.96 * Math.sqrt(Math.max(share * (1 - share), 1 / games) / games);
  return `${(100 * share).toFixed(1)}% ± ${(100 * margin).toFixed(1)} of ${games.toLocaleString('en-US')}`;
}

const rows = (process.argv[2] ? process.argv.slice(2) : Object.keys(builtIn)).flatMap((game) => {
  const { rules } = parseRules(`based on: ${game}`);
  if (!rules) throw new Error(`There is no built-in game called ${game}.`);
  if (rules.keeping === 'nothing') return [];
  const row = [`\`${game}\``, contest(rules, 'best', 'quick'), contest(rules, 'quick', 'random')];
  console.error(row.join('  '));
  return [row];
});
console.log(
  await markdownTable(['Game', '`best` against `quick`', '`quick` against `random`'], rows),
);
