import type { Code } from './codes.ts';
import type { Fault } from './fault.ts';

/** What a file in commands/ exports as `command`. Its `--help` is made from this. */
export interface Command {
  /** As the usage line shows them: `RULES DICE...`. Without the dots, any more are refused. */
  readonly args: string;
  readonly about: string;
  /** `--json` and `--help` are added to these. */
  readonly options?: Readonly<Record<string, Option>>;
  /** What `--json` prints. */
  readonly json: string;
  /** What follows the command's name. */
  readonly example: string;
  /** Throws `InputError` or `UsageError`. */
  run(call: Call): Outcome;
}

export interface Option {
  /** What the help calls the value. An option without one is a switch. */
  readonly value?: string;
  readonly short?: string;
  /** The command cannot do without it. */
  readonly needed?: boolean;
  readonly about: string;
}

export interface Call {
  readonly args: readonly string[];
  /** The value of each option that was given. That of a switch is its own flag. */
  readonly options: Readonly<Record<string, string | undefined>>;
  readonly host: Host;
}

/** Whatever is false or empty is left out. */
export type Paragraph = string | false | undefined;

/** One of `json` and `text` is printed. */
export interface Outcome {
  readonly json: object;
  readonly text: readonly Paragraph[];
  /** The text has colours, so the command has itself made the users' words in it harmless. */
  readonly painted?: boolean;
  /** The input is at fault, though there is a report to print. */
  readonly failed?: boolean;
}

/** What the command needs of the world besides files. */
export interface Host {
  readonly stdout: Output;
  readonly stderr: Output;
  /** The folder that holds the script files. */
  readonly dist: string;
}

export interface Output {
  write(text: string): unknown;
  readonly isTTY?: boolean;
  readonly columns?: number;
  hasColors?(): boolean;
}

/** Exit status 1. */
export class InputError extends Error {
  constructor(readonly faults: readonly Fault[]) {
    super(faults[0]?.message);
  }
}

/** Exit status 2. */
export class UsageError extends Error {}

/** An `InputError` about a file or an argument as a whole. */
export const refusal = (file: string, code: Code, message: string): InputError =>
  new InputError([{ file, severity: 'error', code, message }]);
