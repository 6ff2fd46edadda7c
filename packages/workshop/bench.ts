import type { Rules } from '../language/index.ts';
import { checkRules, type MendedProblem } from '../authoring/index.ts';
import { draftOf, type Draft } from './drafts/draft.ts';

/** Milliseconds without a key press before the text is checked. */
const PAUSE = 300;

/** The draft being worked on, and what the checker makes of it. */
export class Bench {
  draft = draftOf('');
  problems: readonly MendedProblem[] = [];
  /** The last rules without errors. It stays the same object until their meaning changes. */
  rules: Rules | undefined;
  /** The last text without errors. */
  soundText = '';
  /** Whether `rules` is what the text says now. */
  playable = false;

  readonly #listeners = { edit: [] as (() => void)[], show: [] as (() => void)[] };
  #checked: string | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;

  /** `edit`: the draft has been changed. `show`: there is something new to draw. */
  on(what: 'edit' | 'show', listener: () => void): void {
    this.#listeners[what].push(listener);
  }

  /** Whether `problems` is still about an older text. */
  get pending(): boolean {
    return this.#checked !== this.draft.text;
  }

  open(draft: Draft): void {
    this.draft = draft;
    this.rules = this.#checked = undefined;
    this.check();
  }

  change(part: Partial<Draft>): void {
    this.draft = { ...this.draft, ...part };
    for (const listener of this.#listeners.edit) listener();
    clearTimeout(this.#timer);
    if (part.text === undefined) this.check();
    else this.#timer = setTimeout(() => this.check(), PAUSE);
  }

  /** Brings the problems and the page up to date now. */
  check(): void {
    clearTimeout(this.#timer);
    if (this.pending) {
      const { rules, problems } = checkRules((this.#checked = this.draft.text));
      this.problems = problems;
      this.playable = !!rules;
      if (rules) this.soundText = this.draft.text;
      if (rules && rules.lines.join('\n') !== this.rules?.lines.join('\n')) this.rules = rules;
    }
    for (const listener of this.#listeners.show) listener();
  }
}
