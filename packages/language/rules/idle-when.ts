// Why an event can never happen in a game, or an effect cannot follow it.
import type { Occasion } from '../../engine/index.ts';
import { printEffect } from '../print/effect.ts';
import { diceCount } from '../print/pattern.ts';
import { quote } from '../problem.ts';
import type { StatementOf } from './meaning.ts';
import { lacks, needs, never, type Check, type Needs } from './needs.ts';
import { canRoll } from './possible.ts';
import type { Effect, Who } from './terms.ts';
import { whyNotAnswers } from './unfit-names.ts';

/** When an event comes: `before` the dice, `during` a go, `after` it has ended, or outside any. */
const TIME: Record<Occasion['kind'], 'before' | 'during' | 'after' | 'turn' | 'round' | 'game'> = {
  'turn starts': 'before',
  each: 'during',
  'each die': 'during',
  roll: 'during',
  keep: 'during',
  'hot dice': 'during',
  button: 'during',
  land: 'after',
  finish: 'after',
  'fail to qualify': 'after',
  score: 'after',
  farkle: 'after',
  'turn ends': 'turn',
  'win round': 'round',
  'lose round': 'round',
  'game ends': 'game',
};

const AT_THE_END: readonly Effect['kind'][] = [
  'gain',
  'lose',
  'lose all',
  'add',
  'take',
  'set',
  'make',
];

const ONLY_ONESELF: readonly Effect['kind'][] = ['farkle', 'go again', 'reroll', 'send back'];

function whyNotOccasion(on: Occasion, game: Needs): Check {
  const { rules, lines, turnScores } = game;
  switch (on.kind) {
    case 'farkle':
      return (
        game.farkles ||
        (on.dice !== undefined &&
          !canRoll(rules, on.dice) &&
          never(`a roll of ${diceCount(on.dice)}`))
      );
    case 'hot dice':
      return lines || needs(!rules.cup, 'a game without a cup');
    case 'keep':
      return needs(
        !['nothing', 'all or none'].includes(rules.keeping),
        'dice to “keep”',
        'keep',
        'line',
      );
    case 'finish':
      return needs(rules.scoring.kind !== 'lines', 'a game that ends each turn with a hand');
    case 'fail to qualify':
      return needs(rules.settings.qualify, '“qualify”', 'qualify');
    case 'land':
      return turnScores || game.rivals;
    case 'score':
      return turnScores || (!!on.box && game.box(on.box) < 0 && lacks('box', on.box));
    case 'win round':
      return game.roundsDecided;
    case 'lose round':
      return game.roundsDecided || game.rivals;
    case 'each':
    case 'each die':
    case 'roll':
    case 'button':
    case 'turn starts':
    case 'turn ends':
    case 'game ends':
      return false;
  }
}

function whyNotWho(who: Who, on: Occasion, game: Needs): Check {
  const settled = who.kind === 'round winner' || who.kind === 'round loser';
  const subject = who.kind === 'whose' && who.test.subject;
  return (
    game.rivals ||
    needs(
      !settled || TIME[on.kind] === 'round',
      'a round that is over: “when you win the round”, or “when you lose the round”',
    ) ||
    needs(
      who.kind !== 'a rival' || on.kind !== 'game ends',
      'a pick, and nobody picks once the game has ended',
    ) ||
    (subject && subject.kind === 'counter' && game.ownCounter(subject.counter))
  );
}

function whyNotEffect(effect: Effect, on: Occasion, game: Needs): Check {
  const { rules, tokens, rivals } = game;
  const time = TIME[on.kind];
  const sheet = rules.scoring.kind === 'sheet';
  const early = time === 'before' || time === 'during';
  if (time === 'game' && !AT_THE_END.includes(effect.kind))
    return ['no-effect', 'Once the game has ended, only points and counters can change.'];
  switch (effect.kind) {
    case 'make': {
      const made = effect.effect;
      const own =
        ONLY_ONESELF.includes(made.kind) ||
        'who' in made ||
        (['add', 'take', 'set'].includes(made.kind) && !('counter' in made));
      if (own)
        return [
          'no-effect',
          `Others cannot be made to do ${quote(printEffect(made, rules.dice))}.`,
        ];
      return whyNotWho(effect.who, on, game) || whyNotEffect(made, on, game);
    }
    case 'add':
    case 'take':
    case 'set':
      return !effect.counter && (game.lines || needs(early, 'turn points that are still at stake'));
    case 'ask word':
      return whyNotAnswers(effect.words, rules, game.counters, game.answers);
    case 'farkle':
      return needs(time === 'during' && !sheet, 'a roll to spoil, and a game without boxes');
    case 'reroll':
      return needs(on.kind === 'roll', '“when you roll”');
    case 'go again':
      return needs(early || time === 'after', 'a turn that is not yet over');
    case 'win round':
      return needs(time !== 'round', 'a round that is not yet over');
    case 'cross out':
      return needs(sheet, 'boxes', 'box');
    case 'send back':
      return needs(on.kind === 'land', "“when you land on a rival's total”");
    case 'pass left':
    case 'pass right':
      return tokens || rivals;
    case 'take tokens':
    case 'give tokens':
      return tokens || whyNotWho(effect.who, on, game);
    case 'feed kitty':
      return tokens;
    case 'take kitty':
    case 'draw tokens':
      return game.kitty;
    case 'gain':
    case 'lose':
    case 'lose all':
    case 'ask':
    case 'win':
    case 'miss':
    case 'go out':
    case 'go out safe':
      return false;
  }
}

export const whyNotWhen = (
  { left: { on, inARow }, value }: StatementOf<'when'>,
  game: Needs,
): Check =>
  needs(!inARow || on.kind === 'farkle', 'a farkle to count “in a row”') ||
  whyNotOccasion(on, game) ||
  value.map((effect) => whyNotEffect(effect, on, game)).find(Boolean);
