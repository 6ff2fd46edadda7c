import { plural } from '../../authoring/index.ts';
import { appraise, distinct, faceNamed } from '../../engine/index.ts';
import type { Appraisal, Dice, Keep } from '../../engine/index.ts';
import type { Rules } from '../../language/index.ts';
import { say } from '../../wording/index.ts';
import { refusal, UsageError, type Command } from '../command.ts';
import { list } from '../format.ts';
import { loadRules, NO_RULES } from '../load.ts';
import { table } from '../terminal.ts';

const NO_DICE = 'List the dice after the rules, such as: 1 1 5 2 3 4';

/** Takes `1 1 5`, `1,1,5`, `1-1-5` and, where no face is that long, `115`. */
function readDice(name: string, rules: Rules, args: readonly string[]): Dice {
  const faces = distinct(rules.sides).map(String);
  const joined = faces.every((face) => !/^\d\d/.test(face));
  const dice = args
    .flatMap((arg) => arg.split(/[\s,]+|(?<=\d)-(?=\d)/))
    .flatMap((word) => (joined && /^\d+$/.test(word) ? [...word] : word ? [word] : []))
    .map((word) => {
      const face = faceNamed(rules, word);
      if (face !== undefined) return face;
      const message = `These dice have no face "${word}". Their faces are ${list(faces)}.`;
      throw refusal(name, 'no-such-face', message);
    });
  if (!dice.length) throw new UsageError(NO_DICE);
  const all = plural(rules.dice, 'die', 'dice');
  const miscounted = (rule: string): Error =>
    refusal(name, 'dice-count', `This game ${rule}, and you listed ${dice.length}.`);
  if (dice.length > rules.dice) throw miscounted(`has ${all}`);
  if (dice.length < rules.dice && ['hand', 'sheet'].includes(rules.scoring.kind))
    throw miscounted(`scores all ${all} at once`);
  return dice;
}

function paidBy({ parts }: Keep): string {
  const each = parts.map(({ name, points }) => {
    const times = parts.filter((part) => part.name === name && part.points === points).length;
    return `${name} (${times > 1 ? `${times} x ` : ''}${say(points)})`;
  });
  return distinct(each).join(' + ');
}

function worth({ farkleWord, scoring }: Rules, appraisal: Appraisal): string {
  const { best, farkle, keeps, qualified, boxes } = appraisal;
  if (farkle) return `Nothing scores: ${farkleWord}!`;
  if (boxes)
    return table([['Box', 'Points'], ...boxes.map((box) => [box.name, say(box.points)])], 'lr');
  if (scoring.kind === 'hand')
    return qualified
      ? `This hand scores ${say(best)}, by "${scoring.line}".`
      : `This hand scores 0: to qualify it needs ${list(scoring.qualify.map(String))}.`;
  if (!keeps.length) return 'The dice score no points in this game.';
  const rows = keeps.map((keep) => [keep.dice.join(' '), say(keep.points), paidBy(keep)]);
  const ways = table([['Keep', 'Points', 'Paid by'], ...rows], 'lrl');
  return `The most that this roll pays is ${say(best)}.\n\n${ways}`;
}

export const command: Command = {
  args: 'RULES DICE...',
  about:
    'Says what a roll is worth: every way to keep dice and the lines that pay for it, or the score of a hand, or what each box of a sheet would get.',
  json: '{ "best": 250,\n"keeps": [{ "dice": [1, 1, 5], "points": 250 }] }\nor, for a sheet, { "boxes": { "Ones": 2 } }',
  example: 'farkle 1 1 5 2 3 4',
  run({ args: [name, ...faces] }) {
    if (name === undefined) throw new UsageError(NO_RULES);
    if (!faces.length) throw new UsageError(NO_DICE);
    const rules = loadRules(name);
    const dice = readDice(name, rules, faces);
    const appraisal = appraise(rules, dice);
    const { best, keeps, boxes, fired } = appraisal;
    const firings = distinct(fired).map((line) => `This roll sets off "${line}".`);
    return {
      json: {
        best,
        keeps: keeps.map(({ dice, points }) => ({ dice, points })),
        boxes: boxes && Object.fromEntries(boxes.map(({ name, points }) => [name, points])),
      },
      text: [`${rules.name}: ${dice.join(' ')}`, worth(rules, appraisal), firings.join('\n')],
    };
  },
};
