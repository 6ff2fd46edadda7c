import { numberIn, type Context } from './context.ts';
import { firstOfEach, type Frame, type Meaning } from './frame.ts';
import { fits, regroup, type Regrouping } from './regroup.ts';
import { doubts } from './doubts.ts';

const race =
  'POINTS SCORE TOTAL MUST REACH GAME FIRST ATLEAST ORMORE END WIN WINNER UNTIL TARGET GO IF CAN THRESHOLD MINIMUM';
const goal = 'TARGET|WIN|FIRST|END|UNTIL|GAME|WINNER|REACH';

/** With a last round, the first to reach the target may yet lose. */
const firstThere = ({ unsaidLastRound }: Context, needs: string, target: string): Frame =>
  unsaidLastRound
    ? [needs, race, `target: ${target}{|; last round: none}`, doubts.firstWins]
    : [needs, race, `target: ${target}`];

const targets = (context: Context, target = numberIn(context, 'target')): Frame[] => [
  [`n EXACT ${goal}|LAND|MUST`, `${race} LAND`, 'target: exactly $n'],
  firstThere(context, 'n OVER FIRST', 'more than $n'),
  [`n OVER TARGET|WIN|WINNER`, race, 'target: more than $n'],
  ['n FIRST WIN NOW|AUTO', race, 'target: $n; last round: none'],
  firstThere(context, 'n FIRST WIN|WINNER|TO', '$n'),
  ['n WIN MUST', race, 'target: $n'],
  firstThere(context, 'n WIN REACH|PLAYER|IF', '$n'),
  ['n TARGET|WIN', race, 'target: $n'],
  ['n GAME', 'POINTS END GO UNTIL', 'target: $n'],
  ['n END AT|IF|GAME', race, 'target: $n'],
  ['n PLAY UNTIL|TO', race, 'target: $n'],
  ['n WINNER MUST|REACH', race, 'target: $n'],
  ...(target
    ? ([
        ['EXACT TARGET|WIN|END|LAND', `${race} LAND NUMBER`, `target: exactly ${target}`],
        ['NOT OVER TARGET', race, `target: exactly ${target}`],
        [`NOT OVER n:${target}`, race, `target: exactly ${target}`],
      ] as const)
    : []),
];

const chase = `LASTROUND EVERYONE EACH AFTER MORE LAST FIRST TARGET REACH KNOCK BEAT LEADER WINNER
  IF TRIES END GAME ALWAYS STILL WIN SCORE POINTS CAN`;

const lastRounds: readonly Frame[] = [
  [
    'NOT|NOBODY LASTROUND|LASTTURN',
    'IF AFTER TARGET REACH END GAME MORE LAST CAN',
    'last round: none',
  ],
  ['NOT LASTROLL', chase, 'last round: none'],
  ['END GAME NOW', `IF AFTER FIRST TARGET REACH WIN SCORE POINTS`, 'last round: none'],
  ['END GAME IF TARGET', `FIRST REACH SCORE POINTS`, 'last round: none'],
  ['WIN NOW FIRST|IF TARGET', `REACH SCORE POINTS GAME`, 'last round: none'],
  ['LASTTURN EVERYONE|EACH|LASTROUND', chase, 'last round: one turn each'],
  ['LASTTURN AFTER|IF TARGET|KNOCK', chase, 'last round: one turn each'],
  ['LASTROUND ONETURN|TURN', `${chase} n:1`, 'last round: one turn each'],
  ['LASTROUND rolls:1', chase, 'last round: one roll each'],
  ['LASTROLL EVERYONE|EACH ONLY', chase, 'last round: one roll each'],
  ['LASTROLL EVERYONE|EACH', chase, 'last round: one {turn|roll} each', doubts.turnOrRoll],
  ['EQUAL', 'EVERYONE TURN END ROUND LASTROUND MUST', 'last round: finish the round'],
  ['FINISHROUND', `${chase} MUST`, 'last round: finish the round'],
  ['UNTIL AHEAD|BEAT ROLL|REROLL', `${chase} MUST OR FARKLE`, 'last round: roll until ahead'],
  ['UNTIL LEADER KEEP', `${chase} REROLL`, 'last round: until the lead holds'],
  ['UNTIL NOBODY BEAT', `${chase} REROLL`, 'last round: until the lead holds'],
  ['LASTROUND', 'CAN', 'last round: {one turn each|roll until ahead|finish the round}'],
];

const knocks: readonly Frame[] = [
  ['KNOCK NOT|NEEDNOT', 'CAN MUST', 'knock: automatic'],
  ['KNOCK AUTO', 'TARGET REACH', 'knock: automatic'],
  ['KNOCK MUST|FORCED', '', 'knock: {automatic|optional}'],
  ['KNOCK', 'CAN OPTIONAL', 'knock: optional'],
];

const wins = 'WIN WINNER GAME END';
const winners = (rank: string): Frame[] => [
  ['WIN|WINNER LOW|HIGH ROUND', 'SCORE POINTS TOTAL EACH HAND', `round winner: ${rank} score`],
  ['WIN|WINNER LOW|HIGH', `${wins} SCORE POINTS TOTAL`, `winner: ${rank} total`],
  ['WIN|WINNER MOST POINTS', wins, 'winner: highest total'],
  ['WIN|WINNER MOST TOKEN', wins, 'winner: most tokens'],
  ['WIN|WINNER MOST ROUND', wins, 'winner: most rounds won'],
  [
    'WIN|WINNER LAST PLAYER TOKEN|STANDING',
    `${wins} LEFT STILL KEEP ANY`,
    'winner: last player with tokens',
  ],
  ['WIN|WINNER LASTTOKEN', `${wins} KEEP`, 'winner: holder of the last token'],
  ['FIRST|WIN rounds', `${wins} FIRST MUST TAKE TARGET`, 'winner: first to win $rounds rounds'],
  ['bestof', `${wins} ROUND`, 'winner: first to win $bestof rounds'],
  ['rounds END AFTER', 'GAME', 'rounds: $rounds'],
  ['rounds', 'GAME END LAST TOTAL ATMOST EACH LARGE', 'rounds: $rounds'],
  ['UNTIL CALLED', 'ROUND REROLL', 'rounds: until called'],
  ['UNLIMITED ROUND', 'HOWMANY', 'rounds: until called'],
];

const ties = (ofRounds: boolean): Frame[] => [
  ['TIE SPLIT|SHARE OR RIDE', 'IF KITTY ROUND OPTIONAL CAN', 'tied round: split or ride'],
  ['TIE RIDE', 'IF KITTY ROUND NEXT', 'tied round: nobody wins'],
  ['TIE NOBODY WIN', 'IF KITTY ROUND', 'tied round: nobody wins'],
  ['TIE SPLIT|SHARE KITTY|ROUND', 'IF KITTY ROUND WIN', 'tied round: shared'],
  ['TIE SHARE|SPLIT', 'IF WIN WINNER GAME', ofRounds ? '{tie|tied round}: shared' : 'tie: shared'],
  ['TIE CAN', 'IF GAME END', 'tie: shared'],
  ['TIE FIRST', 'IF WIN WINNER GO REACH SCORE TOTAL', 'tie: first to get there'],
];

const starts = 'START FIRST GO ROLL FIRSTROLL NEXT ROUND EACH ALWAYS LAST PREVIOUS';
const starters: readonly Frame[] = [
  ['WINNER|WIN STARTS', starts, 'round starter: last winner'],
  ['ROTATE STARTS|FIRST', starts, 'round starter: next player'],
  ['NEXT PLAYER STARTS ROUND', 'EACH', 'round starter: next player'],
  ['KIND PLAYER STARTS', 'ROUND EACH ALWAYS', 'round starter: first seat'],
];

function paraphrases(context: Context, ofRounds: boolean): Regrouping[] {
  const target = numberIn(context, 'target');
  const once = '(?:A|n:1)·(?:LAST|MORE)(?:·LAST|·MORE)?|LAST|MORE';
  return [
    // "The winner gets 500" is a prize, not a target.
    ['<!TO|FOR WIN|WINNER GET? =n:…', 'PRIZE'],
    ['<=n:…(?:·POINTS)? A|EACH GAME', 'RATE'],
    ['n:([2-9]) GAME|X|TIME', 'count:$1'],
    ['^ WINNER SIGN|IS|AT =n:…', 'TARGET'],
    ['<=FIRST·TO|MUST WIN =n:…', 'PRIZE'],
    ['<=n:…(?:·POINTS)? TO WIN', 'MUST WIN'],
    ['END|FULL ROUND', 'FINISHROUND'],
    ['PLAY ROUND END', 'FINISHROUND'],
    ['<!A|n:1 LAST ROUND', 'LASTROUND'],
    [`${once} TURN|CHANCE|TRIES|GO|ROUND|LASTROUND`, 'LASTTURN'],
    [`${once} ROLL`, 'LASTROLL'],
    ['LAST TOKEN', 'LASTTOKEN'],
    [`n:${target} POINTS? =.*LAST(?:TURN|ROUND|ROLL)`, 'TARGET'],
    [`<=LAST(?:TURN|ROUND|ROLL).* n:${target}`, 'TARGET'],
    ['BEST OF? <n>|rounds:<n>', (a, b) => +(a || b) % 2 > 0 && `bestof:${(+(a || b) + 1) / 2}`],
    [
      'BEST OF? <n> OUTOF|OF <n>|rounds:<n>',
      (won, a, b) => +won * 2 - 1 === +(a || b) && `bestof:${won}`,
    ],
    ['FIRST PLAYER? TO <c> =WIN', (count) => ofRounds && `FIRST rounds:${count}`],
    ['FIRST PLAYER? TO <c> $', (count) => ofRounds && `FIRST rounds:${count}`],
    ['<c> TURN EACH', 'rounds:$1'],
    // In a game of thousands, "play until 10" is about the clock.
    ['n:([2-9]|1\\d) !POINTS', (count) => Number(target) >= 1000 && `count:${count}`],
    ['<=NOT.* IN LASTROUND', 'OTHERWISE'],
    ['START|GO·FIRST|FIRSTROLL|ROLL·FIRST', 'STARTS'],
  ];
}

/** How the game ends, and who wins it. */
export function readEnding(tokens: string, context: Context): Meaning[] {
  const ofRounds = /rounds/.test(context.values.get('winner') ?? '') || context.values.has('ante');
  const plain = regroup(tokens, paraphrases(context, ofRounds));
  const [low, high] = [fits(plain, 'LOW'), fits(plain, 'HIGH')];
  const ranked = low && high ? [] : winners(low ? 'lowest' : 'highest');
  return firstOfEach(plain, [
    targets(context),
    lastRounds,
    knocks,
    ranked,
    ties(ofRounds),
    starters,
  ]);
}
