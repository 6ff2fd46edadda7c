import { html, type TemplateResult } from 'lit';
import { distinct, keepable, play, prompt, traits } from '../../engine/index.ts';
import type { Face, Move, State } from '../../engine/index.ts';
import { button } from '../base/index.ts';
import { hold, type TableDie } from '../dice-table/dice-on-table.ts';
import { keepIsFinal, pickedKeep, worthOf } from '../dice-table/picking.ts';
import { dieFace } from '../die/index.ts';
import { tray } from '../tray/index.ts';
import { padWords as words, tableWords } from '../wording/index.ts';
import type { Scorekeeper } from './scorekeeper.ts';

/** A button for a move, which says what the move would come to. `first` are made before it. */
export function offer(keeper: Scorekeeper, state: State, move: Move, first: Move[] = []): unknown {
  const result = play(state, move);
  const look = /^(bank|knock)$/.test(move.type) ? 'primary' : '';
  const text = words.move(move, state, result.ok ? result.events : []);
  const label = move.type === 'score' ? html`<small>${move.box}</small> ${text}` : text;
  return button(label, () => keeper.act([...first, move]), `${look} ${move.type}`, {
    off: !result.ok,
  });
}

/** Dice set aside for good, which are shown but cannot be tapped. */
const setAside = ({ turn }: State): TableDie[] =>
  turn.held.map((face) => ({ face, held: true, aside: true }));

/** The faces of a roll, one tap a die. The last die makes the move. */
export function rollEntry(keeper: Scorekeeper, dice: number): TemplateResult {
  const { state, draft } = keeper;
  const { sides } = state.rules;
  const held = dice < state.turn.dice ? setAside(state) : [];
  const tap = (face: Face): unknown => {
    const faces = [...draft.faces, face];
    return faces.length < dice
      ? keeper.jot({ faces }, words.tapped(faces, dice))
      : keeper.act([{ type: 'roll', faces }]);
  };
  const rubOut = (): void => {
    const faces = draft.faces.slice(0, -1);
    keeper.jot({ faces }, words.tapped(faces, dice));
  };
  return html`<div class="slots">
      ${tray([...held, ...Array.from({ length: dice }, (_, at) => ({ face: draft.faces[at], dull: at >= draft.faces.length }))], sides)}
    </div>
    <div class="sides" role="group" aria-label=${words.tapIn(dice)}>
      ${distinct(sides).map(
        (face) =>
          html`<button
            part="button key"
            aria-label=${face}
            data-key=${face}
            data-home
            ?data-repeats=${draft.faces.length + 1 < dice}
            @click=${() => tap(face)}
          >
            ${dieFace(face, sides)}
          </button>`,
      )}
      ${button('⌫', rubOut, 'backspace', { name: words.rubOut, repeats: true })}
    </div>`;
}

/** After a roll: which dice to keep, with the best-paying already picked, and what to do next. */
export function keepEntry(keeper: Scorekeeper): TemplateResult {
  const { state, draft } = keeper;
  const { rules, turn } = state;
  const { holdsFreely, scoring } = traits(rules);
  const rolled = keepable(state).map((face) => ({ face }));
  const dice =
    draft.picked ??
    (holdsFreely
      ? hold(rolled, turn.held)
      : [...setAside(state), ...hold(rolled, turn.keeps[0]?.dice ?? [])]);
  const keep = pickedKeep(state, dice) ?? { type: 'keep', faces: [] };
  const kept = play(state, keep);
  const tap = (place: number): void => {
    if (dice[place]!.aside) return keeper.say(tableWords.setAside, true);
    const picked = dice.map((die, at) => (at === place ? { ...die, held: !die.held } : die));
    keeper.jot({ picked }, words.picked(dice[place]!, worthOf(state, picked)));
  };

  // Free dice may be scored as they lie. Other dice are kept first, which may itself end the turn.
  const goesOn = kept.ok && !keepIsFinal(state, keep);
  const from = holdsFreely || !goesOn ? state : kept.state;
  const stops = prompt(from).moves.filter(({ type }) => type !== 'keep');
  if (scoring === 'lines' && goesOn && stops[0]?.type !== 'bank') stops.unshift({ type: 'bank' });
  const next = goesOn ? prompt(kept.state).roll : 0;
  const mayKeep = holdsFreely ? prompt(state).roll : next || !goesOn;
  const label = next || holdsFreely ? tableWords.roll(next) : tableWords.keep;
  const ready = holdsFreely ? next : kept.ok;
  const go = (): unknown =>
    holdsFreely && kept.ok && !next ? keeper.say(words.allHeld, true) : keeper.act([keep]);
  return html`${tray(
      dice.map((die) => ({ ...die, fixed: die.aside })),
      rules.sides,
      tap,
    )}
    <p class="worth">${worthOf(state, dice) || (mayKeep ? tableWords.tapDice : '')}</p>
    <div class="choices">
      ${mayKeep ? button(label, go, 'roll', { off: !ready }) : ''}
      ${stops.map((move) => offer(keeper, from, move, holdsFreely ? [] : [keep]))}
    </div>`;
}
