import { amountOf } from './amounts.ts';
import { numberIn, type Context } from './context.ts';
import { firstOfEach, matchFrames, meaning, type Frame, type Meaning } from './frame.ts';
import { regroup } from './regroup.ts';

const owned = 'MUST GAME TOTAL START EACH EVERYONE USUAL';

const dice: readonly Frame[] = [
  ['dice sides:6', `${owned} ROLL`, 'dice: $dice'],
  ['dice sides', `${owned} ROLL`, 'dice: $dice; faces: 1 to $sides'],
  ['dice', `${owned} ROLL EACHTURN ONETURN`, 'dice: $dice'],
  ['sides', `${owned} DICE DIE`, 'faces: 1 to $sides'],
  ['FACE n', 'HOWMANY', 'faces: 1 to $n'],
  ['dice:1 EACH TOKEN', 'ROLL', 'dice to roll: one per token'],
  ['ROLL dice:1|DIE EACH TOKEN', '', 'dice to roll: one per token'],
];

const perTurn = 'EACHTURN ONETURN TURN ATMOST EACH EVERYONE CAN TOTAL';
const rolls: readonly Frame[] = [
  ['rolls', perTurn, 'rolls: $rolls'],
  ['UNLIMITED ROLL|REROLL', `${perTurn} HOWMANY`, 'rolls: any'],
  ['NOT ROLL ATMOST', `${perTurn} HOWMANY`, 'rolls: any'],
  ['NOT REROLL', 'CAN', 'rolls: 1'],
];

const players = (least: string): Frame[] => [
  ['players ATLEAST|ORMORE|MINIMUM', 'MUST GAME', 'players: $players or more'],
  ['players ATMOST|ORLESS', 'GAME CAN', `players: ${least} to $players`],
  ['players', 'GAME EXACT TOTAL', 'players: $players'],
  ['players MUST', 'GAME', 'players: {$players|$players or more}'],
  ['ANY HOWMANY|NUMBER PLAYER', 'CAN', 'players: 1 or more'],
];

const tokens: readonly Frame[] = [
  ['ANTE tokens|n', 'EACH EVERYONE ROUND MUST KITTY PUT', 'ante: $tokens$n'],
  ['ANTE NOT', '', 'ante: off'],
  ['tokens|n KITTY EACH|EVERYONE ROUND', 'PUT START BEFORE EACH EVERYONE MUST', 'ante: $tokens$n'],
  ['tokens', `${owned} MELD`, 'tokens: $tokens'],
];

const below = 'SCORE TOTAL POINTS GO CAN';
const negatives: readonly Frame[] = [
  ['NEGATIVE NOT', below, 'negative totals: off'],
  ['STOP ZERO SCORE|TOTAL|POINTS', below, 'negative totals: off'],
  ['NEGATIVE', below, 'negative totals: on'],
];

function readHand(text: string, { scoring }: Context): Meaning[] {
  if (scoring !== 'hand') return [];
  const marked = regroup(text, [['p:(\\d+)s AND|COMMA|PLUS p:(\\d+)s', 'p:$1_$2']]);
  const faces = /(?:^| )p:(\d+(?:[_,]\d+)*)s?(?: |$)/.exec(marked)?.[1]?.split(/[_,]/) ?? [];
  const may = 'MUST ROLL KEEP SCORE BEFORE CAN';
  const qualifying: Frame[] = faces[0]
    ? [['p QUALIFY|MUST', may, `qualify: ${faces.join(' and ')}`]]
    : [];
  const amount = amountOf(
    regroup(text, [
      ['^ SCORE|YOU|HAND|POINTS+', ''],
      ['ADD|SUM DICE $', 'SUM ALL'],
    ]),
  );
  return [
    ...matchFrames(marked, qualifying),
    ...matchFrames(text, [['QUALIFY NOT|NEEDNOT', 'MUST DICE', 'qualify: off']]),
    ...(amount?.includes('sum') ? [meaning(`score: ${amount}`)] : []),
  ];
}

/** What the game is played with, and by whom. */
export function readEquipment(text: string, context: Context): Meaning[] {
  const lists = [dice, rolls, players(numberIn(context, 'players') ?? '1'), tokens, negatives];
  return [...firstOfEach(text, lists), ...readHand(text, context)];
}
