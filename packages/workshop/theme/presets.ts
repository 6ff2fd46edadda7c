/// <reference types="vite/client" />
import { byName } from '../files.ts';

/** The text of each theme file. */
export const presets = byName(
  import.meta.glob<string>('../../elements/themes/*.css', {
    query: '?raw',
    import: 'default',
    eager: true,
  }),
);
