import { numberIn, type Context } from './context.ts';
import { firstOfEach, type Frame, type Meaning } from './frame.ts';
import { regroup, type Regrouping } from './regroup.ts';
import { toggles } from './toggles.ts';
import { doubts } from './doubts.ts';

const points = 'POINTS SCORE TOTAL MUST REACH ATLEAST ORMORE MINIMUM THRESHOLD EVERYONE WORTH';
const firstBank = `${points} IF FIRST TURN ONETURN FIRSTROLL BEFORE UNTIL CAN START BANK ROLL GAME TIME STOP KEEP ALWAYS`;
const anyBank = `${points} IF EVERYTIME BANK STOP KEEP CAN BEFORE UNTIL EACHTURN ONETURN EACH ANY ALWAYS TURN END`;
const either = '{meld|minimum}: $n';

const thresholds: readonly Frame[] = [
  ['n MELD', firstBank, 'meld: $n'],
  ['n MELD OVER', firstBank, 'meld: more than $n'],
  ['n QUALIFY', firstBank, 'meld: $n'],
  ['n FIRST TURN|TIME|ONETURN MUST|MINIMUM|ATLEAST|ORMORE', firstBank, 'meld: $n'],
  ['n START MINIMUM|THRESHOLD|MUST|ATLEAST', firstBank, 'meld: $n'],
  ['n MUST UNTIL|BEFORE WORTH', `${points} ANY ONETURN ROLL`, 'meld: $n'],
  ['n MUST UNTIL|BEFORE CAN SCORE', `${points} ONETURN`, 'meld: $n'],
  ['n ANY UNTIL|BEFORE BANK|KEEP', `${points} IF CAN`, either, doubts.firstOrEvery],
  ['n MINIMUM', anyBank, 'minimum: $n'],
  ['n EACHTURN|ALWAYS|EVERYTIME|EACH|ANY MUST|ATLEAST|ORMORE', anyBank, 'minimum: $n'],
  ['n EACHTURN|EVERYTIME|ANY TO BANK|STOP', anyBank, 'minimum: $n'],
  [
    'n OVER EACHTURN|ALWAYS|EVERYTIME|EACH|MINIMUM MUST|BANK|STOP',
    anyBank,
    'minimum: more than $n',
  ],
  ['n BANK|STOP|THRESHOLD|ATLEAST|KEEP', anyBank, either, doubts.firstOrEvery],
  ['n OVER BANK|STOP', anyBank, '{meld|minimum}: more than $n', doubts.firstOrEvery],
  ['n START', 'POINTS SCORE', 'meld: $n', doubts.headStart],
];

function noThreshold(context: Context): Frame[] {
  const meld = numberIn(context, 'meld');
  const onlyMeld = meld && !context.values.has('minimum');
  const may = `${firstBank.replace(' CAN', '')} ANY NOW`;
  return [
    ['NOT|NEEDNOT MELD', may, 'meld: off'],
    [`NOT|NEEDNOT MELD n:${meld}`, may, 'meld: off'],
    ['NOT|NEEDNOT START MINIMUM|THRESHOLD', may, 'meld: off'],
    ['EVERYONE START MELD', '', 'meld: off'],
    ['ANY|NOW MELD', 'POINTS SCORE CAN', 'meld: off'],
    ['NOT MINIMUM EACHTURN|TURN', anyBank, 'minimum: off'],
    ['NOT MINIMUM', anyBank, onlyMeld ? '{meld|minimum}: off' : 'minimum: off'],
  ];
}

const again = 'IF EVERYTIME AGAIN REROLL ROLL ALL AFTER DICE ALWAYS MORE rolls:1';

const hotDice: readonly Frame[] = [
  ['HOT FORCED|MUST|AUTO', `${again} BEFORE UNTIL BANK STOP CAN`, 'hot dice: forced'],
  ['HOT NOT STOP|BANK', 'IF AFTER CAN', 'hot dice: forced'],
  ['HOT NOT OPTIONAL', again, 'hot dice: forced'],
  ['HOT NEEDNOT', again, 'hot dice: optional'],
  ['HOT OPTIONAL', `${again} CAN STOP BANK OR`, 'hot dice: optional'],
  ['HOT MUST STOP|BANK', 'IF AFTER', 'hot dice: off'],
  ['HOT CAN STOP|BANK|REROLL', `${again} OR STILL`, 'hot dice: optional'],
  ['HOT NOT END TURN', '', 'hot dice: {optional|forced}', doubts.hotDice],
  ['HOT NOT', `${again} CAN`, 'hot dice: off'],
  ['HOT END TURN', 'AFTER', 'hot dice: off'],
  ['HOT', `${again} CAN`, 'hot dice: {optional|forced}', doubts.hotDice],
];

const keeping: readonly Frame[] = [
  ['KEEP|TAKE ALL|EACH|EVERYTHING SCORE NEEDNOT', 'DICE DIE POINTS', 'keep: scoring dice'],
  [
    'KEEP|TAKE ALL|EACH|EVERYTHING SCORE',
    'MUST FORCED ALWAYS DICE DIE ROLL POINTS',
    'keep: all scoring dice',
  ],
  ['KEEP OPTIONAL|ANY SCORE DICE', 'CAN', 'keep: scoring dice'],
  ['KEEP ATLEAST|ORMORE dice:1|n:1', 'MUST EACH ROLL AFTER', 'keep: at least one die'],
  ['KEEP EXACT|ONLY dice:1|n:1', 'MUST EACH ROLL AFTER CAN', 'keep: exactly one die'],
  ['KEEP|REROLL ANY DICE', 'CAN OPTIONAL', 'keep: any dice'],
];

const conditions: readonly Frame[] = [
  ['NOT STOP|BANK dice LEFT', 'IF ROLL CAN', 'stop only if dice left is not $dice'],
  [
    'MUST REROLL|ROLL dice LEFT ORMORE|ATLEAST',
    'IF STILL',
    'stop only if dice left are less than $dice',
  ],
  [
    'NOT STOP|BANK dice LEFT ORMORE|ATLEAST',
    'IF STILL CAN',
    'stop only if dice left are less than $dice',
  ],
  [
    'STOP|BANK dice LEFT ORLESS|ATMOST ONLY|MUST',
    'IF CAN UNTIL',
    'stop only if dice left are at most $dice',
  ],
  [
    'STOP|BANK KEEP dice MUST|ONLY',
    'IF ATLEAST ORMORE CAN UNTIL BEFORE AFTER',
    'stop only if dice kept are at least $dice',
  ],
  [
    'STOP|BANK MULTIPLE n MUST|ONLY',
    'IF CAN UNTIL POINTS SCORE TURN',
    'stop only if turn points are a multiple of $n',
  ],
  ['NOT STOP|BANK n TOTAL', 'IF EXACT POINTS CAN', 'stop only if new total is not $n'],
];

/** "When all six dice score" is hot dice. */
function paraphrases({ dice }: Context): Regrouping[] {
  const all = `dice:${dice}(?:·ALL)?|ALL·n:${dice}`;
  return [
    // Points that are given, a point to stop at and a count of turns are none of them thresholds.
    [
      '<!(?:IF|MUST|UNTIL)(?:·.*)? YOU|EVERYONE|PLAYER|MELD ONLY? GET =n:…(?!.*(?:MUST|ORMORE))',
      'GIFT',
    ],
    ['BANK|STOP AT =n:…', 'LIMIT'],
    ['<c> TURN|X|TIME|CHANCE|GAME', 'count:$1'],
    ['<=n:… POINTS? TO END TURN', 'TO STOP'],
    ['TAKE =n:…', 'MUST'],
    // Nor are these about every player's turns.
    ['FIRST·PLAYER|MINIMUM·TOTAL|toggle:…·PLAYER|MUST(?:·GET)?·HOT', 'OTHERWISE'],
    [`SCORE|USE|KEEP WITH|ON? ${all} =.*(?:REROLL|ROLL|BONUS|STOP|BANK)`, 'HOT'],
    [`<=(?:REROLL|ROLL|BONUS|STOP|BANK)·.* SCORE|USE|KEEP WITH|ON? ${all}`, 'HOT'],
    [`<=IF|AFTER|ONCE|EVERYTIME ${all} IS|GET? SCORE|USE|KEEP`, 'HOT'],
    [`<=HOT.* (ROLL|REROLL) ${all}`, '$1'],
    [`SCORE dice:${dice} ALL`, 'ALL SCORE DICE'],
    [`(KEEP|TAKE) dice:${dice} ALL =SCORE`, '$1 ALL DICE'],
  ];
}

/** What a player must have, keep or roll before a turn may stop. */
export function readBanking(tokens: string, context: Context): Meaning[] {
  const inLines = context.scoring === 'lines';
  const amounts = thresholds.filter(([needs]) => inLines || !needs.includes('QUALIFY'));
  const lists = [[...amounts, ...noThreshold(context)], hotDice, toggles, keeping, conditions];
  return firstOfEach(regroup(tokens, paraphrases(context)), lists);
}
