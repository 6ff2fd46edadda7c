import { count, distinct, handPoints, matches, readRoll } from '../../engine/index.ts';
import type { Dice, Face, Pattern, Throw } from '../../engine/index.ts';
import type { Rules } from '../../language/index.ts';
import type { ByDice, Odds } from '../../solver/index.ts';
import { odds as words } from '../wording/index.ts';

/** Something that a roll does or does not do. The solver gives its odds, and the engine judges a roll. */
export interface Question {
  readonly name: string;
  readonly verb: (one: boolean) => string;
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
    Array.from({ length: dice }, (_, fewer) => {
      const size = BigInt(fewer + 1);
      const [ways, of] = [others ** size, BigInt(sides.length) ** size];
      return [fewer + 1, { ways, of, value: Number(ways) / Number(of) }];
    }),
  );
}

/** The most telling first. There is always one, since every die has faces. */
export function questionsOf(rules: Rules, odds: Odds): Question[] {
  const { scoring } = rules;
  const { trial } = words;
  const questions: Question[] = [];
  const ask = (
    name: string,
    by: ByDice | undefined,
    counts: Question['counts'],
    verb = trial.count,
  ): void => {
    if (by && Object.keys(by).length) questions.push({ name, by, counts, verb });
  };
  const thrown = (dice: Dice): Throw => ({
    dice,
    rolled: dice.length,
    first: dice.length === rules.dice,
  });
  const read = (dice: Dice): ReturnType<typeof readRoll> =>
    readRoll(rules, dice, thrown(dice).first);
  const has = (pattern: Pattern, dice: Dice, nothingScores?: boolean): boolean =>
    matches(pattern, thrown(dice), nothingScores).length > 0;
  const safe = (dice: Dice): boolean => !read(dice).farkle;

  if (scoring.kind === 'lines') {
    ask(trial.scores, opposite(odds.farkle), safe, trial.score);
    const nothingScores = (dice: Dice): boolean =>
      !scoring.lines.some(({ pattern }) => has(pattern, dice));
    for (const { name, pattern, line } of scoring.lines) {
      const by = odds.lines.find((each) => each.line === line)?.by;
      ask(
        trial.contains(name),
        by,
        (dice) => has(pattern, dice) || has(pattern, dice, nothingScores(dice)),
      );
    }
  } else ask(trial.safe(rules), opposite(odds.farkle), safe);

  for (const face of distinct(rules.sides))
    ask(trial.face(face), opposite(withoutFace(rules, face)), (dice) => dice.includes(face));
  for (const { line, by } of odds.triggers)
    ask(trial.fires(line), by, (dice) =>
      read(dice).fired.some(({ trigger }) => trigger.line === line),
    );

  if (scoring.kind === 'hand' && odds.qualify)
    ask(
      trial.qualifies,
      { [rules.dice]: odds.qualify.roll },
      (dice) => handPoints(scoring, dice) !== undefined,
    );
  if (scoring.kind === 'sheet')
    for (const { name, options } of scoring.boxes) {
      const aim = odds.boxes.find((each) => each.name === name);
      const fits = (dice: Dice): boolean =>
        options.some(({ pattern }) => pattern && has(pattern, dice));
      ask(trial.contains(name), aim && { [rules.dice]: aim.roll }, fits);
    }
  return questions;
}
