import { loaderSite } from '../../../tooling/testing/loader.ts';
import { built, post, serve, visit, type Visit } from '../../../tooling/testing/pages.ts';

interface Manner extends Visit {
  attributes?: string;
  head?: string;
  refuses?: RegExp;
  /** These files are kept back until `release`. */
  holds?: RegExp;
}

/** A page with the loader from another origin. */
export async function withLoader(body: string, manner: Manner = {}) {
  const { attributes, head = '', refuses, holds = /^$/ } = manner;
  const site = Object.assign(await loaderSite(built('auto'), attributes), { refuses });
  const release = site.hold(holds);
  const html = await post(body, { head: head + site.tag, scripts: [] });
  const page = await visit(await serve({ '/': html }), manner);
  const defined = () =>
    page.evaluate(() =>
      ['dice-table', 'score-pad', 'dice-rules', 'dice-replay', 'dice-odds'].filter((tag) =>
        customElements.get(tag),
      ),
    );
  return { page, site, fetched: site.fetched, defined, release };
}
