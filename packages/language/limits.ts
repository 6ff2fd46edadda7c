// Lengths are in characters, so that a text is within a limit however it was encoded.
export const MOST_RULE_TEXT = 100_000;
export const MOST_STATEMENTS = 2000;
export const MOST_BRACKETS = 32;
export const MOST_COUNTERS = 32;
export const MOST_COLUMNS = 6;
export const MOST_KINDS = 20;
export const MOST_RECORD_TEXT = 10_000_000;

/** Of anything but a note. It also bounds how deep an amount can be. */
export const LONGEST_STATEMENT = 2000;
