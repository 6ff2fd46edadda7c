import type { Occasion, Pattern } from '../../engine/index.ts';
import type { When, Effect } from '../../language/index.ts';

/** A line that does something when something happens. */
export interface Reaction {
  readonly line: string;
  readonly cause: Cause;
  /** What it looks for in the dice. */
  readonly pattern: Pattern;
  /** Whether it hangs on how often the cause has come about before. */
  readonly counted: boolean;
  /** Whether it lets the first few times pass. */
  readonly belated: boolean;
  readonly acts: readonly Act[];
  /** Each amount that it takes off a total, short of all of it; NaN for one that varies. */
  readonly losses: readonly number[];
}

export type Cause = 'roll' | 'farkle' | 'hot dice' | 'hand' | 'totals';

const CAUSES: Record<Occasion['kind'], Cause> = {
  each: 'roll',
  roll: 'roll',
  farkle: 'farkle',
  'hot dice': 'hot dice',
  finish: 'hand',
  'fail to qualify': 'hand',
  land: 'totals',
};

export type Act =
  'farkle' | 'win' | 'gain' | 'loss' | 'hurt rival' | 'give token' | 'empty kitty' | 'ask';

const ACTS: Record<Effect['kind'], Act> = {
  farkle: 'farkle',
  win: 'win',
  gain: 'gain',
  lose: 'loss',
  'lose all': 'loss',
  'send back': 'hurt rival',
  'pass left': 'give token',
  'pass right': 'give token',
  'feed kitty': 'give token',
  'take kitty': 'empty kitty',
  'take token': 'ask',
};

export const reactionOf = (
  line: string,
  { on, inARow, fromTime }: When,
  effects: readonly Effect[],
): Reaction => ({
  line,
  cause: CAUSES[on.kind],
  pattern: 'pattern' in on ? on.pattern : [],
  counted: !!(inARow ?? fromTime),
  belated: !!fromTime,
  acts: effects.map(({ kind }) => ACTS[kind]),
  losses: effects.flatMap((effect) => {
    if (effect.kind !== 'lose') return [];
    return effect.amount.kind === 'number' ? effect.amount.value : NaN;
  }),
});

/** A test for the reactions that do any of these things. */
export const does =
  (...wanted: Act[]) =>
  ({ acts }: Reaction): boolean =>
    acts.some((act) => wanted.includes(act));

export const changesTotal = /* @__PURE__ */ does('gain', 'loss');

/** Whether a roll that fires these lines does this, whatever came before it. */
export const surely = (fired: readonly Reaction[], act: Act): boolean =>
  fired.some(({ belated, acts }) => !belated && acts.includes(act));
