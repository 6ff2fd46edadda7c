// npm run bench:pauses: how long solving takes in a page, and ever holds it. For docs/figures.md.
// npm run bench:pauses -- WORDS…: only the rows whose names hold any of these words.
import { readFileSync } from 'node:fs';
import { setTimeout as pause } from 'node:timers/promises';
import { hardware, markdownTable } from '../../../solver/bench/markdown.ts';
import { measure } from '../../../solver/bench/measure.ts';
import { inRoot } from '../../../tooling/build/paths.ts';
import { closeAll, distUrl, serve, visit } from '../../../tooling/testing/pages.ts';

const table = (game: string): string =>
  `<dice-table game="${game}" players="Ann, Bob (bot)" seed="1" coach></dice-table>`;
const odds = (game: string): string => `<dice-odds game="${game}"></dice-odds>`;
/** Every roll offers up to a thousand keeps. */
const WIDE =
  'dice: 10; faces: 1 to 20; any die = face; when you roll three 1s: farkle; target: 1000';
/** It allows neither a worker nor WebAssembly. */
const STRICT = 'script-src http://127.0.0.1:*';
const [, FRONT_PAGE] = /<pre id="ours">([^<]*)/.exec(
  readFileSync(inRoot('demo/index.html'), 'utf8'),
)!;

const PAGES: [name: string, body: string, policy?: string][] = [
  ['`<dice-odds>`, Farkle', odds('farkle')],
  ['`<dice-odds>`, the front page', `<dice-odds rules="${FRONT_PAGE}"></dice-odds>`],
  ['`<dice-odds>`, plain Farkle', odds('plain-farkle')],
  ['`<dice-odds>`, Yacht•Sea', odds('yacht-sea')],
  ['`<dice-odds>`, Yacht•Sea, with no worker or WebAssembly', odds('yacht-sea'), STRICT],
  ['`<dice-odds>`, Midnight', odds('midnight')],
  ['`<dice-odds>`, Poker Dice', odds('poker-dice')],
  ['`<dice-odds>`, Left, Right, Kitty', odds('left-right-kitty')],
  ['`<dice-odds>`, ten dice of twenty faces', `<dice-odds rules="${WIDE}"></dice-odds>`],
  ['The coach, Farkle', table('farkle')],
  ['The coach, Farkle, without WebAssembly', table('farkle'), STRICT],
  ['The coach, Yacht•Sea', table('yacht-sea')],
];

/** The parts of a Chromium trace that are read here. Times are in microseconds. */
interface TraceEvent {
  readonly name: string;
  readonly pid: number;
  readonly tid: number;
  readonly ts: number;
  readonly dur?: number;
  /** The thread's own CPU time, which leaves out waiting for a busy machine. */
  readonly tdur?: number;
}

/** Runs in the page. Tasks count from the mark, which leaves out a table's own first drawing. */
async function embed(body: string): Promise<void> {
  const nextFrame = (): Promise<void> =>
    new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn)));
  const isOdds = body.startsWith('<dice-odds');
  if (isOdds) performance.mark('from');
  await nextFrame();
  document.querySelector('main')!.innerHTML = body;
  await nextFrame();
  if (!isOdds) performance.mark('from');
}

/** Runs in the page. */
function working(): boolean {
  const element = document.querySelector('dice-odds, dice-table')!;
  const coach = element.shadowRoot!.querySelector('[part=coach] > *')?.shadowRoot;
  return element.matches(':state(solving)') || !!coach?.querySelector('.working');
}

const words = process.argv.slice(2).map((word) => word.toLowerCase());
const wanted = PAGES.filter(
  ([name]) => !words[0] || words.some((word) => name.toLowerCase().includes(word)),
);
const baseline = measure('The baseline', { kind: 'baseline' }, 1).seconds;
const rows = [['The baseline', `${baseline.toFixed(1)} s`, '1×', '', '']];
let browser = '';
try {
  for (const [name, body, policy] of wanted) {
    console.error(`${name}…`);
    const html = `<!doctype html><script src="${await distUrl('housedice-full.js')}"></script><main></main>`;
    const headers = {
      'content-type': 'text/html',
      ...(policy && { 'content-security-policy': policy }),
    };
    const page = await visit(
      await serve({ '/': (_, response) => response.writeHead(200, headers).end(html) }),
    );
    browser = await page.browser().version();
    await page.tracing.start({
      categories: ['disabled-by-default-devtools.timeline', 'blink.user_timing'],
    });
    const began = performance.now();
    await page.evaluate(embed, body);
    while (await page.evaluate(working)) await pause(50);
    const seconds = (performance.now() - began) / 1000;
    const trace = new TextDecoder().decode(await page.tracing.stop());
    const events = (JSON.parse(trace) as { traceEvents: TraceEvent[] }).traceEvents;
    const from = events.find((event) => event.name === 'from')!;
    const tasks = events.filter(
      ({ name, pid, tid, ts }) =>
        name === 'RunTask' && pid === from.pid && tid === from.tid && ts > from.ts,
    );
    const longest = (time: 'dur' | 'tdur'): string =>
      `${Math.round(tasks.reduce((most, task) => Math.max(most, task[time] ?? 0), 0) / 1000)} ms`;
    rows.push([
      name,
      `${seconds.toFixed(1)} s`,
      `${(baseline / seconds).toFixed(1)}×`,
      longest('dur'),
      longest('tdur'),
    ]);
    console.error(rows.at(-1)!.slice(1).join(', '));
    await page.close();
  }
} finally {
  await closeAll();
}
console.log(`\nMeasured on ${hardware()}, in ${browser}.\n`);
console.log(
  await markdownTable(
    ['Page', 'All solved in', 'Speed against the baseline', 'Longest task', 'Longest in CPU time'],
    rows,
  ),
);
