// npm run bench:bots [GAME...]: best against quick, and quick against random, as in docs/solver.md.
import { seededDice, type Rules } from '../../engine/index.ts';
import { builtIn } from '../../games/index.ts';
import { parseRules } from '../../authoring/index.ts';
import { randomBot, type Bot } from '../bots.ts';
import { adviser, finish, quickMove } from '../index.ts';
import { contest, leadOf } from './contest.ts';
import { markdownTable } from './markdown.ts';

const MOST_PAIRS = 100_000;

function share(rules: Rules, stronger: Bot, weaker: Bot): string {
  const pairs = contest(rules, stronger, weaker, MOST_PAIRS);
  if (leadOf(pairs) < 3) process.exitCode = 1;
  const margin = pairs.error ? ` ± ${(100 * pairs.error).toFixed(1)}` : '';
  return `${(100 * pairs.mean).toFixed(1)}%${margin} of ${(2 * pairs.count).toLocaleString('en-US')}`;
}

const rows = (process.argv[2] ? process.argv.slice(2) : Object.keys(builtIn)).flatMap((game) => {
  const { rules } = parseRules(`based on: ${game}`);
  if (!rules) throw new Error(`There is no built-in game called ${game}.`);
  if (rules.keeping === 'nothing') return [];
  const best = adviser(rules, 2);
  finish(best.improve());
  const random = randomBot(seededDice(game));
  const row = [`\`${game}\``, share(rules, best.move, quickMove), share(rules, quickMove, random)];
  console.error(row.join('  '));
  return [row];
});
const heads = ['Game', '`best` against `quick`', '`quick` against `random`'];
console.log(await markdownTable(heads, rows));
