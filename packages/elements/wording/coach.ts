import type { Move, Rules } from '../../engine/index.ts';
import type { Advice } from '../../solver/index.ts';
import { number } from './format.ts';
import { aFarkle, decimal, diceCount, percent } from './odds.ts';

type Unit = Advice['unit'];

export const isChance = (unit: Unit): boolean => unit === 'win' || unit === 'round';

export const coach = {
  title: 'Coach',
  waiting: 'Advice comes when it is your move.',
  thinking: 'Working out the best move…',
  noAdvice: 'The coach has no advice for this move.',
  noChoice: 'Nothing to choose yet.',
  improving: (progress: number): string =>
    `Still working on better advice: ${number(Math.floor(progress * 100))}%`,
  risk: (rules: Rules, dice: number): string => `risk of ${aFarkle(rules)} with ${diceCount(dice)}`,
  best: 'Best:',
  then: ', then ',
  move: 'Move',
  cost: 'Costs',
  isBest: 'best',
  asGood: 'as good',
  picked: 'your pick',
  more: (moves: number): string => (moves ? `More moves (${number(moves)})` : 'More moves'),

  /** In lower case, to be set in a sentence. A `keep` is followed by its dice. */
  moveName(move: Move | 'roll', dice: number): string {
    if (move === 'roll') return `roll ${diceCount(dice)}`;
    if (move.type === 'score') return `score ${move.box}`;
    return move.type === 'take from' ? `take from ${move.name}` : move.type;
  },

  heading: (unit: Unit): string =>
    ({ win: 'Wins', round: 'Wins round', turn: 'Points', total: 'Total' })[unit],
  basis: (unit: Unit, exact: boolean): string =>
    `${exact ? 'By' : 'Roughly, by'} ${
      {
        win: 'your chance of winning the game',
        round: 'your chance of winning this round',
        turn: 'the average points of this turn',
        total: 'your average final total',
      }[unit]
    }.`,
  value: (value: number, unit: Unit): string =>
    isChance(unit) ? percent(value, true) : decimal(value, 1, true),
  loss: (cost: number, unit: Unit): string =>
    isChance(unit) ? percent(cost, true) : decimal(cost, cost < 0.1 ? 2 : 1, true),

  review: {
    title: 'The decisions that cost most',
    working: 'Looking back over the game…',
    none: 'There were no decisions for the coach to judge.',
    summary: (best: number, all: number): string =>
      best < all
        ? `Best moves: ${number(best)} of ${number(all)}.`
        : `Every decision was the best one: ${number(all)} of ${number(all)}. Well played!`,
    where: (name: string, round: number, points: number): string =>
      `${name}, round ${number(round)}${points ? `, on ${number(points)}` : ''}`,
    chose: 'Chose to ',
    better: '; better to ',
    cost: (loss: string, unit: Unit): string =>
      isChance(unit)
        ? `That cost ${loss} in the chance of winning${unit === 'round' ? ' the round' : ''}.`
        : `That cost ${loss} points on average.`,
  },
};
