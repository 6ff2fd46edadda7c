import { aboutRules } from '../help.ts';

export const help = {
  odds: `Usage: housedice odds RULES [--json]

Counts the odds as exact fractions: a farkle by the number of dice, each scoring
line, qualifying, and the pattern of each box.

${aboutRules}

  --json   print { "farkle": { "1": 0.666... }, "lines", "triggers", "qualify",
           "boxes", "exact", "fractions" }

Example: housedice odds farkle`,

  solve: `Usage: housedice solve RULES [--goal turn|game|win] [--players N] [--from FILE.game]

Works out what best play is worth. The answer is exact where the rules allow it;
else it is an estimate with its margin, and names the rule in the way.

${aboutRules}

  --goal turn    the mean points of one turn of a player who is on the board
  --goal game    the mean final total of a sheet
  --goal win     each seat's chance of winning
                 (by default: game with a sheet, turn with other points, else win)
  --players N    for --goal win; by default 2, or as near as the rules allow
  --from FILE    start where this game record stops, and rank the moves there
  --seed S       for an estimate; the same seed gives the same figures
  --json         print { "value", "exact", "error", "seats", "moves", ... }

Example: housedice solve pig --goal win`,

  simulate: `Usage: housedice simulate RULES [--games N] [--bots A,B] [--seed S] [--compare RULES]

Has bots play many games, and says who wins and how long a game lasts.

${aboutRules}

  --games N         how many; by default 1000
  --bots A,B        one for each seat: random, quick or best; by default quick
  --players N       fill this many seats, going round the list of bots
  --seed S          the same seed gives the same games; by default 1
  --rounds N        when to end a game of "rounds: until called"; by default 10
  --compare RULES   play these rules too, and show what changes
  --json            print { "wins", "meanRounds", "meanTotals", "unfinished", ... }

Example: housedice simulate farkle --compare our-rules.txt`,
};
