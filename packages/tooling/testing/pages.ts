import assert from 'node:assert/strict';
import { existsSync, readFileSync, statSync } from 'node:fs';
import { createServer, type RequestListener, type Server } from 'node:http';
import { createRequire } from 'node:module';
import type { AddressInfo } from 'node:net';
import { extname, join } from 'node:path';
import { after, afterEach } from 'node:test';
import { setTimeout as pause } from 'node:timers/promises';
import puppeteer, { type Browser, type BrowserContext, type Page } from 'puppeteer-core';
import { browserName, launchOptions } from './browsers.mjs';
import { built } from './built.ts';

export { browserName, built };

const TYPES: Record<string, string> = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.svg': 'image/svg+xml',
  '.png': 'image/png',
};

const servers: Server[] = [];
const contexts: BrowserContext[] = [];
const browsers = new Map<string, Promise<Browser>>();
let scriptOrigin: Promise<string> | undefined;

/** Starts a server, and so a new origin with its own storage. */
export async function listen(handler: RequestListener): Promise<string> {
  const server = createServer(handler);
  servers.push(server);
  await new Promise<void>((ready) => server.listen(0, '127.0.0.1', ready));
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
}

/** Serves the routes, each a body or a handler, and then the files of the folder. Gives the origin. */
export const serve = (
  routes: Record<string, string | Uint8Array | RequestListener>,
  folder?: string,
) =>
  listen((request, response) => {
    const { pathname } = new URL(request.url!, 'http://x');
    const path = pathname.replace(/\/$/, '/index.html');
    const file = folder && join(folder, path);
    const route =
      routes[pathname] ??
      (file && existsSync(file) && statSync(file).isFile() ? readFileSync(file) : undefined);
    if (typeof route === 'function') return route(request, response);
    if (route === undefined) return response.writeHead(path === '/favicon.ico' ? 204 : 404).end();
    response.writeHead(200, { 'content-type': TYPES[extname(path)] ?? 'text/plain' }).end(route);
  });

/** The address of a built file, such as `themes/felt.css`, on an origin that no page is on. */
export async function distUrl(path = 'housedice.js'): Promise<string> {
  return `${await (scriptOrigin ??= serve({}, built('scripts', 'themes')))}/${path}`;
}

export interface Visit {
  width?: number;
  height?: number;
  dark?: boolean;
  /** Off by default, which spares tests the wait for dice to settle. */
  motion?: boolean;
  /** Off by default: the page then sees a second pass before each click, as no test is a double tap. */
  hasty?: boolean;
}

/** Firefox cannot emulate media for one page, so it is started once for each kind of visitor. */
function browserFor({ dark = false, motion = false }: Visit): Promise<Browser> {
  const key = browserName === 'firefox' ? `${dark} ${motion}` : '';
  const extraPrefsFirefox = {
    'ui.prefersReducedMotion': +!motion,
    'layout.css.prefers-color-scheme.content-override': +!dark,
  };
  if (!browsers.has(key))
    browsers.set(
      key,
      puppeteer.launch({ ...launchOptions(), extraPrefsFirefox, timeout: 120_000 }),
    );
  return browsers.get(key)!;
}

let visits = 0;

/**
 * Makes a page's own dice the same on every run, so that no test hangs on luck. Each tab and each
 * reload, counted in `window.name`, still gets other dice than the last.
 */
const seededCrypto = (visit: number): string => `{
  let state = ${visit} * 1e6 + (window.name = (+window.name || 0) + 1) * 1e3;
  crypto.getRandomValues = (into) => {
    for (const at of into.keys()) {
      let mixed = (state = (state + 0x9e3779b9) | 0);
      for (const by of [16, 13]) mixed = Math.imul(mixed ^ (mixed >>> by), 0x85ebca6b);
      into[at] = mixed ^ (mixed >>> 16);
    }
    return into;
  };
}`;

export const UNHURRIED = `{
  let late = 0;
  addEventListener('pointerdown', () => (late += 1000), true);
  addEventListener('keydown', () => (late += 1000), true);
  const { get } = Object.getOwnPropertyDescriptor(Event.prototype, 'timeStamp');
  Object.defineProperty(Event.prototype, 'timeStamp', { get() { return get.call(this) + late; } });
}`;

/** A page, with the uncaught errors that it has thrown. */
export type TestPage = Page & { errors: string[] };

/** Opens the address in a fresh profile, or in another tab beside a page. It closes with the test. */
export async function visit(
  url: string,
  options: Visit & { beside?: Page } = {},
): Promise<TestPage> {
  const { width = 1200, height = 900, dark = false, motion = false, beside } = options;
  const context =
    beside?.browserContext() ?? (await (await browserFor(options)).createBrowserContext());
  if (!beside) contexts.push(context);
  const page = Object.assign(await context.newPage(), { errors: [] as string[] });
  page.on('pageerror', (error) => page.errors.push(String(error)));
  page.setDefaultTimeout(60_000);
  await page.setViewport({ width, height });
  if (browserName === 'chromium')
    await page.emulateMediaFeatures([
      { name: 'prefers-color-scheme', value: dark ? 'dark' : 'light' },
      { name: 'prefers-reduced-motion', value: motion ? 'no-preference' : 'reduce' },
    ]);
  // tsx wraps named functions in a helper, which functions handed to `evaluate` then look for.
  await page.evaluateOnNewDocument('globalThis.__name = (named) => named');
  await page.evaluateOnNewDocument(seededCrypto(++visits));
  if (!options.hasty) await page.evaluateOnNewDocument(UNHURRIED);
  await page.goto(url);
  return page;
}

/** A plain blog post around the body, which loads the built scripts from another origin. */
export async function post(
  body: string,
  { head = '', scripts = ['housedice.js'] } = {},
): Promise<string> {
  const tags = await Promise.all(
    scripts.map(async (name) => `<script src="${await distUrl(name)}"></script>`),
  );
  return `<!doctype html><html lang="en"><head><meta charset="utf-8"><title>A post</title>
<meta name="viewport" content="width=device-width, initial-scale=1">
<style>:root { color-scheme: light dark } body { font: 16px/1.5 system-ui, sans-serif; max-width: 46em; margin: 0 auto; padding: 12px }</style>
${head}${tags.join('')}</head><body><main><h1>A post</h1>${body}</main></body></html>`;
}

export async function open(
  body: string,
  options: Visit & { head?: string; scripts?: string[] } = {},
) {
  return visit(`${await serve({ '/': await post(body, options) })}/`, options);
}

/** Puppeteer's own waiting misses changes within shadow roots. */
export async function shows(page: Page, selector: string): Promise<void> {
  for (let tries = 0; tries < 600 && !(await page.$(selector)); tries++) await pause(50);
  assert.ok(await page.$(selector), selector);
}

/** What axe finds wrong with the page, a line each: by every rule, or `only` by these. */
export async function axeFindings(page: Page, only?: string[]): Promise<string[]> {
  if (!(await page.evaluate('!!window.axe')))
    await page.evaluate(
      readFileSync(createRequire(import.meta.url).resolve('axe-core/axe.min.js'), 'utf8'),
    );
  const options = JSON.stringify({ resultTypes: ['violations'], runOnly: only });
  return (await page.evaluate(`axe.run(${options}).then(({ violations }) => violations.flatMap(({ id, nodes }) =>
    nodes.map((node) => id + ': ' + node.target.flat().join(' ') + ': ' + node.failureSummary)))`)) as string[];
}

export const closePages = () =>
  Promise.all(contexts.splice(0).map((context) => context.close().catch(() => {})));

/** Ends a test file, so that the next has the same dice as when it runs alone. */
export function closeServers(): void {
  for (const server of servers.splice(0)) server.close().closeAllConnections();
  scriptOrigin = undefined;
  visits = 0;
}

/** Closes every browser and server. Tests need not call it; a script that takes screenshots does. */
export async function closeAll(): Promise<void> {
  for (const browser of browsers.values()) await (await browser).close();
  browsers.clear();
  closeServers();
}

// A test file that is run by itself has no worker to do this.
if (process.argv[1]?.endsWith('.test.ts')) {
  afterEach(closePages);
  after(closeAll);
}
