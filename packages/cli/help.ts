import { builtIn } from '../games/index.ts';
import { wrap } from './terminal.ts';
import { list } from './wording.ts';

/** The paragraph about RULES, for the help of any command. */
export const aboutRules = wrap(
  'RULES is a file (anything with a . or a / in it) or one of the built-in games: ' +
    `${list(Object.keys(builtIn))}.`,
  80,
);

export const help = {
  check: `Usage: housedice check RULES... [--fix] [--json]

Shows every mistake in the rules, with its line and, where the meaning is plain,
the line to write instead. Warnings do not stop a game from being played.

${aboutRules}

  --fix    write the suggested lines into the file, which is saved as UTF-8
  --json   print { "errors": [...], "warnings": [...] }

Example: housedice check --fix our-rules.txt`,

  print: `Usage: housedice print RULES [--json]

Writes the rules out in full, with "based on" worked out. Any two spellings of
the same rules print alike.

${aboutRules}

  --json   print { "text": "..." }

Example: housedice print farkle > our-rules.txt`,

  score: `Usage: housedice score RULES DICE... [--json]

Says what a roll is worth: every way to keep dice and the lines that pay for it,
or the score of a hand, or what each box of a sheet would get.

${aboutRules}

  --json   print { "best": 250, "keeps": [{ "dice": [1, 1, 5], "points": 250 }] }
           or, for a sheet, { "boxes": { "Ones": 2 } }

Example: housedice score farkle 1 1 5 2 3 4`,

  replay: `Usage: housedice replay [RULES] FILE.game [--json]

Plays a game record through, and shows how the game stands, or the first move
that the rules do not allow. A saved game carries its rules, and needs no RULES.

${aboutRules}

  --json   print { "over", "winners", "current", "turnPoints", "kitty", "players" }

Example: housedice replay farkle saturday.game`,

  page: `Usage: housedice page RULES -o FILE.html [--players NAMES] [--full] [--force]

Makes one web page that holds the rules and everything needed to play them. It
works offline, as an attachment, or in a frame on a site that bars scripts.

${aboutRules}

  -o, --output FILE   where to write the page
  --players NAMES     skip the set-up form: --players "You, Grandma (bot)"
  --full              add the odds, and bots that play best (a larger page)
  --force             write over FILE even if it is not a House Dice page
  --json              print { "file": "...", "bytes": 123 }

Example: housedice page our-rules.txt -o game.html`,
};
