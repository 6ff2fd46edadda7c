import { evaluate, type Effect, type Guard, type Rules, type Trigger } from '../../engine/index.ts';
import {
  amountWords,
  capital,
  conditionWords,
  diceCount,
  patternWords,
  SMALL,
} from './card-terms.ts';
import { list, number, plural } from './format.ts';

/** Sentences, among which whatever is false or empty does not apply to this game. */
export type Sentences = readonly (string | false | 0 | undefined)[];

/** "at least 500", or "more than 500" if that is how the line puts it. */
export const atLeast = (least: number, line = ''): string =>
  /more than/.test(line) ? `more than ${number(least - 1)}` : `at least ${number(least)}`;

function effectWords(effect: Effect, trigger: Trigger, rules: Rules): string {
  if ('amount' in effect) {
    const { amount } = effect;
    const said = amountWords(amount);
    const [first, second, third] = [0, 1, 2].map((step) =>
      evaluate(amount, { all: [], matched: [], times: (trigger.fromTime ?? 1) + step }),
    ) as [number, number, number];
    // An amount that grows by the same each time is plainer as a series than as a formula.
    const series =
      first !== second &&
      third - second === second - first &&
      !trigger.inARow &&
      !/sum|shown|score|÷/.test(said);
    return `${effect.kind} ${
      series
        ? `${number(first)} points, the next time ${number(second)}, and so on`
        : amount.kind === 'number'
          ? plural(first, 'point')
          : said
    }`;
  }
  return {
    'lose all': 'lose your whole total',
    farkle: `${rules.farkleWord} (the turn ends with no points)`,
    win: 'win the game at once',
    'send back': 'send them back to their previous total',
    'pass left': 'pass a token to the left',
    'pass right': 'pass a token to the right',
    'feed kitty': 'put a token in the kitty',
    'take token': 'take a token from any rival',
    'take kitty': 'take the kitty',
  }[effect.kind];
}

/** What a `when` or `for each` line does, to follow "you". */
export const effectsWords = (trigger: Trigger, rules: Rules): string =>
  trigger.effects.map((effect) => effectWords(effect, trigger, rules)).join(', then ');

/** How often its event must have happened for a line to count. */
export const howOften = ({ inARow, fromTime }: Trigger): string =>
  (inARow ? ` ${inARow} turns in a row` : '') +
  (fromTime ? ` ${SMALL[fromTime] ?? number(fromTime)} or more times in the game` : '');

function triggerSentence(trigger: Trigger, rules: Rules): string | false {
  const { on, line } = trigger;
  // These two have a table of their own, with pictures.
  if (on.kind === 'each' || on.kind === 'roll') return false;
  const event =
    'pattern' in on
      ? `finish with ${patternWords(on.pattern, rules.dice)}`
      : on.kind === 'farkle'
        ? rules.farkleWord + (on.dice ? ` with ${diceCount(on.dice)}` : '')
        : {
            'hot dice': 'get hot dice',
            'fail to qualify': 'fail to qualify',
            land: 'land exactly on a rival’s total',
          }[on.kind];
  const toggle = /^when/.test(line) ? '' : `${capital(line.split(':')[0]!)}: `;
  return `${toggle}If you ${event}${howOften(trigger)}, you ${effectsWords(trigger, rules)}.`;
}

const guardSentence = (guard: Guard): string | false =>
  guard.kind === 'condition'
    ? `You may bank only if ${conditionWords(guard.condition)}.`
    : guard.kind !== 'ahead' &&
      `${guard.kind === 'meld' ? 'To get on the board, your first' : 'Every'} bank must be ${atLeast(guard.least, guard.line)}.`;

function keepingSentence({ keeping, rolls, dice }: Rules): string {
  const again = `, and roll the rest, until all are set aside${rolls ? ' or your rolls run out' : ''}.`;
  return {
    'scoring dice':
      dice > 1
        ? 'Set aside one or more dice that score. Dice of different rolls never combine.'
        : 'Add what it scores to your turn.',
    'all scoring dice': 'Set aside all the dice that score. Dice of different rolls never combine.',
    'at least one die': `Set aside at least one die for good${again}`,
    'exactly one die': `Set aside exactly one die for good${again}`,
    'any dice':
      'Hold any dice you like and roll the others, or stop. You may let held dice go again.',
    nothing: '',
  }[keeping];
}

function scoringSentences({ scoring, banking, dice, farkleWord }: Rules): Sentences {
  switch (scoring.kind) {
    case 'lines':
      return [
        `Roll ${dice > 1 ? 'the other dice' : 'again'} for more, or stop and bank: add the turn’s points to your total.`,
        !scoring.lines.some(({ name }) => name === 'any die') &&
          `If nothing in a roll scores, you ${farkleWord}: the turn ends and its points are lost.`,
        (dice > 1 || banking.hotDice === 'off') &&
          `When every die has scored you have hot dice, and ${
            {
              optional: 'may roll them all again',
              forced: 'must roll them all again',
              off: 'may not roll again',
            }[banking.hotDice]
          }.`,
      ];
    case 'hand':
      return [
        scoring.qualify.length &&
          `You need ${list(scoring.qualify)} among your dice to qualify, or you score nothing.`,
        scoring.inOrder &&
          `Hold them in that order (${scoring.qualify.join(', then ')}), and other dice only once you have them all.`,
        `You score ${amountWords(scoring.amount)}.`,
      ];
    case 'sheet':
      return ['Fill one open box on your sheet, with 0 if the dice do not fit it.'];
    case 'none':
      return [];
  }
}

export const turnSentences = (rules: Rules): Sentences => [
  rules.onePerToken
    ? `Roll one die for each token you have, up to ${rules.dice}. With no tokens you sit the turn out, but stay in the game.`
    : `Roll ${diceCount(rules.dice)}.${rules.rolls && rules.keeping !== 'nothing' ? ` You have up to ${plural(rules.rolls, 'roll')} a turn.` : ''}`,
  rules.triggers.some(({ on }) => /each|roll/.test(on.kind)) &&
    (rules.keeping === 'nothing'
      ? 'Do what the dice say.'
      : 'After each roll, first look at “What the dice say”.'),
  keepingSentence(rules),
  ...scoringSentences(rules),
];

function jokerSentence({ scoring }: Rules): string | undefined {
  if (scoring.kind !== 'sheet' || !scoring.joker) return undefined;
  const { box, forced, bonus } = scoring.joker;
  const { name } = scoring.boxes[box]!;
  return `Joker: Once your ${name} box is filled, another ${name} ${
    forced
      ? 'must go in the box for its number; failing that, outside that box’s section; failing that, anywhere'
      : 'may go in any open box'
  }. If the box for its number is filled, it counts as a match for every other box.${
    bonus ? ` It earns ${number(bonus)} more, unless ${name} holds 0.` : ''
  }`;
}

export function houseSentences(rules: Rules): Sentences {
  const { guards, insurance, piggyback } = rules.banking;
  return [
    ...guards.map(guardSentence),
    insurance &&
      `Insurance: With hot dice, you may halve the turn’s points and roll again. If you ${rules.farkleWord} on that roll, you still bank the half.`,
    piggyback !== 'off' &&
      `Piggyback: After a bank, the next player${piggyback === 'on' ? '' : ', if on the board,'} may start with those points too, and must roll the dice that were left.`,
    jokerSentence(rules),
    ...rules.triggers.map((trigger) => triggerSentence(trigger, rules)),
    rules.negativeTotals
      ? 'A total can fall below 0.'
      : rules.triggers.some(({ effects }) => effects.some(({ kind }) => kind === 'lose')) &&
        'A total never falls below 0.',
  ];
}
