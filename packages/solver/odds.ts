import {
  handScore,
  linesOf,
  qualifiersOf,
  scopeOf,
  sum,
  valued,
  without,
  worth,
} from '../engine/index.ts';
import type { Box, NamedHand, Scope, Throw } from '../engine/index.ts';
import type { Rules } from '../language/index.ts';
import { gateForHolding } from './gate.ts';
import { treeFits, treeOf } from './hands/tree.ts';
import { bestChance } from './hands/values.ts';
import { chancesOf, diceRolled, flagged, fullRoll, type Test } from './one-roll/counting.ts';
import { atFirstRoll } from './one-roll/first-roll.ts';
import { demandsOf, farkleVaries, fits, lineVaries, optionVaries } from './one-roll/verdict.ts';
import { triggersOf, triggersThat, triggerVaries, waitsForDice } from './one-roll/verdict.ts';
import { commonFactor } from './one-roll/ways.ts';
import { lineThatDoes } from './reactions.ts';
import type { Aim, Chance, Odds } from './results.ts';
import { upTo } from './rolls.ts';
import { rollsOnce } from './traits.ts';
import { during, type Work } from './work.ts';

/** A chance in its lowest terms: "5/9". */
export function fraction({ ways, of }: Chance): string {
  const common = commonFactor(of, ways);
  return of === common ? `${ways / common}` : `${ways / common}/${of / common}`;
}

export function* rollOdds(rules: Rules): Work<Pick<Odds, 'farkle' | 'lines' | 'triggers'>> {
  const [lines, triggers] = [linesOf(rules.scoring), triggersOf(rules)];
  const waiting = triggers.filter(waitsForDice);
  const tests: Test[] = [
    ...lines.map((line, at): Test => ({
      passes: (roll) => roll.lines[at]!,
      varies: lineVaries(rules, line),
    })),
    ...triggers.map((line, at): Test => ({
      passes: (roll) => roll.triggers[at]!,
      varies: triggerVaries(rules, line),
    })),
    ...waiting.map((line): Test => ({
      passes: (roll) => roll.fitting[triggers.indexOf(line)]!,
      varies: false,
    })),
  ];
  if (tests[0] && ((lines[0] && !rules.noFarkles) || lineThatDoes(rules, 'farkle')))
    tests.push({ passes: ({ farkle }) => farkle, varies: farkleVaries(rules) });
  const found = yield* chancesOf(rules, diceRolled(rules), tests);
  const [held, fired, fitted] = [lines, triggers, waiting].map(({ length }) =>
    found.splice(0, length),
  );
  return {
    farkle: found[0] ?? {},
    lines: lines.map(({ name, line }, at) => ({ name, line, by: held![at]! })),
    triggers: triggers.map((trigger, at) => ({
      line: trigger.rule.line,
      by: fired![at]!,
      ...(waiting.includes(trigger) && { pattern: fitted![waiting.indexOf(trigger)]! }),
    })),
  };
}

/** With tiles, what counts in a roll is its sum. */
function* sumOdds(rules: Rules): Work<Odds['sums']> {
  const sums = upTo(sum(rules.tiles ?? []) + 1).slice(1);
  const tests = sums.map((wanted): Test => ({
    passes: ({ thrown }) => sum(valued(thrown.dice, rules.values).map(worth)) === wanted,
    varies: false,
  }));
  const found = yield* chancesOf(rules, diceRolled(rules), tests);
  return sums
    .map((sum, at) => ({ sum, by: found[at]! }))
    .filter(({ by }) => Object.values(by).some(({ ways }) => ways));
}

/** Something to hold dice for. */
export interface Target {
  readonly name: string;
  readonly isMet: (hand: Throw, game: Scope) => boolean;
  readonly varies: boolean;
}

export function qualifying({ scoring }: Rules): Target[] {
  const qualifiers = qualifiersOf(scoring);
  const isMet = ({ dice }: Throw): boolean => !!without(dice, qualifiers);
  return qualifiers.length ? [{ name: '', isMet, varies: false }] : [];
}

/** Those that ask something of the dice, each once however many columns repeat it. */
export function boxTargets({ scoring }: Rules): Target[] {
  if (scoring.kind !== 'sheet') return [];
  const isListed = (box: Box): boolean =>
    box.column === scoring.boxes[0]!.column && !!demandsOf(box)[0];
  return scoring.boxes.filter(isListed).map((box) => ({
    name: box.row ?? box.name,
    isMet: (hand, game) => fits(box, hand, game),
    varies: box.options.some(optionVaries),
  }));
}

/** With tiles, no one roll makes the hand. */
export const namedHands = ({ scoring, tiles }: Rules): readonly NamedHand[] =>
  (scoring.kind === 'hand' && !tiles && scoring.hands) || [];

/** The best chance of each in a turn. One that reads the game has none, since a turn can change that. */
function* inATurn(rules: Rules, targets: readonly Target[]): Work<(Chance | undefined)[]> {
  const { state } = atFirstRoll(rules);
  const varies = typeof rules.rolls === 'object';
  const held = gateForHolding(rules, Math.max(1, state.turn.mostRolls));
  if (!held || !targets[0] || !treeFits(held)) return [];
  const tree = yield* during(0, 0.6, treeOf(held));
  const chances: (Chance | undefined)[] = [];
  for (const [at, target] of targets.entries()) {
    const [from, to] = [at, at + 1].map((done) => 0.6 + (0.4 * done) / targets.length);
    const best = bestChance(tree, (hand) => target.isMet(hand, scopeOf(state)));
    chances.push(
      target.varies ? undefined : flagged(rules, yield* during(from!, to!, best), varies),
    );
  }
  return chances;
}

function* aimOdds(rules: Rules, targets: readonly Target[]): Work<Aim[]> {
  const dice = fullRoll(rules);
  const tests = targets.map(({ isMet, varies }): Test => ({
    passes: ({ thrown, scope }) => isMet(thrown, scope),
    varies,
  }));
  const rolls = yield* during(0, 0.2, chancesOf(rules, [dice], tests));
  const turns = yield* during(0.2, 1, inATurn(rules, targets));
  return rolls.map((by, at) => ({ roll: by[dice]!, ...(turns[at] && { turn: turns[at] }) }));
}

function* handOdds(rules: Rules): Work<Odds['hands']> {
  const { scoring } = rules;
  const hands = namedHands(rules);
  if (scoring.kind !== 'hand' || !hands[0]) return [];
  const targets = hands.map((named, at): Target => ({
    name: named.name,
    isMet: (hand, game) => handScore(scoring, hand, game)?.named === named,
    // Any hand before it may take its dice.
    varies: hands.slice(0, at + 1).some(({ options }) => options.some(optionVaries)),
  }));
  const tests = (ofCounted: boolean): Test[] =>
    hands.map((named, at) => ({
      passes: ({ hand, counts }) => (ofCounted && !counts ? undefined : hand === named),
      varies: targets[at]!.varies || farkleVaries(rules),
    }));
  const dice = fullRoll(rules);
  const sizes = rules.diceToRoll ? diceRolled(rules) : [dice];
  const repeats = triggersThat(rules, 'reroll')[0];
  const rolls = yield* during(0, 0.3, chancesOf(rules, sizes, tests(false)));
  const ofCounted = yield* during(0.3, 0.4, chancesOf(rules, [dice], repeats ? tests(true) : []));
  const turns = yield* during(0.4, 1, inATurn(rules, rollsOnce(rules) ? [] : targets));
  return hands.map(({ name }, at) => ({
    name,
    by: rolls[at]!,
    ...(repeats && { counted: ofCounted[at]![dice]! }),
    ...(turns[at] && { turn: turns[at] }),
  }));
}

/** Every chance that is listed. */
export const chancesIn = (found: Omit<Odds, 'exact' | 'said'>): Chance[] => [
  ...[{ by: found.farkle }, found.lines, found.triggers, found.hands, found.sums]
    .flat()
    .flatMap(({ by }) => Object.values(by)),
  ...found.hands.flatMap(({ turn }) => turn ?? []),
  ...[found.qualify ?? [], found.boxes].flat().flatMap(({ roll, turn = roll }) => [roll, turn]),
];

/** The odds of these rules, as counts of equally likely throws. */
export function* odds(rules: Rules): Work<Odds> {
  const [qualify, boxes] = [qualifying(rules), boxTargets(rules)];
  const [targets, named] = [[...qualify, ...boxes], !!namedHands(rules)[0]];
  const first = targets[0] || named ? 0.1 : 1;
  const second = named ? (targets[0] ? 0.5 : first) : 1;
  const rolled = yield* during(0, first, rollOdds(rules));
  const aims = yield* during(first, second, aimOdds(rules, targets));
  const found = {
    ...rolled,
    ...(qualify[0] && { qualify: aims[0]! }),
    boxes: boxes.map(({ name }, at) => ({ name, ...aims[at]! })),
    hands: yield* during(second, 1, handOdds(rules)),
    sums: yield* during(1, 1, sumOdds(rules)),
  };
  const chances = chancesIn(found);
  const said = chances.some(({ atStart }) => atStart) ? atFirstRoll(rules).said : [];
  return { exact: chances.every(({ error }) => error === undefined), ...found, said };
}
