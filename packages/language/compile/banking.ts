// The house rules about stopping, rolling on and keeping.
import type { Guard } from '../../engine/index.ts';
import type { GuardKind } from '../rules/meaning.ts';
import { atLeast, counter, guard, not, or, over, plus, set, value } from './notation.ts';
import { DICE_LEFT, TARGET, TOTAL, TURN_POINTS, type Operand } from './notation.ts';
import type { Compilers, Piece } from './piece.ts';

export const MELDED = counter('melded');
const INSURED = counter('insured', 'go');
/** Whether the last bank has left anything to piggyback on, and what. */
export const LEFT = counter('left', 'shared');
const POINTS_LEFT = counter('points left', 'shared');
const DICE_TO_ROLL = counter('dice to roll', 'shared');

/** Refuses a bank of less than is needed, unless the player is `excused`. */
export const needing = (
  code: 'meld' | 'minimum' | 'ahead',
  needed: Operand,
  excused: Operand = 0,
): Guard =>
  guard(or(excused, atLeast(TURN_POINTS, needed)), {
    code,
    numbers: { needed: value(needed), points: TURN_POINTS },
  });

export const MUST_ROLL_HOT_DICE = guard(or(DICE_LEFT, not({ kind: 'may roll' })), {
  code: 'hot-dice-forced',
});

/** A player's first bank puts them on the board. */
const melding = (announced: boolean): Piece => ({
  counters: [MELDED],
  rules: [
    {
      on: { kind: 'bank' },
      if: not(MELDED),
      effects: announced ? [set(MELDED, 1), { kind: 'announce', event: 'meld' }] : [set(MELDED, 1)],
    },
  ],
});

const HALF = over(TURN_POINTS, 2);

export const BANKING: Compilers<'meld' | 'minimum' | GuardKind | 'insurance' | 'piggyback'> = {
  meld: ({ value: least }, _, __, terms) => ({
    ...melding(true),
    bankGuards: [needing('meld', terms.setting(least), MELDED)],
    badges: [{ name: 'not melded', if: not(MELDED) }],
  }),

  minimum: ({ value: least }, _, __, terms) => ({
    bankGuards: [needing('minimum', terms.setting(least))],
  }),

  'stop only if': ({ left }, line, _, terms) => ({
    bankGuards: [guard(terms.condition(left!), { code: 'condition', line })],
  }),

  'roll only if': ({ left }, line, _, terms) => ({
    rollGuards: [guard(terms.condition(left!), { code: 'roll-condition', line })],
  }),

  'keep only if': ({ left }, line, _, terms) => ({
    keepGuards: [guard(terms.condition(left!), { code: 'keep-condition', line })],
  }),

  insurance: (_, line) => ({
    counters: [INSURED],
    actions: [
      {
        name: 'insure',
        offered: 'between rolls',
        untimely: { code: 'not-hot' },
        guards: [
          guard(not(DICE_LEFT), { code: 'not-hot' }),
          { kind: 'may roll' },
          { kind: 'may bank', points: HALF, refusal: { code: 'uninsurable' } },
        ],
        effects: [
          set(INSURED, 1),
          { kind: 'set turn points', amount: HALF },
          { kind: 'announce', event: 'insure', amount: HALF },
        ],
        line,
      },
    ],
    rules: [
      { on: { kind: 'spoil' }, if: INSURED, effects: [{ kind: 'rescue' }] },
      { on: { kind: 'kept' }, if: INSURED, effects: [set(INSURED, 0)] },
    ],
  }),

  piggyback({ value: who }, line, { meld, target }) {
    const { counters = [], rules = [] } = who === 'on' || meld ? {} : melding(false);
    const guards = [guard(LEFT, { code: 'no-piggyback' })];
    if (who === 'once melded') guards.push(guard(MELDED, { code: 'not-melded' }));
    if (target?.exact)
      guards.push(
        guard(not(atLeast(plus(TOTAL, POINTS_LEFT), TARGET)), {
          code: 'past-target',
          numbers: { target: TARGET },
        }),
      );
    return {
      counters: [...counters, LEFT, POINTS_LEFT, DICE_TO_ROLL],
      actions: [
        {
          name: 'piggyback',
          offered: 'before rolling',
          untimely: { code: 'no-piggyback' },
          guards,
          effects: [
            { kind: 'set turn points', amount: POINTS_LEFT },
            { kind: 'set dice left', amount: DICE_TO_ROLL },
            { kind: 'announce', event: 'piggyback', amount: POINTS_LEFT },
          ],
          line,
        },
      ],
      rules: [
        ...rules,
        {
          on: { kind: 'stop' },
          effects: [set(LEFT, 1), set(POINTS_LEFT, TURN_POINTS), set(DICE_TO_ROLL, DICE_LEFT)],
        },
        { on: { kind: 'go begins' }, if: LEFT, effects: [set(LEFT, 0)] },
      ],
    };
  },
};
