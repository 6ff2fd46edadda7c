import { html, type TemplateResult } from 'lit';
import { decisions, type Scorekeeper } from '../../referee/index.ts';
import { padWords, say } from '../../wording/index.ts';
import { button } from '../base/index.ts';

const words = padWords.shared;

/** After a shared roll: a tap for each player who banks, and one for all the rest. */
export function bankingEntry(keeper: Scorekeeper): TemplateResult {
  const { position, draft, mending } = keeper;
  const asked = decisions(position, []);
  const names = asked.map(({ player }) => player);
  const bound = asked.flatMap(({ player, move }) => (move.type === 'bank' ? player : []));
  const before = mending?.mark.events.flatMap(({ type, player }) =>
    type === 'bank' ? player : [],
  );
  const chosen = draft.banking ?? before ?? [];
  const banking = names.filter((name) => chosen.includes(name) || bound.includes(name));
  const decide = (who: readonly string[]) => (): boolean =>
    keeper.act(decisions(position, who).map(({ move }) => move));
  const toggle = ({ player, points }: (typeof asked)[number]): TemplateResult => {
    const banks = banking.includes(player);
    const others = banking.filter((name) => name !== player);
    return html`<button
      part="button"
      aria-pressed=${banks}
      aria-disabled=${bound.includes(player)}
      data-repeats
      @click=${() => keeper.jot({ banking: banks ? others : [...others, player] })}
    >
      <bdi>${player}</bdi> <small>${say(words.stake({ banks, points }))}</small>
    </button>`;
  };
  const rest = names.length - banking.length;
  return html`<div class="choices">
      ${rest ? button(say(words.allBank), decide(names), 'bank') : ''}
      ${button(say(rest ? words.decide({ count: banking.length }) : words.allBank), decide(banking), 'primary roll')}
    </div>
    <div class="bankers" role="group" aria-label=${say(words.whoBanks)}>${asked.map(toggle)}</div>`;
}
