// Counters, wild faces, shared turns and play-offs, in the few ways that people say them.
import { plain } from '../../language/index.ts';
import { COUNT, countOf, readGuard, whole } from './conditions.ts';
import type { Context } from './context.ts';
import { counterCalled, formsOf } from './declared.ts';
import { doubts } from './doubts.ts';
import { exactly, meaning, type Meaning } from './frame.ts';
import { numberToken } from './numbers.ts';

const everyone =
  '(?:(?:each|every) player|every(?:one|body)|all players|players|you|we)(?: all| each)?';
const NAME = '(?<name>[a-z]+(?: [a-z]+){0,2}?)';
const START = `(?<start>${COUNT})`;

/** These say that it is what each player starts with, whatever it is. */
const owning = [
  `(?:${everyone} (?:has|have|gets?)|(?:${everyone} )?(?:starts?|begins?)(?: the game)? with) ${START} ${NAME}(?: each)?`,
  `${START} ${NAME} (?:each|per player|apiece)`,
].map(whole);
const stating = [`${NAME} ?(?:[:=]|-) ?${START}(?: each)?`, `${START} ${NAME}`].map(whole);
const declaring = [
  `(?<flags>(?:hidden |shared )*)counter:? ${NAME}(?: ?[:=,] ?| starts at | )(?<start>\\d+(?: each (?:turn|round))?)`,
  `(?<flags>)${NAME} counter ?[:=] ?(?<start>\\d+(?: each (?:turn|round))?)`,
].map(whole);

const partsIn = (text: string, shapes: readonly RegExp[]): Record<string, string | undefined> =>
  shapes.map((shape) => shape.exec(text)?.groups).find(Boolean) ?? {};

function readCounter(text: string, context: Context): Meaning[] {
  const formal = partsIn(text, declaring);
  if (formal.name) return exactly(`${formal.flags}counter ${formal.name}: ${formal.start}`);
  const owned = partsIn(text, owning);
  const { name, start } = owned.name ? owned : partsIn(text, stating);
  if (!name) return [];
  const count = countOf(start!);
  const counter = context.counters.find((each) => each.name === counterCalled(name, context));
  const lives = /^(?:life|lives|hearts|health|hit points)$/i.test(name);
  // "Strikes: 3" may be how many put a player out.
  const doubt = lives || (owned.name && !/^strikes$/i.test(name)) ? undefined : doubts.counter;
  if (counter)
    return [
      meaning(
        `${counter.flags}counter ${counter.name}: ${counter.value.replace(/^-?[\w,]+/, `${count}`)}`,
        doubt,
      ),
    ];
  // Any other noun could be anything: "everyone gets 2 drinks".
  return lives ? exactly(`counter ${name.replace(/^life$/i, 'lives')}: ${count}`) : [];
}

const playOff =
  '(?:play(?:ed)? (?:it )?(?:out|off|on|again)|(?:an? )?(?:play|roll)[- ]?off|sudden death|roll again|replay(?:ed)?|keep playing)';
const tiesPlayed = whole(
  `(?:an? )?(?:ties?|tie[- ]?break(?:er)?s?|(?:the )?tied(?: players)?|(?:if|when) (?:there is|there's|it is|it's) a tie|(?:on|in|after) a tie|in case of a tie)(?: ?[:=,] ?| )(?:(?:is|are|goes to|go to|means) )?(?:(?:the )?tied(?: players)? )?${playOff}` +
    `|play (?:out|off) (?:any )?ties|${playOff} (?:after|on|for|if there is|if there's) (?:a tie|ties)`,
);
const roundReplayed = whole(
  `(?:a )?tied rounds?(?: ?[:=,] ?| is | are )${playOff}|replay (?:a )?tied rounds?`,
);

const fixed: readonly (readonly [RegExp, string])[] = [
  [roundReplayed, 'tied round: the tied play again'],
  [
    whole(
      `(?:${everyone} plays?|turns ?[:=]) ?(?:together|at once|at the same time|simultaneous(?:ly)?)|(?:one|each|every) roll (?:counts )?for (?:every(?:one|body)|all)|${everyone} shares? (?:the|each|every|one|the same) roll`,
    ),
    'turns: together',
  ],
  [
    whole(
      '(?:the )?(?:last )?loser(?: of (?:a|the|each|the last) round)? (?:starts|begins|goes first|rolls first)(?: (?:in )?(?:the )?next(?: round)?)?|round starter ?[:=] ?(?:the )?loser',
    ),
    'round starter: last loser',
  ],
];

const lastIn = whole(
  '(?:the )?last (?:player|one|person|man) (?:standing|left(?: in)?|(?:still )?in|alive)(?: wins| is the winner)|winner ?[:=] ?(?:the )?last (?:player|one|person|man) (?:standing|left(?: in)?|still in|alive)',
);
const mostOf = whole(
  '(?:winner ?[:=] ?|(?:(?:the )?(?:player|one) with |whoever has )?(?=.* wins$))(?:the )?(?:(most|highest)|fewest|least|lowest) (.+?)(?: wins)?',
);
const wild = whole(
  '(?:an? |the |all )?(\\S+) (?:is|are|counts? as) (?:wild|a wild ?card|wild ?cards)|wilds?(?: face| card)? ?[:=] ?(\\S+)',
);
const range = whole('(tiles|dice to roll) ?[:= ] ?(\\d+) ?- ?(\\d+)');

function faceCalled(typed: string, { faces }: Context): string | undefined {
  const word = typed.toLowerCase().replace("'", '');
  const number = numberToken(word)?.replace(/^(?:face:|#)/, '');
  return faces.find((face) => face === number || formsOf(word).includes(face.toLowerCase()));
}

export function readSaying(typed: string, context: Context): Meaning[] {
  const text = plain(typed).replace(/[.!]+$/, '');
  const line = fixed.find(([shape]) => shape.test(text))?.[1] ?? readGuard(text, context);
  if (line) return exactly(line);
  if (tiesPlayed.test(text))
    return context.roundsAreWon
      ? [meaning('{tie: the tied play on|tied round: the tied play again}', doubts.whichTie)]
      : exactly('tie: the tied play on');
  if (lastIn.test(text) && !context.values.has('tokens')) return exactly('winner: last player in');

  const [, most, counted = ''] = mostOf.exec(text) ?? [];
  const counter = counterCalled(counted, context);
  if (counter) return exactly(`winner: ${most ? 'most' : 'fewest'} ${counter}`);
  const [, stated, wildFace = stated] = wild.exec(text) ?? [];
  const face = wildFace && faceCalled(wildFace, context);
  if (face) return exactly(`wild: ${face}`);
  const [, setting, low, high] = range.exec(text) ?? [];
  if (setting) return exactly(`${setting.toLowerCase()}: ${low} to ${high}`);
  const kinds =
    /^(?:dice|cup) ?[:=]/i.test(text) && text.replace(/(?<=\d \S+) (?:dice|die)\b/gi, '');
  if (kinds && kinds !== text && context.names['kind of die'][0]) return exactly(kinds);
  const otherwise = text.replace(/(?<=\bif .+?),? (?:otherwise|or else),? /gi, ', else ');
  return otherwise !== text && context.reads(otherwise)
    ? exactly(otherwise)
    : readCounter(text, context);
}
