import { download } from '../../elements/index.ts';
import { decodeText } from '../../language/index.ts';
import type { Bench } from '../bench.ts';
import { settingIn, withPlainLineEnds } from '../editor/statements.ts';
import type { Action, notify } from '../notices.ts';
import { starters, type Starter } from '../starters.ts';
import { randomToken } from '../token.ts';
import { draftOf, printDraft, type Draft } from './draft.ts';
import { parseLink } from './link.ts';
import { draftId, Shelf } from './shelf.ts';

/** Ten times the most that rules may be: room for UTF-16, but not for a photograph. */
const LARGEST_FILE = 1_000_000;

const KEEP_IT = 'Download the rule file or copy the share link before you close this page.';
const TROUBLE = {
  blocked: `This browser is blocking storage, so your draft is not being saved. ${KEEP_IT}`,
  full: `This browser’s storage is full, so your draft is not being saved. ${KEEP_IT}`,
};
const BAD_LINK = {
  damaged:
    'That link is damaged, or was cut short on its way, so no rules were opened. Ask for the whole link, or for the rule file.',
  later: 'That link was made by a newer workshop than this one, so no rules were opened.',
};
const BAD_DRAFT = {
  damaged: 'A saved draft is damaged and cannot be opened. It has been left as it is.',
  later: 'A draft saved by a newer workshop cannot be opened here. It has been left as it is.',
};

export const nameOf = ({ text }: Draft): string =>
  settingIn(text, 'game')?.slice(0, 60) || 'Untitled';

const same = (a: Draft, b: Draft): boolean =>
  printDraft({ ...a, used: 0 }) === printDraft({ ...b, used: 0 });

/** The starter that a draft still is, if nothing of the user's is in it yet. */
export const untouched = (draft: Draft): Starter | undefined =>
  starters.find(({ text }) => text === draft.text && same(draft, draftOf(text)));

type Tab = Pick<Window, 'localStorage' | 'history' | 'location' | 'addEventListener'>;

/** Decides which draft is on the bench, and keeps it saved. Opening one never harms another. */
export class Desk {
  readonly shelf = new Shelf(() => this.#tab.localStorage);
  id = '';

  readonly #bench: Bench;
  readonly #tab: Tab;
  readonly #notify: typeof notify;
  #troubleTold: string | undefined;

  constructor(bench: Bench, tab: Tab, tell: typeof notify) {
    this.#bench = bench;
    this.#tab = tab;
    this.#notify = tell;
    bench.on('edit', () => this.#save());
    tab.addEventListener('hashchange', () => this.#followLink());
    tab.addEventListener('storage', ({ key }) => this.#followOtherTab(draftId(key)));
  }

  /** Opens this tab's draft, or the last one used; and then the link in the address, if any. */
  begin(first: Starter): void {
    const { drafts } = this.shelf;
    const last = drafts.find(({ id }) => id === this.#tab.history.state) ?? drafts[0];
    this.#open(last ?? draftOf(first.text), last?.id);
    this.#followLink();
    this.#tellOfUnreadable();
  }

  resume(id: string): void {
    const draft = this.shelf.drafts.find((found) => found.id === id);
    if (draft) this.#open(draft, id);
  }

  /** Opens a new draft beside the others, and says where the present one has gone. */
  start(draft: Draft, news = ''): void {
    const [before, beforeId] = [this.#bench.draft, this.id];
    const twin = this.shelf.drafts.find((found) => same(found, draft));
    this.#open(draft, twin?.id);
    if (untouched(before) || this.id === beforeId) return this.#notify('opened', news);
    const back: Action = ['Go back to it', () => this.resume(beforeId)];
    const kept = `Your draft “${nameOf(before)}” is kept, under “Your drafts”.`;
    this.#notify('opened', `${news} ${kept}`, back);
  }

  async openFile(file: File): Promise<void> {
    const refuse = (why: string): void =>
      this.#notify('opened', `${file.name} was not opened. ${why}`);
    if (file.size > LARGEST_FILE) return refuse('It is far too large to be a rule file.');
    const bytes = await file.arrayBuffer().catch(() => undefined);
    if (!bytes) return refuse('The browser could not read it.');
    const decoded = decodeText(new Uint8Array(bytes));
    if ('problem' in decoded) return refuse(decoded.problem.message);
    this.start(draftOf(decoded.text), `Opened ${file.name}.`);
  }

  discard(first: Starter): void {
    const { draft } = this.#bench;
    const gone = this.id;
    const next = this.shelf.drafts.find(({ id }) => id !== gone);
    this.#open(next ?? draftOf(first.text), next?.id);
    this.shelf.remove(gone);
    this.#bench.check();
    const back: Action = ['Bring it back', () => this.#open(draft, gone)];
    this.#notify('opened', `Deleted “${nameOf(draft)}”.`, back);
  }

  #open({ text, theme, layout }: Draft, id = randomToken()): void {
    if (id !== this.id && untouched(this.#bench.draft)) this.shelf.remove(this.id);
    this.id = id;
    this.#notify('opened');
    const draft = { text: withPlainLineEnds(text), theme, layout };
    this.#save(draft);
    // The tab's own history remembers its draft through a reload, whatever other tabs have opened.
    this.#tab.history.replaceState(id, '');
    this.#bench.open(draft);
  }

  #save(draft = this.#bench.draft): void {
    this.shelf.put(this.id, draft);
    const { trouble } = this.shelf;
    if (trouble !== this.#troubleTold) this.#notify('storage', trouble && TROUBLE[trouble]);
    this.#troubleTold = trouble;
  }

  #followLink(): void {
    const { history, location } = this.#tab;
    const linked = parseLink(location.hash);
    if (!linked) return;
    if (typeof linked === 'string') return this.#notify('opened', BAD_LINK[linked]);
    this.start(linked, `Opened “${nameOf(linked)}” from the link.`);
    // Once the rules are saved the link has done its work; left there, a reload would open it anew.
    if (!this.shelf.trouble) history.replaceState(this.id, '', location.href.split('#')[0]);
  }

  #followOtherTab(changed: string | undefined): void {
    const draft = changed === this.id && this.shelf.drafts.find(({ id }) => id === changed);
    if (draft && !same(draft, this.#bench.draft)) this.#bench.open(draft);
    else if (changed) this.#bench.check();
  }

  #tellOfUnreadable(): void {
    for (const { id, json, why } of this.shelf.unreadable) {
      const save = (): void => {
        download('draft.txt', json);
        this.#tellOfUnreadable();
      };
      const remove = (): void => this.shelf.remove(id);
      this.#notify(id, BAD_DRAFT[why], ['Download it', save], ['Delete it', remove]);
    }
  }
}
