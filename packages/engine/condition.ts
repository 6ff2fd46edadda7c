/** Clauses joined by `or`, each of them tests joined by `and`. */
export type Condition = readonly (readonly Test[])[];

export type Quantity = 'turn points' | 'total' | 'new total' | 'dice kept' | 'dice left';

/** Every comparison is a range, both ends included: `more than 5` is `min: 6`, and `5` sets both. */
export interface Test {
  readonly quantity: Quantity;
  readonly not?: boolean;
  readonly min?: number;
  readonly max?: number;
  readonly multipleOf?: number;
}

export const holds = (condition: Condition, values: Record<Quantity, number>): boolean =>
  condition.some((tests) =>
    tests.every(({ quantity, not, min = -Infinity, max = Infinity, multipleOf = 1 }) => {
      const value = values[quantity];
      return (value >= min && value <= max && value % multipleOf === 0) === !not;
    }),
  );

export const speaksOfDice = (condition: Condition): boolean =>
  condition.flat().some(({ quantity }) => quantity.startsWith('dice'));
