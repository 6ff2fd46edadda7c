declare const insides: unique symbol;

/** How the public entries show a type whose insides are free to change. */
export interface Opaque<Name extends string> {
  readonly [insides]: Name;
}
