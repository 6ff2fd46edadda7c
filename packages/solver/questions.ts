import { count, distinct, readRoll, type Dice, type Face, type Throw } from '../engine/index.ts';
import type { Rules } from '../language/index.ts';
import { fits, linesIn, patternedBoxes, qualifies } from './odds.ts';
import type { ByDice, Odds } from './results.ts';
import { upTo } from './rolls.ts';

/** Something that a roll does or does not do, with its odds. */
export interface Question {
  readonly asks: 'scores' | 'safe' | 'contains' | 'shows' | 'fires' | 'qualifies';
  /** The pattern that a roll contains, the face that it shows or the line that it fires. */
  readonly subject: string;
  readonly by: ByDice;
  readonly counts: (roll: Dice) => boolean;
}

const opposite = (by: ByDice): ByDice =>
  Object.fromEntries(
    Object.entries(by).map(([dice, chance]) => [
      dice,
      { ...chance, ways: chance.of - chance.ways, value: 1 - chance.value },
    ]),
  );

function withoutFace({ sides, dice }: Rules, face: Face): ByDice {
  const others = BigInt(sides.length - count(sides, face));
  return Object.fromEntries(
    upTo(dice).map((fewer) => {
      const size = BigInt(fewer + 1);
      const [ways, of] = [others ** size, BigInt(sides.length) ** size];
      return [fewer + 1, { ways, of, value: Number(ways) / Number(of) }];
    }),
  );
}

/** The most telling first. There is always one, since every die has faces. */
export function questionsOf(rules: Rules, odds: Odds): Question[] {
  const questions: Question[] = [];
  const ask = (
    asks: Question['asks'],
    subject: string,
    by: ByDice,
    test: (roll: Throw) => boolean,
  ): void => {
    const counts = (dice: Dice): boolean =>
      test({ dice, rolled: dice.length, first: dice.length === rules.dice });
    if (Object.keys(by).length) questions.push({ asks, subject, by, counts });
  };

  const safe = ({ dice, first }: Throw): boolean => !readRoll(rules, dice, first).farkle;
  ask(odds.lines.length ? 'scores' : 'safe', '', opposite(odds.farkle), safe);
  for (const [at, { name, by }] of odds.lines.entries())
    ask('contains', name, by, (roll) => linesIn(rules, roll)[at]!);
  for (const face of distinct(rules.sides))
    ask('shows', `${face}`, opposite(withoutFace(rules, face)), ({ dice }) => dice.includes(face));
  for (const { line, by } of odds.triggers)
    ask('fires', line, by, ({ dice, first }) =>
      readRoll(rules, dice, first).fired.some(({ rule }) => rule.line === line),
    );
  if (odds.qualify) ask('qualifies', '', { [rules.dice]: odds.qualify.roll }, qualifies(rules));
  for (const [at, box] of patternedBoxes(rules).entries())
    ask('contains', box.name, { [rules.dice]: odds.boxes[at]!.roll }, fits(box));
  return questions;
}
