import { html, type TemplateResult } from 'lit';
import { distinct, type Face, type Move, type Offer } from '../../engine/index.ts';
import { isUsual, Picking, type Scorekeeper } from '../../referee/index.ts';
import { faceList, moveWords, offerLabel, padWords, say, sayAll } from '../../wording/index.ts';
import { button } from '../base/index.ts';
import { dieFace } from '../die/index.ts';
import { tray, type TrayDie } from '../tray/index.ts';

const words = padWords.dice;

/** It says what the move would come to. `first` are made before it. */
export function offerButton(keeper: Scorekeeper, offer: Offer, first: Move[] = []): unknown {
  const { move, points, refusal } = offer;
  const text = say(offerLabel(offer, keeper.position.view));
  const label = move.type === 'score' ? html`<small>${text}</small> ${say(points)}` : text;
  const look = `${isUsual(move) ? 'primary' : ''} ${move.type}`;
  return button(label, () => keeper.act([...first, move]), look, { off: refusal });
}

/** The faces of a roll, one tap a die. The last die makes the move. */
export function rollEntry(keeper: Scorekeeper, count: number): TemplateResult {
  const { position, referee, draft } = keeper;
  const { sides } = referee.rules;
  const { rolls, dice } = position.view;
  const kept = rolls && count < dice.length ? dice.filter(({ held }) => held) : [];
  const slots: TrayDie[] = kept.map(({ face }) => ({ face, held: true }));
  for (let at = 0; at < count; at++)
    slots.push({ face: draft.faces[at], dull: at >= draft.faces.length });
  const enter = (faces: Face[]): unknown =>
    faces.length < count
      ? keeper.jot({ faces }, words.tapped({ faces: faceList(faces), left: count - faces.length }))
      : keeper.act([{ type: 'roll', faces }]);
  const key = (face: Face): TemplateResult =>
    html`<button
      part="button key"
      aria-label=${face}
      ?data-repeats=${draft.faces.length + 1 < count}
      @click=${() => enter([...draft.faces, face])}
    >
      ${dieFace(face, sides)}
    </button>`;
  return html`<div class="slots">${tray(slots, sides)}</div>
    <div class="sides" role="group" aria-label=${say(words.tapIn({ count }))}>
      ${distinct(sides).map(key)}
      ${button('⌫', () => enter(draft.faces.slice(0, -1)), 'backspace', { name: say(padWords.keypad.rubOut), repeats: true })}
    </div>`;
}

/** After a roll: which dice to keep, with the best-paying already picked, and what to do next. */
export function keepEntry(keeper: Scorekeeper): TemplateResult {
  const { position, referee, draft } = keeper;
  const { rules } = referee;
  const { view } = position;
  const best = view.keep!.choices[0];
  const lying = new Picking(position, draft.picked);
  const picking = !draft.picked && best?.parts[0] ? lying.holding(best.dice) : lying;
  const { dice, kept, after, keep = { type: 'keep', faces: [] } } = picking;
  const tap = (place: number): void => {
    const { face, held, aside } = dice[place]!;
    if (aside) return keeper.say([moveWords.setAside], true);
    const next = picking.tapped(place);
    const told = words.picked({ face: `${face}`, held: !held });
    keeper.jot({ picked: next.dice }, told, ...next.worth(rules));
  };

  // Free dice may be scored as they lie. Other dice are kept first, which may itself end the turn.
  const free = view.due !== 'keep';
  const allowed = kept?.ok ?? true;
  const goesOn = allowed && !picking.final;
  const stops = (free || !goesOn ? view : after.view).offers.filter(
    ({ move, refusal }) => !refusal || (goesOn && move.type === 'bank'),
  );
  const count = goesOn ? after.view.roll.dice : 0;
  const mayKeep = free ? view.roll.dice : count || !goesOn;
  const label = count || free ? moveWords.roll({ count }) : moveWords.keep;
  const go = (): unknown =>
    free && allowed && !count ? keeper.say([words.allHeld], true) : keeper.act([keep]);
  const shown = dice.map(({ face, held, aside }) => ({ face, held, fixed: aside }));
  return html`${tray(shown, rules.sides, tap)}
    <p class="worth">${sayAll(picking.worth(rules)) || (mayKeep ? say(moveWords.tapDice) : '')}</p>
    <div class="choices">
      ${mayKeep ? button(say(label), go, 'roll', { off: free ? !count : !allowed }) : ''}
      ${stops.map((offer) => offerButton(keeper, offer, free ? [] : [keep]))}
    </div>`;
}
