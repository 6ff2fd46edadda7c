import type { Dice, Face } from '../../engine/index.ts';
import type { Message, Value } from '../message.ts';

/** The rule card as plain data, for an element or any other renderer to draw. */
export interface Card {
  readonly title: string;
  /** Short labels: the players, the dice, the tokens. */
  readonly facts: readonly Value[];
  /** Only for dice that are not the usual ones. */
  readonly sides?: { readonly label: Message; readonly faces: Dice };
  /** None is empty. */
  readonly sections: readonly Section[];
}

export type Section = { readonly heading: Message } & (
  | { readonly sentences: readonly Value[]; readonly numbered: boolean }
  | {
      readonly rows: readonly Row[];
      readonly columns: readonly Message[];
      readonly footnote?: Value;
    }
);

/** A row of a table: some dice on the left, and what comes of them on the right. */
export interface Row {
  readonly name?: Value;
  readonly aside?: Value;
  readonly pictures?: readonly Dice[];
  readonly value: Value;
  readonly remark?: Value;
  /** The value worked out for each face, where it is a formula. */
  readonly byFace?: readonly (readonly [Face, number])[];
}

/** Whatever is false does not apply to this game. */
type Some<Item> = readonly (Item | false | undefined)[];

/** What one rule line adds to each part of the card. */
export interface Said {
  readonly facts?: Some<Value>;
  readonly scoring?: Some<Row>;
  /** What goes under the scoring table. The first that is given is used. */
  readonly footnote?: Some<Value>;
  readonly says?: Some<Row>;
  readonly turn?: Some<Value>;
  readonly house?: Some<Value>;
  readonly winning?: Some<Value>;
  readonly notes?: Some<Value>;
  readonly examples?: Some<Row>;
}
