import { adoptStyles, html, render } from 'lit';
import { mover, type Move, type State } from '../../engine/index.ts';
import type { Work } from '../../solver/index.ts';
import { sharedStyles, type Leader } from '../base/index.ts';
import { inSlices } from '../dice-odds/slices.ts';
import type { Advice, Position } from '../dice-table/adviser.ts';
import { coach as words } from '../wording/index.ts';
import { coachStyles } from './coach.styles.ts';
import { hintFor } from './hint.ts';
import { hintView, reviewView, type View } from './panel.ts';
import { Policy } from './policy.ts';
import { review, type Review } from './review.ts';

/** A finished game's review. It is done again if the policy was still improving when it began. */
interface Looking {
  readonly state: State;
  readonly final: boolean;
  readonly stop: () => void;
}

/** What the full script lends one table: the best bot's moves, and the coach's panel. */
export class Coach implements Advice {
  readonly #leaving = new AbortController();
  #policy?: Policy;
  #position?: Position;
  #root?: ShadowRoot;
  #looking?: Looking;
  #review?: Review;
  #advising?: boolean;
  #height = 0;

  constructor(table: Leader) {
    // Solving begins with the game's first move, so that the bots are ready by their turn.
    const prepare = (): unknown => table.match?.bots.length && this.#policyFor(table.match.state);
    table.addEventListener('dice-move', prepare, { signal: this.#leaving.signal });
  }

  move(state: State): Move | 'roll' {
    return this.#policyFor(state).adviser.move(state);
  }

  coach(position: Position): Node {
    this.#position = position;
    if (!this.#root) {
      // Its own shadow root, since the table's styles may be those of the other script.
      this.#root = document.createElement('div').attachShadow({ mode: 'open' });
      this.#root.host.setAttribute('exportparts', 'face');
      adoptStyles(this.#root, [...sharedStyles, coachStyles]);
    }
    this.#draw();
    return this.#root.host;
  }

  stop(): void {
    this.#leaving.abort();
    this.#drop();
  }

  #drop(): void {
    this.#policy?.stop();
    this.#looking?.stop();
    this.#policy = this.#looking = undefined;
  }

  #policyFor(state: State): Policy {
    if (this.#policy?.fits(state)) return this.#policy;
    this.#drop();
    // A table that has dropped its coach still has bots, but no panel to draw.
    return (this.#policy = new Policy(state, () => this.#root?.host.isConnected && this.#draw()));
  }

  #lookBack(position: Position, { adviser, progress }: Policy): void {
    const { state } = position;
    const final = progress === undefined;
    if (this.#looking?.state === state && this.#looking.final === final) return;
    if (this.#looking?.state !== state) this.#review = undefined;
    this.#looking?.stop();
    const keep = (done: Review): void => {
      this.#review = done;
      this.#draw();
    };
    function* work(): Work<void> {
      keep(yield* review(adviser, position));
    }
    this.#looking = { state, final, stop: inSlices(work()) };
  }

  #view(position: Position, policy: Policy): View {
    const { state, bots, busy, picked } = position;
    if (state.winners && !busy) {
      this.#lookBack(position, policy);
      return { main: reviewView(this.#review) };
    }
    if (busy || bots.includes(mover(state).name))
      return { main: html`<p class="muted">${words.waiting}</p>` };
    return hintView(
      hintFor(policy.adviser, policy.odds, state, picked),
      policy.progress !== undefined,
    );
  }

  #draw(): void {
    const root = this.#root!;
    const position = this.#position!;
    const policy = this.#policyFor(position.state);
    const { main, more, folded = 0, advises } = this.#view(position, policy);
    // Between one piece of advice and the next the panel keeps its height, or the page would jump.
    if (advises || position.state.winners) this.#height = 0;
    else if (this.#advising) this.#height = root.host.clientHeight;
    this.#advising = advises;
    // The fold stays while it has the focus, which would otherwise be lost with it.
    render(
      html`<div
        class="panel"
        role="group"
        aria-labelledby="title"
        .style=${`min-height:${this.#height}px`}
      >
        <div class="row">
          <h3 id="title">${words.title}</h3>
          ${policy.progress === undefined ? '' : html`<span class="muted working">${words.improving(policy.progress)}</span>`}
        </div>
        ${main}
        <details ?hidden=${!folded && !root.activeElement}>
          <summary>${words.more(folded)}</summary>
          ${more}
        </details>
      </div>`,
      root,
    );
  }
}
