// The words for what a view offers. They are looked up, so a new move or badge needs only its message.
import { sum, type Badge, type Move, type Offer } from '../engine/index.ts';
import type { Program, SheetRow, View } from '../engine/index.ts';
import { moveWords as words } from './generated/en.ts';
import { list, named, titled, type Message, type Value } from './message.ts';
import { quotedLine } from './quoted-lines.ts';

/** Those that no view offers: dice, written turns, and changes to the table. */
type NeverOffered = 'roll' | 'keep' | 'write' | 'farkle' | 'adjust' | 'join' | 'leave' | 'rejoin';
export type Offered = Move & { readonly type: Exclude<Move['type'], NeverOffered> };

type Labelled = Pick<Offer, 'move' | 'points' | 'hand'>;

function stopLabel({ points, hand }: Labelled, { shows }: Pick<View, 'shows'>): Message {
  if (shows.includes('turnPoints')) return words.bank({ points });
  if (shows.includes('total')) return words.scoreHand({ points });
  return hand ? words.stopWith({ hand }) : words.stop;
}

/** What an offer's button says. For a box, it is the box's name. */
export function offerLabel(offer: Labelled, view: Pick<View, 'shows'>): Value {
  const { points } = offer;
  const move = offer.move as Offered;
  if (move.type === 'score') return named(move.box);
  if (move.type === 'bank') return stopLabel(offer, view);
  if (move.type === 'shut') return words.shut({ tiles: list(move.tiles) });
  if (move.type === 'say') return typeof move.value === 'string' ? titled(move.value) : move.value;
  if (move.type === 'choose') return titled(move.button);
  const label = words.offers[move.type];
  return typeof label === 'function' ? label({ name: '', ...move, points }) : label;
}

/** Given the `rules`, it says why a rival is to be picked. */
export function questionAsked(view: View, rules?: Program): Message | undefined {
  const { question, asked, askedBy, offers } = view;
  const { questions } = words;
  if (question === 'say') {
    const { counter, from, to, words: choices } = asked!;
    return choices ? questions.word({ counter }) : questions.number({ counter, from, to });
  }
  if (offers.some(({ move }) => move.type === 'pick'))
    return questions.pick({ rule: (rules && quotedLine(askedBy!, rules)) || undefined });
  return question ? questions[question] : undefined;
}

/** What the tiles that are to be shut must add up to; 0 if none are. */
export const tilesDue = ({ offers }: View): number =>
  sum(offers.flatMap(({ move }) => (move.type === 'shut' ? [move.tiles] : []))[0] ?? []);

const { choose, ...plainCues } = words.cues;
const cues: Partial<Record<Move['type'], Message>> = plainCues;

/** What is being asked or else a word on each offer, besides rolling and stopping, that is open. */
export function offerCues(view: View, rules?: Program): Message[] {
  const asked =
    view.due === 'shut' ? words.tapTiles({ sum: tilesDue(view) }) : questionAsked(view, rules);
  if (asked) return view.over ? [] : [asked];
  return view.offers.flatMap(
    ({ move, refusal }) =>
      (!refusal && (move.type === 'choose' ? choose(move) : cues[move.type])) || [],
  );
}

export const badgeLabel = (badge: Badge): Message => words.badges[badge];

export const rowHeading = ({ kind, name }: SheetRow): Value =>
  kind === 'box bonus' ? words.sheet.boxBonus({ box: name }) : named(name);

/** What a bonus needs: "at 63". Empty for any other row. */
export const rowNote = ({ reaches }: SheetRow): Value =>
  reaches ? words.sheet.bonusAt({ points: reaches }) : '';
