// Simpler games than the one asked about, made by leaving statements out.
import type { Bonus } from '../engine/index.ts';
import { asWhen, build, type Kind, type Meaning, type Rules } from '../language/index.ts';
import { remembered } from './remembered.ts';
import { signOf } from './traits.ts';

/**
 * What a statement bears on: any turn, one that earlier turns lead to, or only the game. Before a
 * new kind is listed, each solver must either follow it or name it in exactness.ts.
 */
export const BEARS_ON: Record<Kind, 'turn' | 'some turns' | 'game' | 'nothing'> = {
  'based on': 'nothing',
  game: 'nothing',
  note: 'nothing',
  'call a farkle': 'nothing',
  example: 'nothing',
  dice: 'turn',
  faces: 'turn',
  rolls: 'turn',
  tokens: 'turn',
  'dice to roll': 'turn',
  keep: 'turn',
  line: 'turn',
  qualify: 'turn',
  score: 'turn',
  box: 'turn',
  section: 'turn',
  bonus: 'turn',
  'joker box': 'turn',
  joker: 'turn',
  'joker bonus': 'turn',
  meld: 'some turns',
  minimum: 'turn',
  'stop only if': 'turn',
  'hot dice': 'turn',
  insurance: 'turn',
  piggyback: 'some turns',
  when: 'turn',
  'negative totals': 'turn',
  players: 'game',
  greedy: 'game',
  'buck up': 'game',
  ante: 'game',
  'round starter': 'game',
  'round winner': 'game',
  'tied round': 'game',
  winner: 'game',
  rounds: 'game',
  target: 'game',
  knock: 'game',
  'last round': 'game',
  tie: 'game',
};

const onlyFarkling = (says: Meaning): Meaning =>
  says.kind === 'when'
    ? { ...says, value: says.value.filter(({ kind }) => kind === 'farkle') }
    : says;

/** One turn taken by itself: no end in sight, and no effect but a farkle. */
export const turnAlone = remembered((rules: Rules): Rules => {
  const kept = rules.statements
    .filter(({ kind }) => ['turn', 'some turns'].includes(BEARS_ON[kind]))
    .map(onlyFarkling);
  const winner = signOf(rules) > 0 ? 'highest total' : 'lowest total';
  kept.push({ kind: 'winner', left: undefined, value: winner });
  kept.push({ kind: 'rounds', left: undefined, value: 'until called' });
  return build(kept, rules.dice);
});

const only = ({ statements, dice }: Rules, test: (says: Meaning) => boolean): Rules =>
  build(statements.filter(test), dice);

export const withoutReactions = remembered((rules: Rules): Rules =>
  only(rules, (says) => !asWhen(says, rules.dice)),
);

export const withBonuses = (rules: Rules, kept: readonly Bonus[]): Rules =>
  only(rules, ({ kind, left }) => kind !== 'bonus' || kept.some(({ name }) => name === left));
