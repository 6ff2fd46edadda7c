// Code that the loader fetches only when a page wants it. In every other build it is simply there.

/** Thrown by the use of an extra that has not come yet. Work that changes nothing can be done again. */
export class NotHere extends Error {
  readonly extra: Extra;

  constructor(extra: Extra) {
    super('An extra was used before it had been fetched.');
    this.extra = extra;
  }
}

type Source<Module> = Module | (() => Promise<Module>);

/**
 * Make one of `import name from './name.extra.ts'`, whose default export is an object. The loader's
 * build turns such an import into a function that fetches it.
 */
export class Extra<Module extends object = object> {
  #source: Source<Module>;

  constructor(source: Source<Module>) {
    this.#source = source;
  }

  get here(): boolean {
    return typeof this.#source !== 'function';
  }

  get module(): Module {
    if (!this.here) throw new NotHere(this);
    return this.#source as Module;
  }

  /** One that fails may be fetched again. */
  async fetch(): Promise<void> {
    const source = this.#source;
    if (typeof source === 'function') this.give(await source());
  }

  /** For code that cannot do without it, and so has imported it outright. */
  give(module: Module): void {
    this.#source = module;
  }
}
