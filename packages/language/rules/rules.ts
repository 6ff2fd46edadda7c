import type { Program } from '../../engine/index.ts';
import type { Meaning, Settings, Values } from './meaning.ts';

/** The settings that every game has, since they have a default. */
type Defaulted =
  | 'game'
  | 'call a farkle'
  | 'players'
  | 'turns'
  | 'farkles'
  | 'round length'
  | 'tied losers'
  | 'dice'
  | 'faces'
  | 'dice to roll'
  | 'keep'
  | 'joker'
  | 'hot dice'
  | 'round starter'
  | 'tied round'
  | 'winner'
  | 'knock'
  | 'last round'
  | 'tie';

/** `round winner` is absent where nothing needs a round to have one. */
export type InForce = Values & Pick<Settings, Defaulted>;

/** A checked game: the Program that plays it, and what its text says, for those who describe it. */
export interface Rules extends Program {
  /** In the order of the canonical text, with `based on` worked out. */
  readonly statements: readonly Meaning[];
  readonly settings: InForce;
}
