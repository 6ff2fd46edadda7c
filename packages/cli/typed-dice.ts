// Dice as they are typed on the command line.
import { plural } from '../authoring/index.ts';
import { count, distinct, faceNamed, fold, type Dice, type DieKind } from '../engine/index.ts';
import type { Rules } from '../language/index.ts';
import { refusal, UsageError } from './command.ts';
import { list } from './format.ts';

export const NO_DICE = 'List the dice after the rules, such as: 1 1 5 2 3 4';

/** Takes `1 1 5`, `1,1,5`, `1-1-5` and, where no face is that long, `115`. A kind may lead its face. */
function facesIn(name: string, rules: Rules, args: readonly string[]): Dice {
  const joined = rules.sides.every((face) => !/^\d\d/.test(`${face}`));
  const words = args
    .flatMap((arg) => arg.split(/[\s,]+|(?<=\d)-(?=\d)/))
    .flatMap((word) => (joined && /^\d+$/.test(word) ? [...word] : word ? [word] : []));
  const kindOf = (word = ''): DieKind | undefined =>
    faceNamed(rules, word) === undefined
      ? rules.kinds?.find((kind) => fold(kind.name) === fold(word))
      : undefined;
  return words.flatMap((word, at) => {
    const kind = kindOf(words[at - 1]);
    if (!kind && kindOf(word) && words[at + 1]) return [];
    const { sides } = kind ?? rules;
    const face = faceNamed(rules, word);
    if (face !== undefined && sides.includes(face)) return face;
    const faces = list(distinct(sides).map(String));
    const message = `${kind ? `The ${kind.name}` : 'These'} dice have no face "${word}". Their faces are ${faces}.`;
    throw refusal(name, 'no-such-face', message);
  });
}

/** A roll, or a hand, that the game could have. `name` is the argument that gave the rules. */
export function readDice(name: string, rules: Rules, args: readonly string[]): Dice {
  const dice = facesIn(name, rules, args);
  if (!dice.length) throw new UsageError(NO_DICE);
  const all = plural(rules.dice, 'die', 'dice');
  const miscounted = (rule: string, listed = dice.length): Error =>
    refusal(name, 'dice-count', `This game ${rule}, and you listed ${listed}.`);
  if (dice.length > rules.dice) throw miscounted(`has ${all}`);
  const whole = !rules.diceToRoll && ['hand', 'sheet'].includes(rules.scoring.kind);
  if (dice.length < rules.dice && whole) throw miscounted(`scores all ${all} at once`);
  for (const face of distinct(dice)) {
    const most = rules.kinds
      ?.filter(({ sides }) => sides.includes(face))
      .reduce((sum, kind) => sum + kind.count, 0);
    if (count(dice, face) > most!)
      throw miscounted(`has ${plural(most!, 'die', 'dice')} with a "${face}"`, count(dice, face));
  }
  return dice;
}
