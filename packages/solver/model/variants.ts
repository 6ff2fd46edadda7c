// Simpler games than the one asked about, made by leaving statements out.
import type { Bonus } from '../../engine/index.ts';
import { build, TOP, type Kind, type Meaning } from '../../language/index.ts';
import { remembered } from '../remembered.ts';
import type { Model } from './model.ts';
import { modelOf } from './read.ts';

const variant = ({ rules }: Model, statements: readonly Meaning[]): Model =>
  modelOf(
    build(
      statements.map((statement) => ({ ...statement, place: TOP })),
      rules.dice,
    ),
  );

const without = ({ rules }: Model, kinds: readonly Kind[]): Meaning[] =>
  rules.statements.filter(({ kind }) => !kinds.includes(kind));

const BEYOND_A_TURN: readonly Kind[] = [
  'players',
  'greedy',
  'buck up',
  'ante',
  'round starter',
  'round winner',
  'tied round',
  'winner',
  'rounds',
  'target',
  'knock',
  'last round',
  'tie',
];

/** One turn taken by itself: no end in sight, and no effect but a farkle. */
export const turnAlone = remembered((model: Model) =>
  variant(model, [
    ...without(model, BEYOND_A_TURN).map((says) =>
      says.kind === 'when'
        ? { ...says, value: says.value.filter(({ kind }) => kind === 'farkle') }
        : says,
    ),
    { kind: 'winner', left: undefined, value: model.sign > 0 ? 'highest total' : 'lowest total' },
    { kind: 'rounds', left: undefined, value: 'until called' },
  ]),
);

export const withoutReactions = remembered((model: Model) =>
  model.reactions.length ? variant(model, without(model, ['when', 'greedy', 'buck up'])) : model,
);

export const withBonuses = (model: Model, kept: readonly Bonus[]): Model =>
  variant(
    model,
    model.rules.statements.filter(
      ({ kind, left }) => kind !== 'bonus' || kept.some(({ name }) => name === left),
    ),
  );
