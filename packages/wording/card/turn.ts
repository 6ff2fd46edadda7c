// What a player does, from picking up the dice to the end of the turn.
import { hasFarkles, holdsFreely, linesOf, ownLine } from '../../engine/index.ts';
import { allOf, type Rules } from '../../language/index.ts';
import { withArticle } from '../faces.ts';
import { cardWords } from '../generated/en.ts';
import { list, type Message, type Value } from '../message.ts';
import { amountWords, conditionWords, hasGoes, partWords } from './terms.ts';
import type { Said } from './tree.ts';
import { rollLines } from './when.ts';

const words = cardWords.turn;

export const aFarkle = ({ farkleWord }: Rules): Message => withArticle(farkleWord);

function whichDice(rules: Rules): Message {
  const { dice, cup, together, tiles, settings } = rules;
  const value = settings['dice to roll'];
  if (typeof value === 'string')
    return words.roll[cup ? 'cup' : together ? 'together' : value]({ dice });
  const most = partWords(value.most, rules);
  if (value.fewest) return words.roll.range({ fewest: partWords(value.fewest, rules), most });
  return value.most.kind === 'number'
    ? words.roll.all({ dice: Math.min(dice, value.most.value) })
    : words.roll.amount({ most, dice, none: !tiles });
}

export function rolling(rules: Rules): Message {
  const { rolls } = rules.settings;
  const roll = whichDice(rules);
  if (!rolls) return roll;
  return typeof rolls === 'number'
    ? words.limit({ roll, rolls, go: hasGoes(rules) })
    : words.varyingLimit({ roll, rolls: amountWords(rolls, rules) });
}

/** "1 to 9", or each of them where some are skipped. */
export function tilesWords(tiles: readonly number[]): Value {
  const [first, last] = [Math.min(...tiles), Math.max(...tiles)];
  return tiles[2] && last - first < tiles.length ? words.span({ first, last }) : list(tiles);
}

/** The `keep only if` and `roll only if` lines. */
function limits(rules: Rules): Message[] {
  const { statements, scoring } = rules;
  return [
    ...allOf(statements, 'keep only if').map(({ left }) => {
      const condition = conditionWords(left!, rules, true);
      const farkles = scoring.kind === 'lines' && hasFarkles(rules) && !rules.noFarkles;
      return holdsFreely(rules)
        ? words.rollOnly({ condition })
        : words.keepOnly({ condition, farkles, aFarkle: aFarkle(rules) });
    }),
    ...allOf(statements, 'roll only if').map(({ left }) =>
      words.rollOnly({ condition: conditionWords(left!, rules) }),
    ),
  ];
}

function withScoringLines(rules: Rules, keeping: Message): NonNullable<Said['turn']> {
  const { dice, sides, cup, together, noFarkles } = rules;
  const lines = linesOf(rules.scoring);
  const about = { dice, go: hasGoes(rules), aFarkle: aFarkle(rules) };
  const canMiss = sides.some((face) => !ownLine(lines, 1, face) || ownLine(lines, 1, face)!.if);
  if (together)
    return [
      words.addRoll(about),
      words.stayOrBank(about),
      ...limits(rules),
      canMiss && words.farkleTogether(about),
    ];
  return [
    keeping,
    cup ? words.drawOrBank(about) : words.rollOrBank(about),
    cup && words.refill(about),
    ...limits(rules),
    canMiss && (noFarkles ? words.noFarkles : words.farkle(about)),
  ];
}

export function afterRolling(rules: Rules): Said['turn'] {
  const { settings, scoring, tiles } = rules;
  const { keep, dice, rolls } = settings;
  const combine = linesOf(scoring).some(({ pattern }) => pattern.some((shape) => shape.usingKept));
  const said = keep !== 'nothing' && words.keep[keep];
  const keeping =
    typeof said === 'function'
      ? said({ dice, limited: !!rolls, combine, go: hasGoes(rules) })
      : said;
  return [
    rollLines(rules)[0] && (keeping || scoring.kind !== 'none' ? words.lookFirst : words.obey),
    ...(keeping && scoring.kind === 'lines'
      ? withScoringLines(rules, keeping)
      : [keeping, ...limits(rules)]),
    tiles && words.shut,
    scoring.kind === 'sheet' && words.fillBox,
  ];
}
