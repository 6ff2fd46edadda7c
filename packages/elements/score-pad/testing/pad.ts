import assert from 'node:assert/strict';
import { open, type TestPage } from '../../../tooling/testing/pages.ts';

/** A post with one pad in it, on a phone. */
export async function openPad(attributes: string, options: Parameters<typeof open>[1] = {}) {
  const markup = attributes.startsWith('<') ? attributes : `<score-pad ${attributes}></score-pad>`;
  return new Pad(await open(markup, { width: 360, height: 740, ...options }));
}

/** Uses a pad as a person does: by what its controls say, with real taps and key presses. */
export class Pad {
  constructor(
    readonly page: TestPage,
    readonly selector = 'score-pad',
  ) {}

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

  text = async (selector: string) => (await this.texts(selector)).join(' | ');
  /** The row that decides the game. */
  totals = () => this.texts('.paper tr.total td');
  names = () => this.texts('.paper thead bdi');
  status = () => this.text('[part=status] strong');
  speech = () => this.text('[role=status]');
  notices = () => this.text('[part=notice]');

  /** Taps the first control whose name or text is, or matches, this. */
  async tap(name: string | RegExp, within = 'button'): Promise<void> {
    await this.page.mouse.click(...(await this.find(name, within)));
  }

  /** Where that control is, once it has been brought into view. */
  async find(name: string | RegExp, within = 'button'): Promise<readonly [number, number]> {
    const pattern =
      typeof name === 'string' ? `^${name.replace(/[^\w\s]/g, '\\$&')}$` : name.source;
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
      pattern,
    );
    if (typeof at === 'string') assert.fail(`Cannot tap ${name}: ${at}`);
    return at;
  }

  async taps(...names: (string | RegExp)[]): Promise<void> {
    for (const name of names) await this.tap(name);
  }

  /** Replaces what is in a text field. */
  async type(field: string, text: string): Promise<void> {
    await this.tap(field, 'input');
    await this.page.$eval(this.selector, (pad) =>
      (pad.shadowRoot!.activeElement as HTMLInputElement).select(),
    );
    await this.page.keyboard.type(text);
  }

  async setUp(...names: string[]): Promise<void> {
    for (const [seat, name] of names.entries()) {
      if ((await this.texts('.setup [type=text]')).length <= seat) await this.tap('Add a player');
      await this.type(`Player ${seat + 1}`, name);
    }
    await this.tap('Start the game');
  }

  async amount(points: number): Promise<void> {
    for (const key of String(points).match(/(?!^)00|\d/g)!) {
      const keys =
        key === '00' && !(await this.texts('.keypad button')).includes(key) ? key : [key];
      for (const digit of keys) await this.tap(digit, '.keypad button');
    }
  }

  /** One turn after another on the number pad, insisting on any that the dice could not give. */
  async write(...turns: (number | 'farkle')[]): Promise<void> {
    for (const turn of turns) {
      if (turn !== 'farkle') await this.amount(turn);
      await this.tap(turn === 'farkle' ? /!$/ : 'Write');
      if ((await this.texts('.anyway'))[0]) await this.tap(/anyway$/);
    }
  }

  async fill(box: string, value: number | string): Promise<void> {
    await this.tap(`Fill ${box}`);
    await this.tap(String(value), '.entry button');
  }

  async roll(...faces: (number | string)[]): Promise<void> {
    for (const face of faces) await this.tap(String(face), '.sides button');
  }

  change = (player: string, round: number) =>
    this.tap(new RegExp(`Change: ${player}, round ${round}$`));

  /** The name of the control that has the focus; empty if the pad has lost it. */
  focused(): Promise<string> {
    return this.page.$eval(
      this.selector,
      async (pad: HTMLElement & { updateComplete?: unknown }) => {
        await pad.updateComplete;
        const control = pad.shadowRoot!.activeElement;
        return (control?.ariaLabel ?? control?.textContent ?? '').replace(/\s+/g, ' ').trim();
      },
    );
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

  /** Stores these, and loads the page again. */
  async reload(stored: Record<string, string> = {}): Promise<void> {
    await this.page.evaluate((stored) => {
      for (const [key, text] of Object.entries(stored)) localStorage.setItem(key, text);
    }, stored);
    await this.page.reload();
  }

  /** Catches the text of the next file that the page hands to the browser. */
  async download(name: string | RegExp): Promise<{ file: string; text: string }> {
    await this.page.evaluate(() => {
      const blobs = new Map<string, Blob>();
      const create = URL.createObjectURL;
      URL.createObjectURL = (blob) => {
        const url = create(blob);
        blobs.set(url, blob as Blob);
        return url;
      };
      HTMLAnchorElement.prototype.click = function () {
        const caught = blobs.get(this.href)!.text();
        Object.assign(window, { caught: caught.then((text) => ({ file: this.download, text })) });
      };
    });
    await this.tap(name);
    return (await this.page.evaluate('caught')) as { file: string; text: string };
  }
}
