import type { Message } from './message.ts';

/** An optional field is passed on too, as undefined. */
type Fields<Item> = { [Name in keyof Required<Item>]: Item[Name] };

/**
 * Words for every member of a union, by its tag. A message of the catalogue can stand here as it
 * is, if the member has a field for each of its parameters.
 */
export type Telling<
  Union extends Record<Tag, string>,
  Tag extends string,
  Context,
  Told = Message,
> = {
  readonly [Kind in Union[Tag]]:
    Told | ((item: Fields<Union & Record<Tag, Kind>>, context: Context) => Told);
};

/** The cast is safe: the entry under an item's tag takes an item with that tag. */
export function tell<Union extends Record<Tag, string>, Tag extends string, Context, Told>(
  telling: Telling<Union, Tag, Context, Told>,
  tag: Tag,
  item: Union,
  context: Context,
): Told {
  const entry = telling[item[tag]];
  return typeof entry === 'function'
    ? (entry as (item: Union, context: Context) => Told)(item, context)
    : (entry as Told);
}
