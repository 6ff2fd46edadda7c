// Why a pattern, a term or a list of dice within a statement means nothing in a game.
import { fold, type Alternative, type Dice, type Face, type Occasion } from '../../engine/index.ts';
import { diceCount, printHeading } from '../print/pattern.ts';
import { partsOf, type Statement } from './meaning.ts';
import { lacks, needs, never, noSuchFace, type Check, type Needs } from './needs.ts';
import { canOccur } from './possible.ts';

/** The events in whose lines `face` can be read from some dice. */
const WITH_A_FACE: readonly Occasion['kind'][] = [
  'each',
  'each die',
  'roll',
  'keep',
  'finish',
  'score',
  'button',
  'turn ends',
];

function whyNotShape(
  shape: Alternative,
  own: boolean,
  { kind, left }: Statement,
  { rules }: Needs,
): Check {
  if (shape.kind === 'no score')
    return needs(kind === 'line' && own && !shape.usingKept, 'a scoring line for “no score”');
  const event = kind === 'when' && left.on.kind;
  const inHand = kind === 'box' || kind === 'hand' || event === 'finish' || !!shape.usingKept;
  // Any other may be looked for in a roll, in a keep or in all a go's dice, which a cup can add to.
  const anywhere = !own || event === 'keep' || shape.usingKept;
  const possible = anywhere
    ? rules.cup || shape.kind === 'total' || canOccur(shape, rules, true)
    : canOccur(shape, rules, inHand);
  return !possible && never(`“${printHeading(shape, rules.dice)}”`);
}

function whyNotPart(
  part: Record<string, unknown>,
  own: boolean,
  statement: Statement,
  game: Needs,
): Check {
  const { rules } = game;
  const { kind, left } = statement;
  const on = kind === 'when' ? left.on : undefined;
  const faces = Array.isArray(part.dice) ? (part.dice as Dice) : [];
  const stranger = noSuchFace(part.face === undefined ? faces : [part.face as Face], rules);
  if (stranger) return stranger;
  const whole = kind === 'example' && rules.scoring.kind !== 'lines' && !rules.diceToRoll;
  if (faces.length > rules.dice || (whole && faces.length && faces.length < rules.dice))
    return [
      'impossible',
      `It has ${diceCount(faces.length)}, and the game has ${rules.dice}.`,
      'dice',
      'line',
    ];
  if (typeof part.counter === 'string') return game.counter(part.counter);
  switch (part.kind) {
    case 'total':
    case 'no score':
    case 'groups':
    case 'run':
      // A player's total is of that kind too.
      if (part.kind === 'total' && !('total' in part)) return false;
      return whyNotShape(part as unknown as Alternative, own, statement, game);
    case 'times':
      return needs(on && !on.kind.startsWith('each'), 'a “when” line for “times” to count');
    case 'face':
      return needs(!on || WITH_A_FACE.includes(on.kind), 'a pattern for “face” to stand for');
    case 'alike':
      return game.lines;
    case 'sum of others':
      return game.hand;
    case 'tokens':
    case 'kitty':
      return game.tokens;
    case 'open tiles':
      return needs(rules.tiles, '“tiles”', 'tiles');
    case 'box':
      return game.box(part.box as string) < 0 && lacks('box', part.box as string);
    case 'word':
      return needs(
        game.answers.has(fold(part.word as string)),
        `an “ask” that offers “${part.word}”`,
        'when',
      );
  }
  return false;
}

export function whyNotParts(statement: Statement, game: Needs): Check {
  const parts = partsOf(statement);
  const sought = new Set(parts.flatMap(({ kind, pattern }) => (kind === 'have' ? pattern : [])));
  return parts
    .reverse()
    .reduce<Check>(
      (found, part) => found || whyNotPart(part, !sought.has(part), statement, game),
      false,
    );
}
