import { gameTitled } from '../../games/index.ts';
import { parseLayers, playedLines, type Rules, type Toggle } from '../../language/index.ts';
import {
  cardOf,
  numberTyped,
  say,
  setupWords as words,
  type Message,
  type Value,
} from '../../wording/index.ts';
import { figuresOf, scoringLinesOf, togglesOf, type Figure, type Switch } from './choices.ts';
import { variantsOf, type Variant } from './variants.ts';

/** An element's rules also tell what their text said, and the canonical text forgets. */
export interface PageRules extends Rules {
  /** The toggles that it mentions, on or off. */
  readonly toggles?: readonly Toggle[];
  /** The built-in game that it stands on. With null it names none, but may have the title of one. */
  readonly base?: string | null;
}

/** The game that the choices make, or why they make none. */
export type Outcome =
  | { readonly rules: Rules; readonly refusal?: undefined }
  | { readonly rules?: undefined; readonly refusal: Message; readonly id?: string };

const MOST = 1_000_000;

const gistOf = ({ lines }: Rules): string => playedLines(lines).sort().join('\n');

/** Finding out takes some parses, and a pad asks at every redraw. */
const judged = /* @__PURE__ */ new WeakMap<Rules, { page: Rules; allowed: boolean }>();

/** A reader's say in the rules of the next game. */
export class HouseRules {
  readonly page: PageRules;
  /** The page's own rules are always among them. */
  readonly variants: readonly Variant[];
  variant!: Variant;
  figures!: readonly Figure[];
  toggles!: readonly Switch[];
  lines!: readonly Switch[];

  /** By the id of a choice: what has been typed for it, or whether it has been ticked. */
  readonly #given = new Map<string, string | boolean>();
  #outcome: Outcome | undefined;

  /** It starts from the choices that made the `earlier` rules, as far as they can be told. */
  constructor(page: PageRules, earlier?: Rules) {
    this.page = page;
    this.variants = variantsOf(page, page.base === null ? gameTitled(page.name) : page.base);
    const own = this.variants.find(({ rules }) => rules === page)!;
    if (earlier && [own, ...this.variants].some((each) => this.#remakes(each, earlier))) return;
    this.pick(own);
  }

  /** Whether these are the page's rules, but for what readers may choose. */
  static allow(page: PageRules, rules: Rules): boolean {
    if (rules === page) return true;
    if (judged.get(rules)?.page !== page) {
      const made = new HouseRules(page, rules).outcome.rules!;
      judged.set(rules, { page, allowed: gistOf(made) === gistOf(rules) });
    }
    return judged.get(rules)!.allowed;
  }

  /** Whether anything differs from the page's rules. */
  get changed(): boolean {
    return this.outcome.rules !== this.page;
  }

  /** The same object until a choice changes. */
  get outcome(): Outcome {
    return (this.#outcome ??= this.#work());
  }

  /** Turns to a variant, with its rules as they come. */
  pick(variant: Variant): void {
    const { rules } = (this.variant = variant);
    this.figures = figuresOf(rules);
    this.toggles = togglesOf(this.page.toggles ?? [], rules);
    this.lines = scoringLinesOf(rules);
    this.#given.clear();
    this.#outcome = undefined;
  }

  set({ id }: Figure | Switch, value: string | boolean): void {
    this.#given.set(id, value);
    this.#outcome = undefined;
  }

  typed(figure: Figure): string {
    return String(this.#given.get(figure.id) ?? say(figure.numberIn(this.variant.rules) ?? ''));
  }

  isTicked(choice: Switch): boolean {
    return !!(this.#given.get(choice.id) ?? choice.isOn(this.variant.rules));
  }

  /** Whether a scoring line has gone with another, by which it is worked out. */
  isDropped(line: Switch): boolean {
    const { rules } = this.outcome;
    return !!rules && this.isTicked(line) && !line.isOn(rules);
  }

  /** What the card would say of a figure, as it is typed; while the choices make no game, as it came. */
  sentenceOn({ id }: Figure): Value | undefined {
    const { rules = this.variant.rules } = this.outcome;
    const line = rules.statements.find(({ kind }) => kind === id);
    return line && cardOf(line, rules).sentences[0];
  }

  #remakes(variant: Variant, earlier: Rules): boolean {
    this.pick(variant);
    for (const figure of this.figures) this.set(figure, say(figure.numberIn(earlier) ?? ''));
    for (const each of [...this.toggles, ...this.lines]) this.set(each, each.isOn(earlier));
    const { rules } = this.outcome;
    return !!rules && gistOf(rules) === gistOf(earlier);
  }

  #work(): Outcome {
    const { rules: before } = this.variant;
    const changes: { id: string; label: Value; line: string }[] = [];
    for (const figure of this.figures) {
      const { id, label, blank } = figure;
      const typed = this.typed(figure);
      const number = blank && /^\s*0*\s*$/.test(typed) ? undefined : numberTyped(typed);
      if (number === figure.numberIn(before)) continue;
      if (number !== undefined && !(number >= 1 && number <= MOST))
        return { id, refusal: words.refused.number({ label, most: MOST }) };
      changes.push({ id, label, line: figure.lineFor(number) });
    }
    for (const each of [...this.lines, ...this.toggles]) {
      const on = this.isTicked(each);
      if (on !== each.isOn(before))
        changes.push({ ...each, line: `${each.id}: ${on ? 'on' : 'off'}` });
    }
    if (!changes[0]) return { rules: before };

    const upTo = (count: number): Rules | undefined => {
      const text = changes.slice(0, count).map(({ line }) => line);
      return parseLayers([before.lines.join('\n'), text.join('\n')]).rules;
    };
    const rules = upTo(changes.length);
    const scores = rules
      ? rules.scoring.kind === 'lines'
      : this.lines.some((it) => this.isTicked(it));
    if (this.lines[0] && !scores) return { refusal: words.refused.nothingScores };
    if (!rules) {
      const { id, label } = changes.find((_, at) => !upTo(at + 1))!;
      const off = this.lines.some((line) => line.id === id);
      return { id, refusal: words.refused.clash({ label, off }) };
    }
    const { meld, target } = rules.settings;
    if (typeof meld === 'number' && typeof target?.points === 'number' && meld > target.points)
      return { id: 'meld', refusal: words.refused.meld({ meld, target: target.points }) };
    return { rules };
  }
}
