import { html, type TemplateResult } from 'lit';
import { play, traits, turnCanScore, writableValues, type Move } from '../../engine/index.ts';
import { button } from '../base/index.ts';
import { farkleCry, number, padWords as words } from '../wording/index.ts';
import { keypad, withAmount } from './keypad.ts';
import type { Scorekeeper } from './scorekeeper.ts';

/** A whole turn as one number, or as one of the ways in which it can come to nothing. */
export function amountEntry(keeper: Scorekeeper): TemplateResult {
  const { state } = keeper;
  const { rules } = state;
  const { scoring, farkleDice } = traits(rules);
  const make = (move: Move) => (): unknown => keeper.act([move]);
  const zero: Move = { type: 'write', points: 0 };
  const outcome = play(state, zero);
  const side =
    scoring === 'lines'
      ? button(farkleCry(rules), make({ type: 'farkle' }), 'side')
      : button(words.nothing(outcome.ok ? outcome.events : []), make(zero), 'side');
  const write = (points: number): unknown => {
    const move: Move = { type: 'write', points };
    if (!play(state, move).ok || turnCanScore(rules, points)) return keeper.act([move]);
    keeper.jot({ doubted: points });
    keeper.refuse(words.cannotScore(points));
  };
  const { doubted } = keeper.draft;
  return html`${keypad(keeper, words.write, write, side, scoring !== 'lines')}
    <div class="choices">
      ${doubted === undefined ? '' : button(words.writeAnyway(doubted), make({ type: 'write', points: doubted }), 'anyway')}
      ${farkles(keeper, farkleDice)}
      ${
        rules.banking.insurance
          ? button(
              words.insured(rules),
              withAmount(
                keeper,
                (insured) => keeper.act([{ type: 'farkle', insured }]),
                words.insuredAmount,
              ),
            )
          : ''
      }
    </div>`;
}

/** The farkles that some rule cares about, and a plain one where the number pad has none. */
function farkles(keeper: Scorekeeper, sizes: readonly number[]): unknown {
  const { rules } = keeper.state;
  const { farkles, scoring } = traits(rules);
  return [...(farkles && scoring !== 'lines' ? [undefined] : []), ...sizes].map((dice) =>
    button(words.farkle(rules, dice), () => keeper.act([{ type: 'farkle', dice }])),
  );
}

/** The values that the chosen box can hold, or the number pad where there are too many to know. */
export function boxEntry(keeper: Scorekeeper): TemplateResult {
  const { state } = keeper;
  const { box } = keeper.draft;
  if (!box)
    return html`<div class="choices">${farkles(keeper, traits(state.rules).farkleDice)}</div>`;
  const write = (points: number, joker?: true): unknown =>
    keeper.act([{ type: 'write', points, box, joker }]);
  const values = writableValues(state, box);
  const jokers = writableValues(state, box, true);
  const asJoker = jokers
    ? ''
    : button(
        words.joker,
        withAmount(keeper, (points) => write(points, true)),
        'side',
      );
  return values
    ? html`<div class="values" role="group" aria-label=${box}>
          ${values.map((points) => button(number(points), () => write(points)))}
        </div>
        ${
          jokers?.[0] === undefined
            ? ''
            : html`<p class="muted">${words.joker}</p>
                <div class="values">
                  ${jokers.map((points) => button(number(points), () => write(points, true), '', { name: words.asJoker(points) }))}
                </div>`
        }`
    : keypad(keeper, words.write, write, asJoker, true);
}

/** A correction, a head start, or a total carried over from paper. */
export function adjustEntry(keeper: Scorekeeper, name: string): TemplateResult {
  const { players, rules } = keeper.state;
  const adjust = (points: number): void => keeper.adjust({ type: 'adjust', name, points });
  const player = players.find((each) => each.name === name);
  return html`<select
      aria-label=${words.whose}
      data-home
      @change=${({ target }: Event) =>
        keeper.jot({ adjusting: players[(target as HTMLSelectElement).selectedIndex]!.name })}
    >
      ${players.map((each) => html`<option .selected=${each === player} .text=${each.name}></option>`)}
    </select>
    ${keypad(
      keeper,
      words.add,
      adjust,
      button(
        words.takeOff,
        withAmount(keeper, (points) => adjust(-points || 0)),
        'side',
      ),
    )}
    <div class="choices">
      ${
        traits(rules).meld && !player?.melded
          ? button(words.putOnBoard(name), () =>
              keeper.adjust({ type: 'adjust', name, melded: true }),
            )
          : ''
      }
    </div>`;
}
