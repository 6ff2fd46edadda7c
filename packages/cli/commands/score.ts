import { appraise, distinct, sum, valueOfFace } from '../../engine/index.ts';
import type { Appraisal, Dice, Keep, SheetScoring } from '../../engine/index.ts';
import type { Rules } from '../../language/index.ts';
import { say } from '../../wording/index.ts';
import { UsageError, type Command } from '../command.ts';
import { list } from '../format.ts';
import { loadRules, NO_RULES } from '../load.ts';
import { table } from '../terminal.ts';
import { NO_DICE, readDice } from '../typed-dice.ts';

function paidBy({ parts }: Keep, { wild }: Rules): string {
  const each = parts.map(({ name, points, wildAs }) => {
    const times = parts.filter((part) => part.name === name && part.points === points).length;
    const reading = wildAs ? `, ${wild} as ${wildAs.join(' ')}` : '';
    return `${name} (${times > 1 && !wildAs ? `${times} x ` : ''}${say(points)}${reading})`;
  });
  return distinct(each).join(' + ');
}

/** With columns, what each cell would add to the total. */
function sheet({ boxes, columns }: SheetScoring, paid: NonNullable<Appraisal['boxes']>): string {
  const heads = columns?.map(({ name, times }) => (times === 1 ? name : `${name} x ${times}`));
  const rowOf = ({ row, name }: (typeof boxes)[number]): string => row ?? name;
  const rows = distinct(boxes.map(rowOf)).map((row) => [
    row,
    ...boxes.flatMap((box, at) =>
      rowOf(box) === row ? say(paid[at]!.points * (box.column?.times ?? 1)) : [],
    ),
  ]);
  return table([['Box', ...(heads ?? ['Points'])], ...rows], 'l' + 'r'.repeat(heads?.length ?? 1));
}

function handWorth({ scoring, board }: Rules, { best, qualified, hand }: Appraisal): string {
  if (scoring.kind !== 'hand') return 'The dice score no points in this game.';
  if (!qualified)
    return `This hand scores 0: to qualify it needs ${list(scoring.qualify.map(String))}.`;
  if (hand)
    return `This hand is ${hand.name}, and ${board.ranksOnly ? 'is ranked as' : 'scores'} ${say(best)}, by "${hand.line}".`;
  return scoring.hands
    ? 'These dice make none of the hands, and score 0.'
    : `This hand scores ${say(best)}, by "${scoring.line}".`;
}

function worth(rules: Rules, dice: Dice, appraisal: Appraisal): string {
  const { farkleWord, scoring, tiles, values } = rules;
  const { best, farkle, keeps, boxes, fired } = appraisal;
  const voided = rules.rules.some(
    ({ line, effects }) => fired.includes(line!) && effects.some(({ kind }) => kind === 'reroll'),
  );
  if (voided) return 'This roll does not count, and is made again.';
  if (farkle) return `Nothing scores: ${farkleWord}!`;
  if (tiles) {
    const needed = sum(dice.map((face) => valueOfFace(face, values)));
    return `This roll shuts tiles that add up to ${say(needed)}. The score waits until none can be shut.`;
  }
  if (scoring.kind === 'sheet') return sheet(scoring, boxes!);
  if (scoring.kind !== 'lines') return handWorth(rules, appraisal);
  if (!keeps.length) return 'There is nothing to keep.';
  const rows = keeps.map((keep) => [keep.dice.join(' '), say(keep.points), paidBy(keep, rules)]);
  const ways = table([['Keep', 'Points', 'Paid by'], ...rows], 'lrl');
  return `The most that this roll pays is ${say(best)}.\n\n${ways}`;
}

export const command: Command = {
  args: 'RULES DICE...',
  about:
    'Says what a roll is worth: every way to keep dice and the lines that pay for it, or the name and score of a hand, or what each box of a sheet would get. Counters, rounds and tiles are as in a game just begun.',
  json: '{ "best": 250,\n"keeps": [{ "dice": [1, 1, 5], "points": 250 }] }\nor, for a sheet, { "boxes": { "Ones": 2 } }\nand, where hands have names, "hand"',
  example: 'farkle 1 1 5 2 3 4',
  run({ args: [name, ...faces] }) {
    if (name === undefined) throw new UsageError(NO_RULES);
    if (!faces.length) throw new UsageError(NO_DICE);
    const rules = loadRules(name);
    const dice = readDice(name, rules, faces);
    const appraisal = appraise(rules, dice);
    const { best, keeps, boxes, hand, fired } = appraisal;
    const firings = distinct(fired).map((line) => `This roll sets off "${line}".`);
    const limits = (keeps[0] ? rules.keepGuards : []).flatMap((guard) =>
      guard.kind === 'test' ? `In play, a keep must also meet "${guard.refusal.line}".` : [],
    );
    return {
      json: {
        best,
        keeps: keeps.map(({ dice, points }) => ({ dice, points })),
        hand: hand?.name,
        boxes: boxes && Object.fromEntries(boxes.map(({ name, points }) => [name, points])),
      },
      text: [
        `${rules.name}: ${dice.join(' ')}`,
        worth(rules, dice, appraisal),
        [...limits, ...firings].join('\n'),
      ],
    };
  },
};
