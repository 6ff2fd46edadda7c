import { texts } from './generated/texts.ts';

/** The rule text of each built-in game, by name. It has no prototype, so any name may be looked up. */
export const builtIn: Record<string, string> = /* @__PURE__ */ Object.assign(
  /* @__PURE__ */ Object.create(null) as object,
  texts,
);
