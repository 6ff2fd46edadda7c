// Which games can be played from their dice alone, which is far quicker than looking ahead.
import { keepsVary, readsGame, readsMore, type Program, type Rule } from '../../engine/index.ts';
import { remembered } from '../remembered.ts';

const PLAIN_EFFECTS = ['add', 'subtract', 'wipe', 'send back', 'farkle', 'win', 'move tokens'];

const isPlain = ({ line, if: condition, tally, effects }: Rule): boolean =>
  !line ||
  ((!condition || !!tally) &&
    effects.every(({ kind, who }) => !who && PLAIN_EFFECTS.includes(kind)));

/** Whether stopping may do more than put points on a total. */
export const hasSideEffects = remembered((rules: Program) => !rules.rules.every(isPlain));

/** Whether a hand's points depend on nothing but its dice. */
export const paysByDice = remembered(
  ({ scoring }: Program) =>
    scoring.kind === 'hand' && !readsGame(scoring.amount) && !scoring.hands?.some(readsMore),
);

export const diceTellAll = remembered((rules: Program): boolean => {
  const { scoring, board, keeping } = rules;
  if (scoring.kind === 'sheet') return true;
  if (rules.kinds ?? rules.together ?? rules.noFarkles ?? board.counter ?? board.lastIn)
    return false;
  if (scoring.kind === 'lines')
    return (
      !keepsVary(rules) &&
      rules.rules.every(
        (rule) => isPlain(rule) || !/^(roll|each|keep|hot|farkle)/.test(rule.on.kind),
      )
    );
  // Dice that are set aside for good take more rolls to plan for than a look ahead sees.
  const plans = keeping.endsWith('one die') || (keeping === 'any dice' && !hasSideEffects(rules));
  return plans && paysByDice(rules);
});
