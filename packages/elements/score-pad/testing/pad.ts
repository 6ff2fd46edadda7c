import assert from 'node:assert/strict';
import { open, type TestPage } from '../../../tooling/testing/pages.ts';
import { Fingers, named } from './fingers.ts';

/** A post with one pad in it, on a phone. */
export async function openPad(attributes: string, options: Parameters<typeof open>[1] = {}) {
  const markup = attributes.startsWith('<') ? attributes : `<score-pad ${attributes}></score-pad>`;
  return new Pad(await open(markup, { width: 360, height: 740, ...options }));
}

/** Uses a pad in a page, with real taps and key presses. */
export class Pad extends Fingers {
  constructor(
    readonly page: TestPage,
    readonly selector = 'score-pad',
  ) {
    super();
  }

  /** Waits for the pad, and gives the text of everything in it that matches. */
  texts(selector: string): Promise<string[]> {
    return this.page.$eval(
      this.selector,
      async (pad: HTMLElement & { updateComplete?: unknown }, selector) => {
        await pad.updateComplete;
        return [...pad.shadowRoot!.querySelectorAll(selector)].map((found) => {
          const copy = found.cloneNode(true) as Element;
          for (const unseen of copy.querySelectorAll('.sr-only, .again')) unseen.remove();
          return copy.textContent.replace(/\s+/g, ' ').trim();
        });
      },
      selector,
    );
  }

  attributes(selector: string, name: string): Promise<(string | null)[]> {
    return this.page.$eval(
      this.selector,
      (pad, selector, name) =>
        [...pad.shadowRoot!.querySelectorAll(selector)].map((found) => found.getAttribute(name)),
      selector,
      name,
    );
  }

  async tap(name: string | RegExp, within = 'button'): Promise<void> {
    await this.page.mouse.click(...(await this.find(name, within)));
  }

  /** Where that control is, once it has been brought into view. */
  async find(name: string | RegExp, within = 'button'): Promise<readonly [number, number]> {
    const at = await this.page.$eval(
      this.selector,
      async (pad: HTMLElement & { updateComplete?: unknown }, within, pattern) => {
        await pad.updateComplete;
        const root = pad.shadowRoot!;
        const nameOf = (each: Element) =>
          (each.ariaLabel ?? each.textContent).replace(/\s+/g, ' ').trim();
        const all = [...root.querySelectorAll(within)].filter((each) => each.checkVisibility());
        const control = all.find((each) => new RegExp(pattern).test(nameOf(each)));
        if (!control) return `there is only: ${all.map(nameOf).join(' | ')}`;
        for (const block of [undefined, 'center', 'start'] as const) {
          if (block) control.scrollIntoView({ block, inline: 'center' });
          const { x, y, width, height } = control.getBoundingClientRect();
          const middle = [x + width / 2, y + height / 2] as const;
          if (control.contains(root.elementFromPoint(...middle))) return middle;
        }
        return 'it is covered';
      },
      within,
      named(name).source,
    );
    if (typeof at === 'string') assert.fail(`Cannot tap ${name}: ${at}`);
    return at;
  }

  async type(field: string, text: string): Promise<void> {
    await this.tap(field, 'input');
    await this.page.$eval(this.selector, (pad) =>
      (pad.shadowRoot!.activeElement as HTMLInputElement).select(),
    );
    await this.page.keyboard.type(text);
  }

  /** All that the page has stored, in order of key. */
  async stored(): Promise<Record<string, string>> {
    return Object.fromEntries(await this.page.evaluate(() => Object.entries(localStorage).sort()));
  }

  /** Waits until something in the pad matches. */
  until = (selector: string) =>
    this.page.waitForFunction(
      (pad, selector) => !!document.querySelector(pad)!.shadowRoot!.querySelector(selector),
      { polling: 20 },
      this.selector,
      selector,
    );

  /** Whether the pad has this custom state. */
  is = (state: string) =>
    this.page.$eval(this.selector, (pad, state) => pad.matches(`:state(${state})`), state);

  reload = () => this.page.reload();
}
