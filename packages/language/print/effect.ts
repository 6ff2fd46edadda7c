import type { Amount, Effect, Who } from '../rules/terms.ts';
import { printAmount, printComparison } from './amount.ts';

const WHO: Record<Who['kind'], string> = {
  'each rival': 'each rival',
  'a rival': 'a rival',
  'next player': 'the next player',
  'previous player': 'the previous player',
  leader: 'the leader',
  'lowest player': 'the lowest player',
  'round winner': "the round's winner",
  'round loser': "the round's loser",
  whose: 'each rival whose',
};

/** Each word in capitals stands for that part of the effect. */
const EFFECTS: Record<Effect['kind'], string> = {
  gain: 'gain AMOUNT',
  lose: 'lose AMOUNT',
  'lose all': 'lose all points',
  farkle: 'farkle',
  win: 'win the game',
  'send back': 'they go back to their previous total',
  'pass left': 'pass TOKENS left',
  'pass right': 'pass TOKENS right',
  'feed kitty': 'put TOKENS in the kitty',
  'draw tokens': 'take TOKENS from the kitty',
  'take tokens': 'take TOKENS from WHO',
  'give tokens': 'give TOKENS to WHO',
  'take kitty': 'take the kitty',
  add: 'add TERM to NAME',
  take: 'take TERM from NAME',
  set: 'set NAME to AMOUNT',
  ask: 'ask for NAME from TERM to UPTO',
  'ask word': 'ask for NAME from WORDS',
  make: 'make WHO EFFECT',
  'go again': 'go again',
  reroll: 'the roll does not count',
  miss: 'miss a turn',
  'cross out': 'cross out a box',
  'go out': 'go out',
  'go out safe': 'go out safe',
  'win round': 'win the round',
};

function printTokens(amount: Amount, dice: number): string {
  if (amount.kind !== 'number' || amount.value < 0) return `(${printAmount(amount, dice)}) tokens`;
  return amount.value === 1 ? 'a token' : `${printAmount(amount, dice)} tokens`;
}

interface Parts {
  readonly amount: Amount;
  readonly upTo: Amount;
  readonly counter?: string;
  readonly words: readonly string[];
  readonly who: Who;
  readonly effect: Effect;
}

/** `yours` marks the player's own terms, in an effect that happens to others. */
export function printEffect(effect: Effect, dice: number, yours = false): string {
  const { amount, upTo, counter, words, who, effect: made } = effect as unknown as Parts;
  const parts: Record<string, () => string> = {
    AMOUNT: () => printAmount(amount, dice, -1, yours),
    TERM: () => printAmount(amount, dice, 0, yours),
    UPTO: () => printAmount(upTo, dice, 0, yours),
    TOKENS: () => printTokens(amount, dice),
    NAME: () => counter ?? 'turn points',
    WORDS: () => words.join(', '),
    WHO: () =>
      WHO[who.kind] + (who.kind === 'whose' ? ` ${printComparison(who.test, dice, true)}` : ''),
    EFFECT: () => printEffect(made, dice, true),
  };
  return EFFECTS[effect.kind].replace(/[A-Z]+/g, (part) => parts[part]!());
}
