import { html, type LitElement, type TemplateResult } from 'lit';
import { fairDice, MOST_PLAYERS, whyNotNewPlayers } from '../../engine/index.ts';
import { parseLayers, type Parsed, type Rules, type Toggle } from '../../language/index.ts';
import { isOn, Referee, rollOff, toggleLabel, togglesIn } from '../../referee/index.ts';
import { refusal, say, setupWords as words, type Message } from '../../wording/index.ts';
import { button } from '../base/index.ts';

interface Seat {
  name: string;
  bot?: boolean;
}

type Chosen = Pick<Parsed, 'rules' | 'problems'>;

/** The form that starts a game: names, bots, who goes first, and the rules' toggles. */
export class Setup {
  readonly #host: LitElement;
  readonly #bots: boolean;
  #seats: Seat[] = [];
  readonly #ticked = new Map<Toggle, boolean>();
  #earlier: Rules | undefined;
  #chosen: (Chosen & { readonly of: Rules; readonly changes: string }) | undefined;
  #rollOff = false;
  #problem = '';

  /** Without `bots`, every player is a person. */
  constructor(host: LitElement, bots = false) {
    this.#host = host;
    this.#bots = bots;
  }

  /** Fills the form in as an earlier game was set up or, with none, empties it. */
  reset(earlier?: Referee): void {
    this.#seats = earlier?.names.map((name) => ({ name, bot: earlier.bots.includes(name) })) ?? [];
    this.#earlier = earlier?.rules;
    this.#ticked.clear();
    this.#problem = '';
  }

  /** These rules with the toggles as they are ticked: the same object until a tick changes. */
  chosen(rules: Rules): Chosen {
    const changes = this.#toggles(rules)
      .filter(([name, on]) => on !== isOn(rules, name))
      .map(([name, on]) => `${name}: ${on ? 'on' : 'off'}`)
      .join('\n');
    if (!changes) return { rules, problems: [] };
    if (this.#chosen?.of !== rules || this.#chosen.changes !== changes)
      this.#chosen = { ...parseLayers([rules.lines.join('\n'), changes]), of: rules, changes };
    return this.#chosen;
  }

  #toggles(rules: Rules): (readonly [Toggle, boolean])[] {
    const last = this.#earlier ?? rules;
    return togglesIn(rules).map((name) => [name, this.#ticked.get(name) ?? isOn(last, name)]);
  }

  /** `begin` is given the new game, whose rules are those `chosen`. */
  render(rules: Rules, begin: (referee: Referee) => void, random = fairDice()): unknown {
    const { min, max = MOST_PLAYERS } = rules.players;
    const seats = this.#seats;
    const most = Math.min(max, MOST_PLAYERS);
    const add = (): number =>
      seats.push({
        name: say((this.#bots && Object.values(words.names)[seats.length]) || ''),
        bot: this.#bots && seats.length > 0,
      });
    for (const least = seats[0] ? min : Math.min(Math.max(min, 2), most); seats.length < least;)
      add();
    const addAndFocus = (): unknown => this.#focusSeat(add() - 1);

    const submit = (event: Event): void => {
      event.preventDefault();
      const names = seats.map(({ name }, at) => name.trim() || say(words.player({ seat: at + 1 })));
      const { rules: chosen, problems } = this.chosen(rules);
      const reason = whyNotNewPlayers(rules, names);
      this.#problem = reason
        ? say(refusal(reason, rules))
        : (problems.find(({ severity }) => severity === 'error')?.message ?? '');
      this.#host.requestUpdate();
      if (reason || !chosen) return;
      const bots = names.filter((_, at) => seats[at]!.bot);
      const order = this.#rollOff && names[1] ? rollOff(names, () => random(6) + 1) : undefined;
      begin(new Referee(chosen, order?.names ?? names, order && [{ note: order.note }], bots));
    };

    return html`<form class="setup" part="setup" @submit=${submit}>
      <fieldset>
        <legend>${say(words.players)}</legend>
        ${seats.map((seat, at) => this.#seat(seat, at, seats.length > min))}
        ${seats.length < most ? button(say(words.add), addAndFocus) : ''}
      </fieldset>
      ${this.#checkBox(words.rollOff.label, this.#rollOff, (on) => (this.#rollOff = on))}
      ${this.#toggles(rules).map(([name, ticked]) =>
        this.#checkBox(toggleLabel(name, rules), ticked, (on) => this.#ticked.set(name, on)),
      )}
      <div role="alert">
        ${this.#problem && html`<p class="notice" part="notice">${this.#problem}</p>`}
      </div>
      <button class="primary" part="button primary">${say(words.start)}</button>
    </form>`;
  }

  #seat(seat: Seat, at: number, removable: boolean): TemplateResult {
    const place = { seat: at + 1 };
    const label = say(words.player(place));
    const remove = (): void => {
      this.#seats.splice(at, 1);
      void this.#focusSeat(Math.max(at - 1, 0));
    };
    return html`<div class="row">
      <input
        type="text"
        autocomplete="off"
        aria-label=${label}
        placeholder=${label}
        .value=${seat.name}
        @input=${this.#editing(({ value }) => (seat.name = value))}
      />
      ${this.#bots ? this.#checkBox(words.bot, !!seat.bot, (on) => (seat.bot = on), words.isBot(place)) : ''}
      ${removable ? button('×', remove, '', { name: say(words.remove(place)) }) : ''}
    </div>`;
  }

  #checkBox(label: Message, ticked: boolean, tick: (on: boolean) => void, name = label): unknown {
    const change = this.#editing(() => tick(!ticked));
    return html`<label>
      <input type="checkbox" aria-label=${say(name)} .checked=${ticked} @change=${change} />
      ${say(label)}
    </label>`;
  }

  #editing(note: (field: HTMLInputElement) => void): EventListener {
    return ({ target }) => {
      note(target as HTMLInputElement);
      this.#host.requestUpdate();
    };
  }

  async #focusSeat(at: number): Promise<void> {
    const host = this.#host;
    this.#problem = '';
    host.requestUpdate();
    await host.updateComplete;
    const input = host.renderRoot.querySelectorAll<HTMLInputElement>('.setup [type=text]')[at];
    input?.focus();
    input?.select();
  }
}
