import type { Board, Ending, Expression, Program } from '../../engine/index.ts';
import type { Kind, MeaningOf } from '../rules/meaning.ts';
import type { InForce } from '../rules/rules.ts';
import type { Terms } from './terms.ts';

/** What one statement adds to a Program. */
export interface Piece
  extends
    Partial<
      Pick<
        Program,
        'counters' | 'bankGuards' | 'rollGuards' | 'keepGuards' | 'actions' | 'rules' | 'fewerRolls'
      >
    >,
    Ending {
  readonly badges?: Board['badges'];
  readonly tiesShared?: Expression;
}

/** An entry for each of these kinds. `line` is the statement's canonical text. */
export type Compilers<Kinds extends Kind> = {
  readonly [K in Kinds]: (
    statement: MeaningOf<K>,
    line: string,
    settings: InForce,
    terms: Terms,
  ) => Piece;
};

/** For a statement that only fills in a field of the Program, or that another one reads. */
export const nothing = (): Piece => ({});
