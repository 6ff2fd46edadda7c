import type { Context } from './context.ts';
import { fits, regroup, type Regrouping } from './regroup.ts';

/** Turns of speech that say something simpler. */
const idioms: readonly Regrouping[] = [
  // "Farkle" as the name of the game.
  ['PLAY FARKLE', 'PLAY'],
  ['^ IN|FOR FARKLE =COMMA|YOU', ''],
  ['PLAY TO', 'TARGET'],
  ['ONCE|AFTER YOU? IS|GET? MELD =.*\\d+', 'ALWAYS'],
  ['ONCE', 'IF'],
  // Dice that pay give points, and a player who pays loses them.
  ['<=^|YOU|PLAYER PAY =.*FARKLE', 'LOSE'],
  ['<=FARKLE.* YOU PAY', 'LOSE'],
  ['<!^|YOU|PLAYER|WINNER|EVERYONE PAY', 'GET'],
  ['<!FARKLE·YOU HAVE', 'GET'],
  // Without a "to", "reduce it 500" is a step and not a value.
  ['CHANGE !.*(?:TO|SIGN)', 'STEP'],
  // "Drop" and "skip" say no only as an order or as an answer: a score may drop, and a turn be skipped.
  ['^ YOU|ALWAYS* REMOVE', 'NOT'],
  ['REMOVE $', 'NOT'],
  ['NOBODY MUST', 'NEEDNOT'],
  ['<=NOT IN GAME $', ''],
  ['<=EXACT·\\d+(?:·POINTS)? COMMA NOT $', ''],
  ['KNOCK <n> POINTS? OFF', 'LOSE $1'],
  ['<c> DICE COMMA|OPEN? INSTEAD|NOT <c> DICE? CLOSE?', '$1 DICE'],
  ['^ (DICE|ROUND|ROLL|TOKEN|PLAYER) SIGN|IS =.*·\\1', ''],
  ['NOT ONLY|EVERYONE|ALWAYS', 'PARTLY'],
  ['#<c> OPEN <c> CLOSE', (word, digits) => word === digits && digits],
  ['END GAME? COMMA|AND? YOU WIN', 'YOU WIN'],
  ['SIGN|IS|DASH ON $', 'SIGN YES'],
  // The number that a new one replaces.
  ['(\\d{2,}) POINTS? COMMA|OPEN? INSTEAD|NOT USUAL? <n> POINTS? CLOSE?', '$1 POINTS'],
  ['FROM \\d{3,} TO (\\d{2,})', 'TO $1'],
  ['INSTEAD $', ''],
  ['(FIRST|LAST|NEXT) #1 !ROLL|TURN|ROUND|DIE|TOKEN|face:…', '$1 PLAYER'],
  ['IN|ON|WITH A? #1|1|SINGLE TURN|GO', 'ONETURN'],
  ['FIRST GO !FIRST', 'FIRST TURN'],
  ['(IN|GET) A TURN', '$1 ONETURN'],
  ['TARGET #0|0|ZERO', 'GO TO ZERO'],
  ['OPEN (EACH|ANY|SINGLE) CLOSE', '$1'],
  ['(FIRST) SCORE|BANK|POINTS', 'MELD'],
  ['FIRST SCORE? ROLL', 'FIRSTROLL'],
  ['MELD ROLL', 'MELD ONETURN'],
  ['EACH|ANY|A SINGLE? TURN', 'EACHTURN'],
  ['SLASH TURN', 'EACHTURN'],
  ['TO|AT #0|0|ZERO|NOTHING', 'TO ZERO'],
  ['UNDER #0|0|ZERO', 'NEGATIVE'],
  ['MINUS =SCORE|TOTAL|POINTS', 'NEGATIVE'],
  ['NEGATIVE <n>', 'MINUS $1'],
  ['<n> POINTS? OFF', 'LOSE $1'],
  ['TAKE <n> POINTS? FROM|OFF', 'LOSE $1'],
  ['LOSE <n> POINTS? FROM|OFF', 'LOSE $1'],
  ['TAKE LOSE', 'LOSE'],
];

/** "You can't stop until you have 500" asks for 500, and denies nothing. */
const demands: readonly Regrouping[] = [
  [
    'NOT !PLAY ((?:(?!NOT)[A-Z]+·){0,5}?(?:UNTIL|UNLESS|BEFORE|WITHOUT))',
    (rest) => `MUST ${rest.replace(/\w+$/, 'UNTIL')}`,
  ],
  [
    'NOT ((?:(?!NOT)[A-Z]+·){0,5}?UNDER) =\\d+',
    (rest) => `ALWAYS MUST ${rest.replace(/\w+$/, 'ATLEAST')}`,
  ],
  ['OFF|WITHOUT', 'NOT'],
];

/** How often one farkles: `streak` is in a row, `often` is from then on, and `farkles` does not say. */
const farkles: readonly Regrouping[] = [
  ['TWICE', '2 X'],
  ['DOUBLE =FARKLE', '2'],
  ['TRIPLE =FARKLE', '3'],
  ['nth:<c> =FARKLE|INROW|STRAIGHT|TIME', '$1'],
  ['<c> ORMORE? X|TIME|TURN? INROW|STRAIGHT X|TIME|TURN?', 'streak:$1'],
  ['<c> X? FARKLE TURN? INROW', 'FARKLE streak:$1'],
  ['<c> X|TIME YOU FARKLE INROW', 'FARKLE streak:$1'],
  ['<c> ORMORE X|TIME', 'often:$1'],
  ['<c> X|TIME ORMORE', 'often:$1'],
  ['<c> ORMORE FARKLE', 'FARKLE often:$1'],
  ['<!A|ROLL #?([2-9]) X? FARKLE', 'FARKLE farkles:$1'],
  ['FARKLE A? <c> X|TIME', 'FARKLE farkles:$1'],
  ['FARKLE X <c>', 'FARKLE farkles:$1'],
  ['farkles:<c> OPEN INROW CLOSE', 'streak:$1'],
  ['farkles:<c> OPEN streak:<c> CLOSE', (count, inARow) => count === inARow && `streak:${count}`],
];

const units = { DICE: 'dice', SIDES: 'sides', ROUND: 'rounds', TOKEN: 'tokens', PLAYER: 'players' };

/** Ties each count to what it counts, whether it comes before ("5 dice") or after ("dice: 5"). */
function counts({ dice }: Context): Regrouping[] {
  const unit = (name: string, count: string): string => `${units[name as 'DICE']}:${count}`;
  const names = Object.keys(units).join('|');
  return [
    ['BETWEEN|FROM? <n> TO|HYPHEN|DASH|THROUGH <n> PLAYER', 'players:$1_to_$2'],
    ['BETWEEN <n> AND <n> PLAYER', 'players:$1_to_$2'],
    ['PLAYER SIGN? BETWEEN|FROM? <n> TO|HYPHEN|DASH|THROUGH|AND <n> $', 'players:$1_to_$2'],
    ['<n> PLUS =PLAYER|DICE', '$1 ORMORE'],
    ['<n> (ORMORE|ORLESS) (PLAYER|DICE)', '$2 $1 $3'],
    ['<c> SCORE DICE|DIE', 'SCORE dice:$1'],
    ['ALL? <!face:… <c> DICE|DIE', 'dice:$1'],
    [`<n> (${names})`, (count, name) => name !== 'DICE' && unit(name, count)],
    ['<c> REROLL', (count) => `rolls:${Number(count) + 1}`],
    ['<!A|EACH|ROLL <c> ROLL|TRIES', 'rolls:$1'],
    ['ROLL DICE? ATMOST? <c> X', 'rolls:$1'],
    ['ROLL DICE? ATMOST? TWICE', 'rolls:2'],
    ['REROLL ATMOST? <c> X', (count) => `rolls:${Number(count) + 1}`],
    ['REROLL ATMOST? TWICE', 'rolls:3'],
    [
      `^ (ATMOST|MINIMUM|START|TOTAL)? HOWMANY? (${names}|ROLL|REROLL) WORTH|NUMBER? TO|EACH|IN|ON? A?
        EACHTURN|EVERYONE|PLAYER|USE|GAME|PLAY|START|DIE? SIGN|IS|DASH? (ATLEAST|ATMOST|MINIMUM)? <n>
        (ORMORE|ORLESS|PLUS|EACH|ATMOST|MINIMUM|EACHTURN)? $`,
      (lead, name, limit, count, tail) => {
        const rolls = `rolls:${Number(count) + (name === 'ROLL' ? 0 : 1)}`;
        const counted = name in units ? unit(name, count) : rolls;
        return `${lead} ${limit} ${counted} ${tail.replace('PLUS', 'ORMORE')}`;
      },
    ],
    ['ALL DICE', `dice:${dice} ALL`],
    ['<=WITH|ON|USE ALL <c> !face:…|KIND', 'dice:$1'],
  ];
}

/** The first step from words to a rule: idioms are undone, and counts find their units. */
export function bindUnits(tokens: string, context: Context): string {
  const plain = regroup(tokens, [...idioms, ...demands]);
  return regroup(plain, [...(fits(plain, 'FARKLE') ? farkles : []), ...counts(context)]);
}
