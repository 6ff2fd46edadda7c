import type { Context } from './context.ts';
import { matchFrames, type Frame, type Meaning } from './frame.ts';
import { fits, regroup, type Regrouping } from './regroup.ts';
import { doubts } from './doubts.ts';

/** Each effect becomes one token, `do:…`, so that its words are not taken for the event's. */
const effects: readonly Regrouping[] = [
  [
    'LOSE|WIPE ALL|EVERYTHING? POINTS|SCORE? YOU? GET|SCORE? FOR|FROM|IN|OF|ON? TURN|ROUND POINTS|SCORE|TOTAL?',
    'do:farkle',
  ],
  ['SCORE|GET NOTHING|ZERO|n:0 FOR|IN|ON? TURN', 'do:farkle'],
  ['CANCEL TURN|ROLL', 'do:farkle'],
  ['TURN·END|END·TURN|TURN·IS·OVER WITH NOTHING|NOT·POINTS|NOSCORE', 'do:farkle'],
  ['<!n:…(?:·POINTS)? LOSE POINTS !n:…|OF|SIGN', 'EVERYTHING do:lose_all_points'],
  ['LOSE|WIPE ALL|EVERYTHING? POINTS|SCORE|TOTAL+ !n:…', 'do:lose_all_points'],
  ['<!n:… TOTAL|SCORE|POINTS+ IS|GET? WIPE|LOSE !n:…', 'do:lose_all_points'],
  [
    'WIPE|LOSE|GO|PASS|SET|BACK|IS|YOU|SCORE|TOTAL|POINTS|do:lose_all_points+ TO|FROM ZERO|n:0 POINTS?',
    'do:lose_all_points',
  ],
  ['WIPE|ZEROS ALL|EVERYTHING|SCORE|TOTAL? !A|PLAYER|FARKLE', 'do:lose_all_points'],
  ['LOSE ALL|EVERYTHING', 'EVERYTHING do:lose_all_points'],
  [
    'PASS|GET? A|tokens:1|n:1? TOKEN? GO? TO? PLAYER? ON|TO? (LEFT|RIGHT)',
    (side) => `do:pass_a_token_${side.toLowerCase()}`,
  ],
  ['TAKE|GET|WIN|STEAL ALL? TOKEN? IN|FROM? KITTY', 'do:take_the_kitty'],
  ['PUT|PASS|GET|ADD? A|tokens:1|n:1? TOKEN? GO? IN|TO? KITTY', 'do:put_a_token_in_the_kitty'],
  ['STEAL|TAKE A|tokens:1|n:1 TOKEN? FROM A? RIVAL|PLAYER', 'do:take_a_token_from_a_rival'],
  ['STEAL A|tokens:1|n:1? TOKEN?', 'do:take_a_token_from_a_rival'],
  ['AUTO|NOW? WIN|WINNER(?!·(?:ROLL|GET)) GAME? AUTO|NOW?', 'do:win_the_game'],
];

const points = 'POINTS SCORE TOTAL WORTH MORE';
const anyEvent = 'IF EVERYTIME AFTER ROLL EACH ANY AUTO NOW SCORE WORTH ALWAYS';

/** An event's tokens, and the left side that it is. */
const events: readonly Frame[] = [
  ['FARKLE', 'TURN', 'when you farkle'],
  ['FARKLE streak', 'TURN', 'when you farkle $streak times in a row'],
  ['FARKLE often', 'GAME', 'when you farkle $often or more times'],
  [
    'FARKLE farkles',
    'GAME',
    'when you farkle $farkles {times in a row|or more times}',
    doubts.farkles,
  ],
  ['FARKLE dice', 'ALL', 'when you farkle with $dice dice'],
  ['FARKLE dice streak', 'ALL', 'when you farkle with $dice dice $streak times in a row'],
  ['FARKLE dice often', 'ALL', 'when you farkle with $dice dice $often or more times'],
  ['HOT', '', 'when you get hot dice'],
  ['NOT|FAIL QUALIFY', '', 'when you fail to qualify'],
];

/** The left side that these tokens are, if they are all about one event that has no pattern. */
export function eventIn(tokens: string): { text: string; doubt?: string } | undefined {
  const frames = events.map(([needs, may, left, doubt]): Frame => [
    needs,
    `${may} ${anyEvent}`,
    left,
    doubt,
  ]);
  const [found] = fits(tokens, 'ONLY') ? [] : matchFrames(tokens, frames);
  return (
    found && {
      text: found.lines[1] ? `{${found.lines.join('|')}}` : found.lines[0]!,
      doubt: found.doubt,
    }
  );
}

function withEffect(tokens: string): { event: string; effect: string; doubt?: string } | undefined {
  const done = regroup(tokens, effects);
  const list = done.split(' ');
  const deeds = [...new Set(list.filter((token) => token.startsWith('do:')))].map((deed) =>
    deed.slice(3),
  );
  let rest = list.filter((token) => !token.startsWith('do:'));
  let doubt: string | undefined;
  const amounts = rest.filter((token) => token.startsWith('n:'));
  if (amounts.length === 1) {
    const n = amounts[0]!.slice(2);
    // After a run of farkles, a dash can only be a minus.
    const loss = fits(done, 'LOSE|MINUS') || (fits(done, 'DASH n:…') && fits(done, 'streak:…'));
    const gain = fits(done, 'GAIN|BONUS|PLUS|ADD|MORE') || (!loss && fits(done, 'HOT'));
    const paid = !loss && !gain && fits(done, 'GET n:…') && !fits(done, 'p:…');
    if (loss && fits(done, 'GAIN|BONUS|PLUS|LOSE·TO')) return undefined;
    if (!loss && fits(done, 'p:…') && !fits(done, 'GAIN')) return undefined;
    if (n === '0') return undefined;
    if (fits(done, 'p:… SIGN|IS|WORTH+ MINUS')) doubt = doubts.negative;
    deeds.unshift(`${loss ? 'lose' : gain || paid ? 'gain' : '{lose|gain}'} ${n}`);
    const spent = `LOSE MINUS GAIN BONUS PLUS ADD FROM ${points}`.split(' ');
    rest = rest.filter((token) => token !== amounts[0] && !spent.includes(token));
  }
  if (fits(done, 'p:…') && rest.includes('FARKLE')) {
    deeds.push('farkle');
    rest = rest.filter((token) => token !== 'FARKLE');
  }
  if (rest.includes('EVERYTHING') && fits(done, 'p:…') && deeds.length === 1) {
    [deeds[0], doubt] = ['{lose all points|farkle}', doubts.everything];
  }
  // "Farkle and you lose all your points" is how people say what any farkle does.
  if (deeds[0] === 'lose_all_points' && fits(done, 'FARKLE') && !fits(tokens, 'TOTAL|[a-z]+:…')) {
    doubt = doubts.everything;
  }
  const event = rest.filter((token) => token !== 'EVERYTHING').join(' ');
  return deeds.length ? { event, effect: [...new Set(deeds)].join(' and '), doubt } : undefined;
}

const sentBack: readonly Frame[] = [
  [
    'LAND|TIE|KIND RIVAL|PLAYER BACK PREVIOUS|LAST',
    'IF SCORE TOTAL GO PASS EXACT',
    "when you land on a rival's total: they go back to their previous total",
  ],
];

/** Once for the roll, or once for each die. Only a count of points or tokens can tell them apart. */
function onRolling(event: string, effect: string, words: string, context: Context): Frame {
  const face = /(?:^| )p:([^_ ]+)s(?: |$)/.exec(event)?.[1];
  const adds = context.dice > 1 && /(?:gain|lose)\}? \d|a_token/.test(effect);
  const each = fits(words, 'EACH !TURN|ROLL|ROUND|PLAYER');
  const may = 'ONEROLL SHOWN';
  if (face && (context.scoring === 'none' || (adds && each)))
    return ['p', `${may} MUST CAN`, `for each ${face}`];
  if (!adds) return ['p', may, 'when you roll $p'];
  if (!face) return ['p', may, 'when you roll $p', each ? doubts.eachPattern : undefined];
  return fits(words, 'IF|EVERYTIME|ROLL')
    ? ['p', may, 'when you roll $p']
    : ['p', may, `{for each ${face}|when you roll $p}`, doubts.eachDie];
}

/** `when` and `for each` lines: any event with any effects, in either order. */
export function readTrigger(tokens: string, context: Context, words: string): Meaning[] {
  const { scoring, dice } = context;
  // In "straight -1500" the dash may be no minus.
  if (fits(tokens, '^ p:… MINUS')) return [];
  // "Only a straight wins" says more than that it wins, and points for another are not one's own.
  const beyond = ['^ ONLY', 'n:… POINTS? TO A? PLAYER', '<=p:.* AFTER A? FARKLE'];
  if (beyond.some((shape) => fits(tokens, shape))) return [];
  const found = withEffect(
    regroup(tokens, [
      ['p:<v> OR A? p:<v>', 'p:$1_or_$2'],
      [`<!FARKLE.* <=FOR|IF|YOU SCORE|USE|WITH|KEEP+ dice:${dice} ALL? !.*FARKLE`, 'HOT'],
    ]),
  );
  if (!found) return matchFrames(tokens, sentBack);
  const { event, effect, doubt } = found;
  const frames = [...events, onRolling(event, effect, words, context)];
  if (scoring === 'hand') frames.push(['p END', 'TURN HAND', 'when you finish with $p']);
  return frames.flatMap(([needs, may, left, own]) =>
    matchFrames(event, [[needs, `${may} ${anyEvent}`, `${left}: ${effect}`, own ?? doubt]]),
  );
}
