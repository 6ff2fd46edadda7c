/// <reference types="vite/client" />
const files = import.meta.glob<string>('../../elements/themes/*.css', {
  query: '?raw',
  import: 'default',
  eager: true,
});

/** The text of each theme file, by its bare name: `themes/felt.css` is `felt`. */
export const presets = new Map(
  Object.entries(files).map(([path, text]) => [/([^/]+)\.css$/.exec(path)![1]!, text]),
);
