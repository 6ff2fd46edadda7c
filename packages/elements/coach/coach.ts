import { adoptStyles, html, render } from 'lit';
import type { Action, Position, Referee } from '../../referee/index.ts';
import type { Work } from '../../solver/index.ts';
import { coachWords as words, say } from '../../wording/index.ts';
import { sharedStyles } from '../base/index.ts';
import { inSlices } from '../dice-odds/slices.ts';
import type { Adviser, Moment, SharedGame } from '../dice-table/adviser.ts';
import { coachStyles } from './coach.styles.ts';
import { hintFor } from './hint.ts';
import { hintPanel, muted, reviewPanel, type Panel } from './panel.ts';
import { Policy } from './policy.ts';
import { review, type Review } from './review.ts';
import { shadowOf } from './shadow.ts';

/** A finished game's review. It is done again if the policy was still improving when it began. */
interface Looking {
  readonly position: Position;
  readonly final: boolean;
  readonly stop: () => void;
}

/** What the full script lends one table: the best bot's moves, and the coach's panel. */
export class Coach implements Adviser {
  #policy?: Policy;
  #asked?: [SharedGame, Moment];
  #root?: ShadowRoot;
  #looking?: Looking;
  #review?: Review;
  #advising?: boolean;
  #height = 0;

  prepare(game: SharedGame): void {
    const referee = shadowOf(game);
    if (referee) this.#policyFor(referee);
  }

  move(game: SharedGame): Action | undefined {
    const referee = shadowOf(game);
    return referee && this.#policyFor(referee).adviser.move(referee.position);
  }

  coach(game: SharedGame, moment: Moment): Node {
    this.#asked = [game, moment];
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
    this.#policy?.stop();
    this.#looking?.stop();
    this.#policy = this.#looking = undefined;
  }

  #policyFor({ rules, position }: Referee): Policy {
    const players = position.view.players.length;
    if (this.#policy?.rules === rules && this.#policy.players === players) return this.#policy;
    this.stop();
    // A table that has dropped its coach still has bots, but no panel to draw.
    const changed = (): unknown => this.#root?.host.isConnected && this.#draw();
    return (this.#policy = new Policy(rules, players, changed));
  }

  #lookBack(referee: Referee, { adviser, progress }: Policy): void {
    const { position } = referee;
    const final = progress === undefined;
    if (this.#looking?.position === position && this.#looking.final === final) return;
    if (this.#looking?.position !== position) this.#review = undefined;
    this.#looking?.stop();
    const keep = (done: Review): void => {
      this.#review = done;
      this.#draw();
    };
    function* work(): Work<void> {
      keep(yield* review(adviser, referee));
    }
    this.#looking = { position, final, stop: inSlices(work()) };
  }

  #panel(referee: Referee | undefined, { busy, picked }: Moment): Panel {
    if (!referee) {
      this.stop();
      return { main: muted(words.noAdvice) };
    }
    const policy = this.#policyFor(referee);
    const { position, rules, bots } = referee;
    const { current } = position.view;
    if (busy || bots.includes(current!)) return { main: muted(words.waiting) };
    if (current === null) {
      this.#lookBack(referee, policy);
      return { main: reviewPanel(this.#review, rules) };
    }
    const hint = hintFor(policy.adviser, policy.risks, position, picked);
    return hintPanel(hint, rules, policy.progress !== undefined);
  }

  #draw(): void {
    const root = this.#root!;
    const [game, moment] = this.#asked!;
    const referee = shadowOf(game);
    const { main, more, folded = 0, advises } = this.#panel(referee, moment);
    const progress = this.#policy?.progress;
    const improving =
      progress !== undefined && words.improving({ percent: Math.floor(progress * 100) });
    // Between one piece of advice and the next the panel keeps its height, or the page would jump.
    if (advises || referee?.position.view.over) this.#height = 0;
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
          <h3 id="title">${say(words.title)}</h3>
          ${improving ? html`<span class="muted working">${say(improving)}</span>` : ''}
        </div>
        ${main}
        <details ?hidden=${!folded && !root.activeElement}>
          <summary>${say(words.more({ count: folded }))}</summary>
          ${more}
        </details>
      </div>`,
      root,
    );
  }
}
