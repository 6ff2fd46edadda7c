// For whatever may have to read any rules at all, and tell of them, without waiting.
import { builtIn, GAMES } from '../../games/index.ts';
import { effects, EFFECTS, WHEN_CHECKS, whenChecks } from '../../language/index.ts';
import { LINE_WORDS, lineWords } from '../../wording/index.ts';

GAMES.give({ builtIn });
EFFECTS.give(effects);
WHEN_CHECKS.give(whenChecks);
LINE_WORDS.give({ lineWords });
