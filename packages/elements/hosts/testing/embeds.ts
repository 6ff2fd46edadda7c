import type { Page } from 'puppeteer-core';
import { parseRules } from '../../../authoring/index.ts';

export interface Outcome {
  /** The canonical lines of the rules in force, less the examples that `based on` would drop. */
  lines?: string[];
  codes?: string[];
  /** All that the element shows, folded details included. */
  text: string;
}

/** What each element that matches has made of its rules, once none is still loading. */
export async function outcomes(page: Page, selector: string): Promise<Outcome[]> {
  await page.waitForFunction(
    (selector) =>
      [...document.querySelectorAll(selector)].every(
        (element) => (element.rulebook || element.failures) && !element.isUpdatePending,
      ),
    { polling: 20 },
    selector,
  );
  return page.$$eval(selector, (elements) =>
    elements.map((element) => ({
      lines: element.rulebook?.lines.filter((line) => !line.startsWith('example')),
      codes: element.failures?.map((fault) => fault.code),
      text: element.shadowRoot.textContent.replace(/\s+/g, ' '),
    })),
  );
}

export const outcome = async (page: Page, selector = 'dice-table'): Promise<Outcome> =>
  (await outcomes(page, selector))[0]!;

export const linesOf = (text: string): readonly string[] => parseRules(text).rules!.lines;

/** Presses a button by its text, with the real mouse. */
export async function press(page: Page, selector: string, text: RegExp): Promise<void> {
  const button = await page.waitForFunction(
    (selector, source) =>
      [...(document.querySelector(selector)?.shadowRoot?.querySelectorAll('button') ?? [])].find(
        (button) =>
          new RegExp(source).test(button.textContent.trim()) &&
          button.checkVisibility() &&
          !button.matches(':disabled,[aria-disabled=true]'),
      ),
    { polling: 20 },
    selector,
    text.source,
  );
  await button.asElement()!.click();
}

/** Rolls at a table, and gives the faces that its `dice-move` event told of. */
export async function roll(page: Page, selector = 'dice-table'): Promise<unknown[]> {
  await page.$eval(selector, (table) => {
    window.rolled = new Promise((tell) =>
      table.addEventListener('dice-move', ({ detail }) => tell(detail.move.faces)),
    );
  });
  await press(page, selector, /^Roll/);
  return page.evaluate(() => window.rolled);
}
