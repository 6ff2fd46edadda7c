// Finds the lines that cannot take effect in a game.
import { effectsOf, hasFarkles, keepsScoringDice, scoreboard } from '../../engine/index.ts';
import type { Alternative, Dice, Face } from '../../engine/index.ts';
import { asWhen } from '../compile/when.ts';
import type { Rules } from './rules.ts';
import { diceCount, printHeading } from '../print/pattern.ts';
import { quote, type Fault } from '../problem.ts';
import { partsOf, valuesOf } from './meaning.ts';
import type { Effect, Kind, Statement, StatementOf } from './meaning.ts';
import { canOccur, canRoll, mayRollHotDice } from './possible.ts';
import { finder, spans } from './names.ts';

/** A fault, and the kinds of line whose absence it blames: one of those may just not have been read. */
export type Idle = readonly [...Fault, ...missing: Kind[]];

type Check = Idle | false | undefined;

/** `met` says whether the game has what the line needs. */
const needs = (met: unknown, what: string, ...missing: Kind[]): Check =>
  !met && ['no-effect', `It needs ${what}.`, ...missing];

const lacks = (what: 'box' | 'section', name: string): Idle => [
  `no-such-${what}`,
  `There is no ${what} called ${quote(name)}.`,
  what,
];

const never = (what: string): Idle => [
  'impossible',
  `These dice can never give ${what}.`,
  'dice',
  'faces',
];

/** Returns a check of why a statement cannot take effect in this game. */
export function idleChecker(
  rules: Rules,
  statements: readonly Statement[],
): (statement: Statement) => Check {
  const { scoring, settings, board, dice, sides } = rules;
  const values = valuesOf(statements);
  const { shows } = scoreboard(rules);
  const effects = effectsOf(rules);
  const sheet = scoring.kind === 'sheet' ? scoring : undefined;
  const box = finder(sheet?.boxes ?? []);
  const section = finder(sheet?.sections ?? []);
  const scores = scoring.kind !== 'none';
  const byTokens = board.measure === 'tokens';
  const gains = statements.some((each) =>
    asWhen(each, dice)?.value.some(({ kind }) => kind === 'gain'),
  );

  const lines = needs(scoring.kind === 'lines', 'scoring lines, such as “1s = 100”', 'line');
  const hand = needs(scoring.kind === 'hand', 'a “score” line', 'score');
  const turnScores = needs(scores, 'turns that score', 'line', 'box', 'score');
  const points = !shows.includes('total') && turnScores;
  const farkles = !hasFarkles(rules) && lines;
  const tokens = needs(rules.tokens, '“tokens”', 'tokens');
  const rivals = needs(rules.players.max !== 1, 'more than one player');

  function whyNotWhen({ left: { on, inARow }, value }: StatementOf<'when'>): Check {
    const token = tokens || rivals;
    const whyNotEffect: Record<Effect['kind'], Check> = {
      gain: false,
      lose: false,
      'lose all': false,
      win: false,
      farkle: needs(
        ['each', 'roll', 'hot dice'].includes(on.kind) && !sheet,
        'a roll to spoil, and a game without boxes',
      ),
      'send back': needs(on.kind === 'land', "“when you land on a rival's total”"),
      'pass left': token,
      'pass right': token,
      'take token': token,
      'feed kitty': tokens,
      'take kitty':
        tokens || needs(shows.includes('kitty'), 'a line that feeds the kitty', 'when', 'ante'),
    };
    const size = on.kind === 'farkle' ? on.dice : undefined;
    return (
      needs(!inARow || on.kind === 'farkle', 'a farkle to count “in a row”') ||
      {
        each: undefined,
        roll: undefined,
        farkle: farkles,
        'hot dice': lines,
        finish: needs(scoring.kind !== 'lines', 'a game that ends each turn with a hand'),
        'fail to qualify': needs(values.qualify, '“qualify”', 'qualify'),
        land: turnScores || rivals,
      }[on.kind] ||
      (size !== undefined && !canRoll(rules, size) && never(`a roll of ${diceCount(size)}`)) ||
      value.map(({ kind }) => whyNotEffect[kind]).find(Boolean)
    );
  }

  function whyNotKind(statement: Statement): Check {
    const { kind, value } = statement;
    switch (kind) {
      case 'insurance':
        return lines || needs(mayRollHotDice(rules), 'hot dice, and a roll left for them');
      case 'meld':
      case 'minimum':
      case 'stop only if':
      case 'hot dice':
      case 'piggyback':
        return lines;
      case 'keep':
        return keepsScoringDice(rules) && lines;
      case 'greedy':
      case 'buck up':
      case 'call a farkle':
        return farkles;
      case 'rolls':
        return needs(
          rules.keeping !== 'nothing' || value === 1,
          'dice to “keep”',
          'keep',
          'line',
          'box',
          'score',
        );
      case 'tokens':
        return needs(
          byTokens || rules.diceToRoll || effects.some(({ kind }) => kind === 'move tokens'),
          'a line that uses them',
          'when',
          'ante',
          'winner',
        );
      case 'dice to roll':
        return value !== 'all' && tokens;
      case 'negative totals':
        return points;
      case 'qualify':
        return hand;
      case 'section': {
        const [ends, another] = spans(value, box);
        if (another) return ['two-readings', 'Its “to” could join different boxes. Rename one.'];
        if (!ends) return lacks('box', value.split(/ to /i).find((name) => box(name) < 0) ?? value);
        return needs(ends[0]! <= ends[1]!, 'its first box before its last');
      }
      case 'bonus':
        return section(value.section) < 0 && lacks('section', value.section);
      case 'joker box':
        return box(value) < 0
          ? lacks('box', value)
          : needs(
              sheet!.boxes[box(value)]!.options.some(({ pattern }) => pattern),
              'a box with a pattern',
            );
      case 'joker':
      case 'joker bonus':
        return needs(
          values['joker box'] || (sheet && value === 'off'),
          'a “joker box”',
          'joker box',
        );
      case 'when':
        return whyNotWhen(statement);
      case 'ante':
        return tokens || turnScores;
      case 'round starter':
        return value === 'last winner' && turnScores;
      case 'round winner':
      case 'tied round':
        return needs(
          rules.rounds.ranking,
          'rounds that are won, for “winner”, “ante” or “round starter”',
          'winner',
          'ante',
          'round starter',
        );
      case 'winner':
        if (byTokens) return tokens;
        return board.measure === 'roundsWon' ? turnScores : value === 'lowest total' && points;
      case 'target':
        return (
          (!gains && turnScores) ||
          needs(board.measure === 'total', 'the highest or lowest total to win', 'winner')
        );
      case 'knock':
      case 'last round':
        return (
          needs(settings.target, 'a “target”', 'target') || (value === 'roll until ahead' && lines)
        );
      case 'example':
        return (
          (!hasFarkles(rules) && turnScores) ||
          (!!value.box && box(value.box) < 0 && lacks('box', value.box))
        );
      case 'based on':
      case 'game':
      case 'note':
      case 'players':
      case 'dice':
      case 'faces':
      case 'line':
      case 'score':
      case 'box':
      case 'rounds':
      case 'tie':
        return false;
    }
  }

  /** Looks at one pattern, term or list of dice within a statement. */
  function whyNotPart(part: Record<string, unknown>, { kind, left }: Statement): Check {
    const on = kind === 'when' ? left.on : undefined;
    const faces = Array.isArray(part.dice) ? (part.dice as Dice) : [];
    const stranger = [part.face as Face, ...faces].find(
      (face) => face !== undefined && !sides.includes(face),
    );
    if (stranger !== undefined)
      return ['no-such-face', `These dice have no ${quote(stranger)}.`, 'faces'];
    const whole = kind === 'example' && scoring.kind !== 'lines' && !rules.diceToRoll;
    if (faces.length > dice || (whole && faces.length && faces.length < dice))
      return [
        'impossible',
        `It has ${diceCount(faces.length)}, and the game has ${dice}.`,
        'dice',
        'line',
      ];
    const shape = part as unknown as Alternative;
    switch (part.kind) {
      case 'no score':
      case 'groups':
      case 'run':
      case 'total':
        return (
          needs(part.kind !== 'no score' || kind === 'line', 'a scoring line for “no score”') ||
          (!canOccur(shape, rules, kind === 'box' || on?.kind === 'finish') &&
            never(quote(printHeading(shape, dice))))
        );
      case 'times':
        return needs(on && on.kind !== 'each', 'a “when” line for “times” to count');
      case 'face':
        return needs(!on || 'pattern' in on || 'face' in on, 'a pattern for “face” to stand for');
      case 'alike':
        return lines;
      case 'sum of others':
        return hand;
    }
    return false;
  }

  return (statement) =>
    whyNotKind(statement) ||
    partsOf(statement)
      .reverse()
      .reduce<Check>((found, part) => found || whyNotPart(part, statement), false);
}
