import { readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { listen } from './pages.ts';

/** A site that has the folder `auto/`, and a network between it and the reader that a test can upset. */
export interface LoaderSite {
  /** The script tag. */
  readonly tag: string;
  /** The name of each file that has been asked for, without its hash. */
  readonly fetched: string[];
  /** Of all that has been sent, gzipped file by file. */
  bytes: number;
  /** Requests for these names are cut off. */
  refuses?: RegExp;
  /** Keeps the answers for these names back, until what it returns is called. */
  hold(names: RegExp): () => void;
}

/** `folder` is a build's. */
export async function loaderSite(folder: string, attributes = ''): Promise<LoaderSite> {
  let held: { names: RegExp; until: Promise<void> } | undefined;
  const origin = await listen(async ({ url }, response) => {
    const name = url!.replace(/^.*\/|(-[\w-]{8})?\.js$/g, '');
    site.fetched.push(name);
    if (held?.names.test(name)) await held.until;
    if (site.refuses?.test(name)) return response.destroy();
    const body = gzipSync(readFileSync(join(folder, 'auto', basename(url!))), { level: 9 });
    site.bytes += body.length;
    response.writeHead(200, {
      'content-type': 'text/javascript',
      'content-encoding': 'gzip',
      'access-control-allow-origin': '*',
    });
    response.end(body);
  });
  const site: LoaderSite = {
    tag: `<script type="module" ${attributes} src="${origin}/housedice/housedice.js"></script>`,
    fetched: [],
    bytes: 0,
    hold(names) {
      let release!: () => void;
      held = { names, until: new Promise((resolve) => (release = resolve)) };
      return release;
    },
  };
  return site;
}
