// The rule lines that bear on a figure, but that it is worked out without.
import type { Trigger } from '../../engine/index.ts';
import type { Rules } from '../../language/index.ts';
import { causes, changesTotal } from '../../solver/index.ts';

const linesThat = ({ triggers }: Rules, test: (trigger: Trigger) => boolean): string[] =>
  triggers.filter(test).map(({ line }) => line);

/** A turn is taken by itself, for a player who is on the board, and only its bank is counted. */
export const uncountedInTurn = (rules: Rules): string[] => [
  ...rules.banking.guards.flatMap(({ kind, line }) => (kind === 'meld' ? line : [])),
  ...(rules.banking.piggyback === 'off' ? [] : [`piggyback: ${rules.banking.piggyback}`]),
  ...linesThat(
    rules,
    (trigger) => changesTotal(trigger) || causes(trigger, 'send back') || causes(trigger, 'win'),
  ),
];

/** The chance of a farkle is that of a roll, whatever came before it and whatever is kept. */
export const uncountedInFarkles = (rules: Rules): string[] =>
  linesThat(
    rules,
    (trigger) =>
      causes(trigger, 'farkle') && (!!trigger.fromTime || trigger.on.kind === 'hot dice'),
  );
