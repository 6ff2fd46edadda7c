// Which games can be played from their dice alone, which is far quicker than looking ahead.
import { keepsVary, readsGame, readsMore, within } from '../../engine/index.ts';
import type { Effect, Program, Rule } from '../../engine/index.ts';
import { remembered } from '../remembered.ts';

const PLAIN_EFFECTS = ['add', 'subtract', 'wipe', 'send back', 'farkle', 'win', 'move tokens'];

/** A line that the rules of thumb know of, or can afford to overlook. */
function isPlain({ counters }: Program, { line, if: condition, tally, effects }: Rule): boolean {
  // A house rule keeps its own count, as of farkles in a row, in a counter with no label.
  const isOwn = (counter: string): boolean =>
    counters.some(({ name, label }) => name === counter && !label);
  const counts =
    tally ??
    (condition && within(condition, (term) => term.kind === 'counter' && isOwn(term.name)));
  const plainly = (effect: Effect): boolean =>
    !effect.who &&
    ('counter' in effect ? isOwn(effect.counter) : PLAIN_EFFECTS.includes(effect.kind));
  return !line || ((!condition || !!counts) && effects.every(plainly));
}

/** Whether it fires in the course of a go, by what is rolled or kept. */
export const answersDice = ({ on }: Rule): boolean =>
  ['roll', 'each', 'each die', 'keep', 'hot dice'].includes(on.kind);

/** Whether stopping may do more than put points on a total. */
export const hasSideEffects = remembered(
  (rules: Program) => !rules.rules.every((rule) => isPlain(rules, rule)),
);

/** Whether a hand's points depend on nothing but its dice. */
export const paysByDice = remembered(
  ({ scoring }: Program) =>
    scoring.kind === 'hand' && !readsGame(scoring.amount) && !scoring.hands?.some(readsMore),
);

/** Whether rules of thumb will do for keeping, rolling and stopping. */
export const diceTellAll = remembered((rules: Program): boolean => {
  const { scoring, board, keeping } = rules;
  if (scoring.kind === 'sheet') return true;
  if (rules.kinds ?? rules.together ?? rules.noFarkles ?? board.counter ?? board.lastIn)
    return false;
  if (scoring.kind === 'lines') {
    const risks = rules.rules.filter((rule) => answersDice(rule) || rule.on.kind === 'farkle');
    return !keepsVary(rules) && risks.every((rule) => isPlain(rules, rule));
  }
  // Dice that are set aside for good take more rolls to plan for than a look ahead sees.
  const plans = keeping.endsWith('one die') || (keeping === 'any dice' && !hasSideEffects(rules));
  return plans && paysByDice(rules);
});
