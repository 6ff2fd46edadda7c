// Finds the lines that cannot take effect in a game.
import { fold, hasEffect, hasFarkles, holdsFreely, keepsScoringDice } from '../../engine/index.ts';
import { Extra } from '../../extras/index.ts';
import { asWhen } from '../compile/when.ts';
import { MOST_COLUMNS, MOST_KINDS } from '../limits.ts';
import { quote, tooLarge } from '../problem.ts';
import { whyNotParts } from './idle-parts.ts';
import { allOf, mentions, valuesOf, type Statement } from './meaning.ts';
import { finder, spans } from './names.ts';
import { lacks, needs, needsOf, noSuchFace, type Check } from './needs.ts';
import { mayRollHotDice } from './possible.ts';
import type { Rules } from './rules.ts';
import { deedOf } from './terms.ts';
import checks from './when-checks.extra.ts';
import { MOST_WILD_WORK, optionsOf, wildWork } from './wild-work.ts';

/** For `when` lines, and the counters that they keep. */
export const WHEN_CHECKS = /* @__PURE__ */ new Extra(checks);

/** Returns a check of why a statement cannot take effect in this game. */
export function idleChecker(
  rules: Rules,
  statements: readonly Statement[],
): (statement: Statement) => Check {
  const { scoring, settings, board, dice, sides } = rules;
  const values = valuesOf(statements);
  const game = needsOf(rules);
  const { lines, hand, turnScores, points, farkles, tokens, roundsDecided, box, ownCounter } = game;
  const sheet = scoring.kind === 'sheet' ? scoring : undefined;
  const named = (kind: 'section' | 'die' | 'column'): ((name: string) => number) =>
    finder(allOf(rules.statements, kind).map(({ left }) => ({ name: left })));
  const [section, die, column] = [named('section'), named('die'), named('column')];
  const byTokens = board.measure === 'tokens';
  const gains = statements.some((each) =>
    asWhen(each, dice)?.value.some((effect) => deedOf(effect).kind === 'gain'),
  );
  const tokensUsed = needs(
    byTokens ||
      settings['dice to roll'] === 'one per token' ||
      hasEffect(rules, 'move tokens', 'go out', 'go out safe') ||
      statements.some((each) => mentions(each, 'tokens', 'kitty')),
    'a line that uses them',
    'when',
    'ante',
    'winner',
  );
  const inSet = (name: string): unknown =>
    (values.cup ?? values['dice set'])?.some((each) => fold(each.name) === fold(name));
  const onePerSide = (weights: readonly number[], count: number): Check =>
    needs(weights.length === count, `one weight for each of the ${count} sides`, 'faces', 'die');
  const plainDice = needs(!rules.kinds, 'dice that are all alike, and here “die” lines give them');
  const patterns = optionsOf(rules).some(({ pattern }) => pattern);

  function whyNotKind(statement: Statement): Check {
    const { kind, left, value } = statement;
    switch (kind) {
      case 'insurance':
        return (
          lines || farkles || needs(mayRollHotDice(rules), 'hot dice, and a roll left for them')
        );
      case 'meld':
      case 'minimum':
      case 'stop only if':
      case 'piggyback':
      case 'farkles':
        return lines;
      case 'hot dice':
        return lines || needs(!rules.cup, 'a game without a cup');
      case 'roll only if':
        return (
          !holdsFreely(rules) &&
          needs(!lines, 'scoring lines, or dice that may be rolled again', 'line', 'keep')
        );
      case 'keep only if':
        return (
          rules.keeping !== 'any dice' &&
          needs(!lines, 'scoring lines, or “keep: any dice”', 'line', 'keep')
        );
      case 'counter':
        return WHEN_CHECKS.module.whyNotCounter(left, rules, game.counters);
      case 'die':
        if (die(left) >= MOST_KINDS) return tooLarge('A game', MOST_KINDS, 'kinds of die');
        if (sides.some((face) => fold(face) === fold(left)))
          return ['unfit-name', `${quote(left)} is also a face. Give the die another name.`];
        return needs(
          inSet(left),
          `a place among the dice, as in ${quote(`dice: 5 ${left}`)}, or in a “cup”`,
          'dice',
          'cup',
        );
      case 'dice set':
      case 'cup': {
        const stranger = value.find(({ name }) => die(name) < 0);
        return stranger ? lacks('die', stranger.name) : kind === 'cup' && lines;
      }
      case 'faces':
        return plainDice;
      case 'weights':
        return plainDice || onePerSide(value, sides.length);
      case 'weights of':
        return die(left) < 0
          ? lacks('die', left)
          : onePerSide(value, allOf(rules.statements, 'die')[die(left)]!.value.length);
      case 'value of':
        return (
          noSuchFace([left], rules) || needs(typeof left === 'string', 'a face that is a word')
        );
      case 'wild':
        if (wildWork(rules) > MOST_WILD_WORK)
          return [
            'too-large',
            'With so many dice and faces, wild ones can be read in too many ways.',
          ];
        return (
          noSuchFace([value], rules) ||
          needs(patterns, 'a scoring line, box or hand with a pattern', 'line', 'box', 'hand')
        );
      case 'tiles':
        return hand || needs(rules.keeping === 'nothing', '“keep: nothing”', 'keep');
      case 'column':
        if (column(left) >= MOST_COLUMNS) return tooLarge('A sheet', MOST_COLUMNS, 'columns');
        return needs(sheet, 'boxes', 'box');
      case 'score':
        return needs(!('hand' in values), 'a game without named hands, which take its place');
      case 'round length':
        return (
          value === 'until won' &&
          needs(hasEffect(rules, 'win round'), 'a line that says “win the round”', 'when')
        );
      case 'tie':
        return value.map((by) => typeof by === 'object' && ownCounter(by.counter)).find(Boolean);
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
          'hand',
        );
      case 'tokens':
      case 'kitty':
        return tokensUsed;
      case 'dice to roll':
        return value === 'one per token' && tokens;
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
        return WHEN_CHECKS.module.whyNotWhen(statement, game);
      case 'ante':
        return tokens || roundsDecided;
      case 'round starter':
        return value.startsWith('last') && roundsDecided;
      case 'round winner':
      case 'tied round':
      case 'tied losers':
        return needs(
          rules.rounds.ranking,
          'rounds that are won, for “winner”, “ante”, “round starter” or a “when” line',
          'winner',
          'ante',
          'round starter',
          'when',
        );
      case 'winner':
        if (byTokens) return tokens;
        if (typeof value === 'object') return ownCounter(value.counter);
        if (value === 'last player in')
          return needs(
            hasEffect(rules, 'go out', 'go out safe'),
            'a line that says “go out”',
            'when',
          );
        return board.measure === 'roundsWon' ? roundsDecided : value === 'lowest total' && points;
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
          (!!value.box && game.cell(value.box) < 0 && lacks('box', value.box))
        );
      case 'based on':
      case 'game':
      case 'note':
      case 'players':
      case 'dice':
      case 'turns':
      case 'line':
      case 'hand':
      case 'box':
      case 'rounds':
        return false;
    }
  }

  return (statement) => whyNotKind(statement) || whyNotParts(statement, game);
}
