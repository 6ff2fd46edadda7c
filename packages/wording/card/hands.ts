// Hands with names: what each scores or, where points only rank them, which beats which.
import { allRolls, count, distinct, handScore, leadingFace, matches } from '../../engine/index.ts';
import { MOST_ROLLS_TRIED, readsGame, rollCount, sum } from '../../engine/index.ts';
import { evaluate, firings, valueOfFace, without } from '../../engine/index.ts';
import type { Dice, Face, HandScoring, Throw } from '../../engine/index.ts';
import { allOf, mentions, type MeaningOf, type Rules } from '../../language/index.ts';
import { cardWords as words } from '../generated/en.ts';
import { list, named, type Value } from '../message.ts';
import { patternWords } from './patterns.ts';
import { patternAside } from './aside.ts';
import { optionRows } from './rows.ts';
import { amountWords } from './terms.ts';
import type { Row, Said } from './tree.ts';

const { rows, sameHand } = words;

type Hand = MeaningOf<'hand'>;

interface Ranked {
  readonly dice: Dice;
  readonly points: number;
  /** Absent for dice that fit none. */
  readonly hand: Hand | undefined;
}

/** More rows than this are harder to use than the formulas. */
const MOST_ROWS = 24;

const thrown = (dice: Dice): Throw => ({ dice, rolled: dice.length, first: true });

const doesNotCount = (dice: Dice, rules: Rules): boolean =>
  firings(rules, 'roll', thrown(dice)).some(
    ({ rule, found: [matched] }) =>
      rule.effects.some(({ kind }) => kind === 'reroll') &&
      (!rule.if || (!readsGame(rule.if) && evaluate(rule.if, { all: dice, matched }))),
  );

/** Every roll from best to worst, cut wherever the hand changes. None where the dice alone do not say. */
function ladder(hands: readonly Hand[], rules: Rules, low: boolean): Ranked[][] | undefined {
  const scoring = rules.scoring as HandScoring;
  const scored = scoring.hands!;
  const varies = scored.some(({ options }) =>
    options.some((option) => readsGame(option.amount) || readsGame(option.if)),
  );
  if (varies || rules.diceToRoll || rollCount(rules.sides, rules.dice) > MOST_ROLLS_TRIED) return;
  const ranked = allRolls(rules.sides, rules.dice)
    .flatMap((dice): Ranked[] => {
      const score = !doesNotCount(dice, rules) && handScore(scoring, thrown(dice));
      return score
        ? [{ dice, points: score.points, hand: hands[scored.indexOf(score.named!)] }]
        : [];
    })
    .sort((a, b) => (low ? a.points - b.points : b.points - a.points));
  const rungs: Ranked[][] = [];
  for (const [at, roll] of ranked.entries()) {
    const above = ranked[at - 1];
    if (above && above.hand === roll.hand) rungs.at(-1)!.push(roll);
    // Rows one above the other would hide that two hands are level.
    else if (above?.points === roll.points) return;
    else rungs.push([roll]);
  }
  const complete = hands.every((hand) => ranked.some((roll) => roll.hand === hand));
  return complete && rungs.length <= MOST_ROWS ? rungs : undefined;
}

/** As a hand is laid out: the largest set first, and the highest. */
const inOrder = (dice: Dice, { values }: Rules): Dice =>
  [...dice].sort(
    (a, b) => count(dice, b) - count(dice, a) || valueOfFace(b, values) - valueOfFace(a, values),
  );

/** The first everyday rule that orders these rolls as their points do, or else the formula. */
function tieWords(rung: readonly Ranked[], rules: Rules, low: boolean): Value {
  const { dice: best, hand } = rung[0]!;
  if (!rung[1]) return '';
  if (!hand || rung.every(({ points }) => points === rung[0]!.points)) return sameHand.level;
  const worth = (face: Face): number => valueOfFace(face, rules.values);
  const falling = (dice: Dice): number[] => dice.map(worth).sort((a, b) => b - a);
  const pattern = hand.value
    .flatMap((option) => option.pattern ?? [])
    .map((shape) => ({ ...shape, values: rules.values }));
  const others = (dice: Dice): Dice =>
    without(dice, matches(pattern, thrown(dice))[0]?.dice ?? [])!;
  const hasSets = rung.every(({ dice }) => distinct(dice).length < dice.length);
  const keys = {
    set: (dice: Dice) => (hasSets ? [worth(leadingFace(dice, rules.values))] : []),
    rest: (dice: Dice) => (pattern[0] ? [sum(falling(others(dice)))] : []),
    dice: falling,
    sets: (dice: Dice) => inOrder(dice, rules).map(worth),
    sum: (dice: Dice) => [sum(falling(dice))],
  };
  const fits = (key: (dice: Dice) => number[]): boolean =>
    rung.slice(1).every(({ dice, points }, at) => {
      const [above, own] = [key(rung[at]!.dice), key(dice)];
      const difference = above.map((value, place) => value - own[place]!).find(Boolean) ?? 0;
      return Math.sign(difference) === Math.sign(rung[at]!.points - points);
    });
  const rule = (Object.keys(keys) as (keyof typeof keys)[]).find((name) => fits(keys[name]));
  return sameHand[rule ?? 'formula']({
    low,
    others: others(best).length,
    amount: pays(hand, rules),
  });
}

const pays = ({ value: options }: Hand, rules: Rules): Value =>
  list(
    options.map(({ pattern, amount }) => {
      const said = amountWords(amount, rules);
      return pattern && options[1]
        ? rows.option({ amount: said, dice: patternWords(pattern) })
        : said;
    }),
    'or',
  );

function rungRow(rung: readonly Ranked[], rules: Rules, low: boolean): Row {
  const { dice, hand } = rung[0]!;
  const row = { pictures: [inOrder(dice, rules)], value: { heading: tieWords(rung, rules, low) } };
  if (!hand) return { ...row, name: rows.noHand };
  const pattern = hand.value.flatMap((option) => option.pattern ?? []);
  const several = allOf(rules.statements, 'hand')[1];
  // The picture of a row's only roll says it all.
  const aside = rung[1] && pattern[0] && patternAside(hand.left, pattern);
  return {
    ...row,
    name: named(hand.left),
    aside: takesAnyDice(hand) && several ? rows.anyOther : aside,
  };
}

const takesAnyDice = ({ value }: Hand): boolean =>
  value.some(({ pattern, amount }) => !pattern && (amount.kind !== 'if' || amount.else));

export function handsSaid(rules: Rules): Said {
  const { statements, settings, board } = rules;
  const hands = allOf(statements, 'hand');
  const low = settings['round winner'] === 'lowest score';
  const rungs = board.ranksOnly && ladder(hands, rules, low);
  if (!rungs)
    return {
      scoring: [
        ...hands.flatMap((hand) =>
          optionRows(hand.left, hand.value, rules).map((row) =>
            hands[1] && takesAnyDice(hand) && !hand.value[1]
              ? { ...row, aside: rows.anyOther }
              : row,
          ),
        ),
        !hands.some(takesAnyDice) && { name: rows.noHand, value: 0 },
      ],
      footnote: [hands[1] && (board.ranksOnly ? rows.onlyRank : rows.firstHand)],
    };

  const inRankOrder = distinct(rungs.flatMap(([roll]) => roll!.hand ?? []));
  const particular = (hand: Hand): boolean => !takesAnyDice(hand);
  const tried = hands.filter(particular);
  const bestCounts = inRankOrder.filter(particular).every((hand, at) => hand === tried[at]);
  const pointsAreRead = statements.some((line) => mentions(line, 'turn points'));
  return {
    ranks: rungs.map((rung) => rungRow(rung, rules, low)),
    footnote: [
      bestCounts
        ? rows.bestHand
        : rows.handOrder({ hands: list(tried.map(({ left }) => named(left))) }),
    ],
    finePrint: hands.map(
      (hand) => pointsAreRead && rows.worth({ hand: hand.left, amounts: pays(hand, rules) }),
    ),
  };
}
