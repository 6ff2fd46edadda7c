import {
  appraise,
  distinct,
  faceNamed,
  type Appraisal,
  type Dice,
  type Keep,
} from '../../engine/index.ts';
import type { Rules } from '../../language/index.ts';
import { refusal, UsageError, type Command } from '../command.ts';
import { loadRules } from '../load.ts';
import { harmless, table } from '../terminal.ts';
import { list, number, scoring, usage } from '../wording.ts';

/** Takes `1 1 5`, `1,1,5`, `1-1-5` and, where no face is that long, `115`. */
function readDice(name: string, rules: Rules, args: readonly string[]): Dice {
  const faces = distinct(rules.sides).map(String);
  const joined = faces.every((face) => !/^\d\d/.test(face));
  const dice = args
    .flatMap((arg) => arg.split(/[\s,]+|(?<=\d)-(?=\d)/))
    .flatMap((word) => (joined && /^\d+$/.test(word) ? [...word] : word ? [word] : []))
    .map((word) => {
      const face = faceNamed(rules, word);
      if (face === undefined) throw refusal(name, 'no-such-face', scoring.noSuchFace(word, faces));
      return face;
    });
  if (!dice.length) throw new UsageError(usage.noDice);
  if (dice.length > rules.dice) {
    throw refusal(name, 'dice-count', scoring.tooManyDice(dice.length, rules.dice));
  }
  if (dice.length < rules.dice && ['hand', 'sheet'].includes(rules.scoring.kind)) {
    throw refusal(name, 'dice-count', scoring.wholeHand(dice.length, rules.dice));
  }
  return dice;
}

function paidBy({ parts }: Keep): string {
  const named = (name: string, points: number): number =>
    parts.filter((part) => part.name === name && part.points === points).length;
  const each = parts.map(({ name, points }) => scoring.part(name, named(name, points), points));
  return distinct(each).join(' + ');
}

function worth(rules: Rules, { best, farkle, keeps, qualified, boxes }: Appraisal): string {
  if (farkle) return scoring.farkle(rules.farkleWord);
  if (boxes) {
    return table([scoring.boxes, ...boxes.map(({ name, points }) => [name, number(points)])], 'lr');
  }
  if (rules.scoring.kind === 'hand') {
    const { qualify, line } = rules.scoring;
    return qualified ? scoring.hand(best, line) : scoring.unqualified(list(qualify.map(String)));
  }
  if (!keeps.length) return scoring.noPoints;
  const rows = keeps.map((keep) => [keep.dice.join(' '), number(keep.points), paidBy(keep)]);
  return `${scoring.best(best)}\n\n${table([scoring.keeps, ...rows], 'lrl')}`;
}

export const command: Command = {
  args: 'RULES DICE...',
  about:
    'Says what a roll is worth: every way to keep dice and the lines that pay for it, or the score of a hand, or what each box of a sheet would get.',
  json: '{ "best": 250,\n"keeps": [{ "dice": [1, 1, 5], "points": 250 }] }\nor, for a sheet, { "boxes": { "Ones": 2 } }',
  example: 'farkle 1 1 5 2 3 4',
  run({ args: [name, ...faces] }) {
    if (name === undefined) throw new UsageError(usage.noRules);
    if (!faces.length) throw new UsageError(usage.noDice);
    const rules = loadRules(name);
    const dice = readDice(name, rules, faces);
    const appraisal = appraise(rules, dice);
    const { best, keeps, boxes, fired } = appraisal;
    const paragraphs = [
      scoring.heading(rules.name, dice.join(' ')),
      worth(rules, appraisal),
      distinct(fired).map(scoring.fires).join('\n'),
    ];
    return {
      json: {
        best,
        keeps: keeps.map(({ dice, points }) => ({ dice, points })),
        boxes: boxes && Object.fromEntries(boxes.map(({ name, points }) => [name, points])),
      },
      text: harmless(paragraphs.join('\n\n')),
    };
  },
};
