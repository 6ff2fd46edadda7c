import { linesOf, loneGroup } from '../../engine/index.ts';
import type { Meaning, Rules } from '../../language/index.ts';
import { facesInOrder, withArticle } from '../faces.ts';
import { cardWords as words, commonWords } from '../generated/en.ts';
import { list, type Message } from '../message.ts';
import { capital } from '../say.ts';
import type { Telling } from '../tell.ts';
import { bonusRows, boxRows, handRows, lineRow } from './rows.ts';
import { amountWords, conditionWords } from './terms.ts';
import type { Said } from './tree.ts';
import { whenSaid } from './when.ts';

const { facts, rows, turn, house, rounds, ending } = words;

/** For a line that is told as part of another. */
const ELSEWHERE: Said = {};

/** 501 is plainer as "more than 500". */
function threshold(least: number): { over: boolean; points: number } {
  const over = least > 1 && least % 50 === 1;
  return { over, points: least - +over };
}

const aFarkle = (rules: Rules): Message => withArticle(rules.farkleWord);

/** What a player does with the dice, from the roll to the end of the turn. */
function afterRolling(rules: Rules): Said['turn'] {
  const { statements, settings, scoring } = rules;
  const { keep, dice, rolls } = settings;
  const diceSpeak = statements.some(
    ({ kind, left }) => kind === 'when' && (left.on.kind === 'each' || left.on.kind === 'roll'),
  );
  const alwaysScores = statements.some(({ kind, left }) => {
    const group = kind === 'line' && !left[1] && loneGroup(left[0]!);
    return group && group.size === 1 && group.face === undefined;
  });
  const keeping = keep !== 'nothing' && turn.keep[keep];
  const banks = scoring.kind === 'lines';
  return [
    diceSpeak && (keeping ? turn.lookFirst : turn.obey),
    typeof keeping === 'function' ? keeping({ dice, rolls }) : keeping,
    banks && turn.rollOrBank({ dice }),
    banks && !alwaysScores && turn.farkle({ aFarkle: aFarkle(rules) }),
    scoring.kind === 'sheet' && turn.fillBox,
  ];
}

/** What each kind of line puts on the card, in the card's order. A default counts as a line. */
export const STATEMENTS: Telling<Meaning, 'kind', Rules, Said> = {
  'based on': ELSEWHERE, // in the card's head
  game: ELSEWHERE, // in the card's head
  faces: ELSEWHERE, // in the card's head
  'call a farkle': ELSEWHERE, // wherever a farkle is spoken of
  players: ({ value: { min, max } }) => {
    if (!max) return { facts: [facts.playersFrom({ min })] };
    return { facts: [min < max ? facts.playersBetween({ min, max }) : facts.players({ min })] };
  },
  dice: ({ value: count }) => ({ facts: [commonWords.dice({ count })] }),
  tokens: ({ value: count }) => ({ facts: [facts.tokens({ count })] }),

  'dice to roll': ({ value }, { settings: { dice, rolls = 0 } }) => ({
    turn: [turn.roll[value]({ dice, rolls })],
  }),
  rolls: ELSEWHERE, // with `dice to roll`
  keep: (_, rules) => ({ turn: afterRolling(rules) }),
  'hot dice': ({ value }, { scoring, dice }) => ({
    turn: [scoring.kind === 'lines' && (dice > 1 || value === 'off') && turn.hotDice[value]],
  }),
  line: ({ left, value }, rules) => ({
    scoring: [lineRow(left, value, rules)],
    footnote: [linesOf(rules.scoring)[1] && rows.bestSplit],
  }),
  qualify: ({ value: { dice, inOrder } }) => ({
    turn: [
      turn.qualify({ dice: list(dice.map(String)) }),
      inOrder && turn.inOrder({ dice: facesInOrder(dice) }),
    ],
  }),
  score: ({ value }, { settings }) => ({
    scoring: handRows(value, settings.qualify?.dice),
    turn: [turn.score({ amount: amountWords(value) })],
  }),
  box: ({ left, value }, rules) => ({
    scoring: [...boxRows(left, value, rules), ...bonusRows(left, rules)],
    footnote: [value[1] && rows.bestOption],
  }),
  section: ELSEWHERE, // with `box`
  bonus: ELSEWHERE, // with `box`

  meld: ({ value }) => ({ house: [house.meld(threshold(value))] }),
  minimum: ({ value }) => ({ house: [house.minimum(threshold(value))] }),
  'stop only if': ({ left }) => ({
    house: [house.condition({ condition: conditionWords(left!) })],
  }),
  insurance: (_, rules) => ({ house: [house.insurance({ aFarkle: aFarkle(rules) })] }),
  piggyback: ({ value }) => ({
    house: [house.piggyback({ onBoard: value === 'once melded' })],
  }),
  'joker box': ({ value: box }, { settings: { joker, 'joker bonus': bonus = 0 } }) => ({
    house: [joker !== 'off' && house.joker({ box, joker, bonus })],
  }),
  joker: ELSEWHERE, // with `joker box`
  'joker bonus': ELSEWHERE, // with `joker box`
  when: ({ left, value }, rules) => whenSaid(left, value, rules),
  greedy: (_, rules) => ({ house: [house.greedy({ aFarkle: aFarkle(rules) })] }),
  'buck up': (_, rules) => ({
    house: [house.buckUp({ aFarkle: aFarkle(rules), dice: rules.dice })],
  }),
  'negative totals': { house: [house.negative] },

  ante: ({ value: count }) => ({ winning: [rounds.ante({ count })] }),
  'round winner': (_, { settings: { ante, 'round winner': winner, 'tied round': tied } }) => {
    const kitty = { kitty: !!ante };
    const ifTied = tied === 'split or ride' ? rounds.tied[tied] : rounds.tied[tied](kitty);
    return { winning: winner && [rounds.winner[winner](kitty), ifTied] };
  },
  'tied round': ELSEWHERE, // with `round winner`
  'round starter': ({ value }) => ({ winning: [value !== 'first seat' && rounds.starter[value]] }),
  target: ({ value: { points, exact } }, { settings: { knock, 'last round': lastRound } }) => {
    const goal = ending.goal({ ...threshold(points), exact, ...(exact && { points }) });
    return { winning: [ending.target[lastRound]({ goal, knock }), exact && ending.exact] };
  },
  knock: ELSEWHERE, // with `target`
  'last round': ELSEWHERE, // with `target`
  rounds: ({ value: count }, { settings: { target } }) => ({
    winning: [
      count === 'until called' ? ending.called : ending.rounds({ count, target: !!target }),
    ],
  }),
  winner: ({ value }, { scoring, settings: { tie } }) => {
    const whoWins =
      typeof value === 'number' ? ending.race({ count: value }) : ending.winner[value];
    const alone = value === 'last player with tokens' || value === 'holder of the last token';
    return {
      winning: [
        scoring.kind === 'sheet' && ending.sheetsFull,
        alone ? whoWins : ending.tie[tie]({ whoWins }),
      ],
    };
  },
  tie: ELSEWHERE, // with `winner`

  note: ({ value }) => ({ notes: [value] }),
  example: ({ value: { dice, box, points } }, { farkleWord }) => {
    const paid = points === 'farkle' ? capital(farkleWord) : points;
    return { examples: [{ pictures: [dice], value: box ? rows.inBox({ points, box }) : paid }] };
  },
};

/** What a reader would wonder about, since no line says otherwise. */
export function unsaid({ statements, settings }: Rules): Said {
  const loses = statements.some(
    ({ kind, value }) => kind === 'when' && value.some((effect) => effect.kind === 'lose'),
  );
  return { house: [loses && !settings['negative totals'] && house.neverNegative] };
}
