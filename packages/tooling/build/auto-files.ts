// Which of the loader's files each module goes in. Left to itself, the bundler makes one for each set
// of entries that share a module, and so many small files gzip badly.
import type { Rolldown } from 'vite';

export type Chunk = Rolldown.OutputChunk;
type Test = (id: string) => boolean;

/** A chunk, and all that must come before it can run. */
export function withImports(first: Chunk, all: readonly Chunk[]): Chunk[] {
  const found = new Set([first]);
  for (const { imports } of found)
    for (const chunk of all) if (imports.includes(chunk.fileName)) found.add(chunk);
  return [...found];
}

/** The odds' worker has no DOM, so it can share a file only with these. */
const domless: Test = (id) => !/node_modules|\/packages\/elements\//.test(id);

/** `byItself` is what the bundler makes when left alone, which tells what each entry needs. */
export function fileFor(byItself: readonly Chunk[]): (id: string) => string | undefined {
  function neededBy(...entries: string[]): Test {
    const ids = entries.flatMap((entry) => {
      const isEntry: Test = (id) => id.endsWith(`/${entry}.ts`);
      const first = byItself.find(({ moduleIds }) => moduleIds.some(isEntry));
      if (!first) throw new Error(`The loader fetches no ${entry}.ts.`);
      return withImports(first, byItself).flatMap(({ moduleIds }) => moduleIds);
    });
    return (id) => ids.includes(id);
  }
  const table = neededBy('in-loader');
  const pad = neededBy('entries/score-pad');
  const card = neededBy('entries/dice-rules');
  const lines = neededBy('line.extra', 'effects.extra', 'when-checks.extra');
  // A module goes in the first whose tests it passes. The rest are left to the bundler.
  const files: [name: string, ...tests: Test[]][] = [
    ['rules', table, card, domless],
    ['base', table, card],
    ['play', table, pad, domless],
    ['controls', table, pad],
    ['table', table],
    ['games', neededBy('built-in.extra')],
    ['terms', lines, neededBy('sheet.extra', 'practice.extra')],
    ['lines', lines],
    ['any-rules', neededBy('any-rules')],
    ['bots', neededBy('bots.extra')],
    ['sheet', neededBy('sheet.extra')],
    ['storage', neededBy('menu.extra'), pad],
    ['house-rules', neededBy('saves.extra'), neededBy('setup.extra'), pad],
    ['printing', card, pad],
  ];
  return (id) => files.find(([, ...tests]) => tests.every((test) => test(id)))?.[0];
}
