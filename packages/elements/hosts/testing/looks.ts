import { axeFindings } from '../../../tooling/testing/in-browser.ts';

const lookOf = (element: Element | null): string =>
  element
    ? `${lookOf(element.parentElement)} ${element.localName}.${element.classList}.${element.part}`
    : '';

const hasWords = (element: Element) =>
  element.matches('input') ||
  [...element.childNodes].some((node) => node instanceof Text && node.data.trim());

/** What axe finds wrong with the page's elements: light, dark, and in each theme. */
export async function findingsInEveryLook(page: HTMLElement): Promise<string[]> {
  // Markup is judged once. After that only colours change, so one sample of each look will do.
  const worded = [...page.children]
    .flatMap(({ shadowRoot }) => [...(shadowRoot?.querySelectorAll('*') ?? [])])
    .filter(hasWords);
  const samples = [
    ...new Map(worded.map((each) => [lookOf(each) + each.ariaDisabled, each])).values(),
  ];
  const link = page.appendChild(document.createElement('link'));
  link.rel = 'stylesheet';
  const findings: string[] = [];
  // A theme brings its own colours, so the light and dark pages take turns under them.
  for (const [at, theme] of ['', '', 'felt', 'high-contrast', 'night', 'paper'].entries()) {
    const scheme = at % 2 ? 'dark' : 'light';
    // axe takes a page with no background of its own to be white.
    page.style.cssText = `background: Canvas; color: CanvasText; color-scheme: ${scheme}`;
    if (theme)
      await new Promise((onload, onerror) =>
        Object.assign(link, { href: `/packages/elements/themes/${theme}.css`, onload, onerror }),
      );
    const found = await (at ? axeFindings(samples, ['color-contrast']) : axeFindings(page));
    findings.push(...found.map((finding) => `${theme || scheme}: ${finding}`));
  }
  return findings;
}
