// Passes every post of posts.ts through real blog software, and writes fixtures/published.json.
// It needs php, hugo and jekyll on PATH:
//   tsx publish.ts WORDPRESS_DIR TOOLS_DIR
// where TOOLS_DIR has @11ty/eleventy and html-minifier-terser installed.
import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { FORMS, post } from './posts.ts';

const [wordpress, tools] = process.argv.slice(2).map((path) => resolve(path));
const posts = Object.values(FORMS).map(post);
const bin = (name: string): string => join(tools!, 'node_modules/.bin', name);

const WORDPRESS = `
  define('ABSPATH', $argv[1] . '/');
  function get_option() { return 'UTF-8'; }
  function _x($text) { return $text; }
  function __($text) { return $text; }
  foreach (['plugin', 'shortcodes', 'formatting'] as $file) require ABSPATH . "wp-includes/$file.php";
  echo json_encode(array_map(
    fn($post) => wpautop(wptexturize($post)),
    json_decode(file_get_contents('php://stdin'))
  ));`;

/** Builds a site with a page for each post, and returns the pages. */
function site(
  files: Record<string, string>,
  page: (at: number, text: string) => [path: string, text: string],
  [command, ...options]: string[],
  built: (at: number) => string,
): string[] {
  const cwd = mkdtempSync(join(tmpdir(), 'blog-'));
  for (const [path, text] of [
    ...Object.entries(files),
    ...posts.map((text, at) => page(at, text)),
  ]) {
    mkdirSync(dirname(join(cwd, path)), { recursive: true });
    writeFileSync(join(cwd, path), text);
  }
  execFileSync(command!, options, { cwd });
  const pages = posts.map((_, at) => readFileSync(join(cwd, built(at)), 'utf8'));
  rmSync(cwd, { recursive: true });
  return pages;
}

const markdown =
  (folder: string) =>
  (at: number, text: string): [string, string] => [
    `${folder}p${at}.md`,
    `---\ntitle: Dice\n---\n${text}`,
  ];

const hugo = (...options: string[]): string[] =>
  site(
    {
      'config.toml': '[markup.goldmark.renderer]\nunsafe = true\n',
      'layouts/_default/single.html': '{{ .Content }}',
    },
    markdown('content/'),
    ['hugo', ...options],
    (at) => `public/p${at}/index.html`,
  );

const published = {
  WordPress: JSON.parse(
    execFileSync('php', ['-r', WORDPRESS, wordpress!], { input: JSON.stringify(posts) }).toString(),
  ) as string[],
  Hugo: hugo(),
  'Hugo, minified': hugo('--minify'),
  Jekyll: site({}, markdown(''), ['jekyll', 'build'], (at) => `_site/p${at}.html`),
  Eleventy: site({}, markdown(''), [bin('eleventy')], (at) => `_site/p${at}/index.html`),
  'html-minifier-terser': site(
    {},
    (at, text) => [`in/p${at}.html`, text],
    [bin('html-minifier-terser'), '--collapse-whitespace', '--input-dir=in', '--output-dir=out'],
    (at) => `out/p${at}.html`,
  ),
};

const byForm = Object.entries(published).map(([software, pages]) => [
  software,
  Object.fromEntries(Object.keys(FORMS).map((form, at) => [form, pages[at]])),
]);
writeFileSync(
  new URL('../fixtures/published.json', import.meta.url),
  `${JSON.stringify(Object.fromEntries(byForm), null, 2)}\n`,
);
