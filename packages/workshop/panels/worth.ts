import { distinct, faceNamed, type Appraisal, type Dice } from '../../engine/index.ts';
import type { Rules } from '../../language/index.ts';
import { capital, list, say } from '../../wording/index.ts';
import { plural } from '../../authoring/index.ts';

/** The dice that were typed, or why they are not a roll of this game. */
export function readDice(typed: string, rules: Rules): Dice | string {
  const faces = distinct(rules.sides);
  const short = faces.every((face) => String(face).length === 1);
  const names = typed.match(short ? /[^\s,;-]/gu : /[^\s,;]+/g) ?? [];
  const unknown = names.find((name) => faceNamed(rules, name) === undefined);
  if (unknown)
    return `These dice have no “${unknown}”. Their faces are ${say(list(faces.map(String)))}.`;
  if (names.length > rules.dice)
    return `That is ${names.length} dice, and this game has ${rules.dice}.`;
  return names.map((name) => faceNamed(rules, name)!);
}

export function headline(
  { farkle, qualified, best, boxes, fired, hand }: Appraisal,
  rules: Rules,
): string {
  if (farkle) return `${capital(rules.farkleWord)}! No points.`;
  if (qualified === false) return 'This hand does not qualify, so it scores 0.';
  if (rules.scoring.kind === 'none') return fired[0] ? 'This happens:' : 'Nothing happens.';
  if (rules.tiles) return 'What a roll is worth depends on the tiles that are open.';
  if (rules.board.ranksOnly) return hand?.name ?? 'No hand.';
  if (hand) return `${hand.name}: ${plural(best, 'point')}`;
  return `${boxes ? 'At best, ' : 'Worth '}${plural(best, 'point')}`;
}

/** The `example` line that says what these dice are worth, in a game that can have one. */
export function exampleLine(dice: Dice, worth: Appraisal, rules: Rules): string | undefined {
  if (rules.scoring.kind === 'none' || rules.tiles) return undefined;
  const box = !worth.farkle && worth.boxes?.find(({ points }) => points === worth.best);
  const value = worth.farkle ? 'farkle' : say(worth.best);
  return `example: ${dice.join(' ')}${box ? ` in ${box.name}` : ''} = ${value}`;
}
