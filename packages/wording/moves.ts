// The words for what a view offers. They are looked up, so a new move or badge needs only its message.
import type { Badge, Move, Offer, SheetRow, View } from '../engine/index.ts';
import { moveWords as words } from './generated/en.ts';
import { list, type Message, type Value } from './message.ts';

/** Those that no view offers: dice, written turns, and changes to the table. */
type NeverOffered = 'roll' | 'keep' | 'write' | 'farkle' | 'adjust' | 'join' | 'leave' | 'rejoin';
export type Offered = Move & { readonly type: Exclude<Move['type'], NeverOffered> };

/** What an offer's button says. For a box, it is the box's name. */
export function offerLabel(offer: Pick<Offer, 'move' | 'points'>, { shows }: View): Value {
  const { points } = offer;
  const move = offer.move as Offered;
  if (move.type === 'score') return move.box;
  if (move.type === 'bank')
    return (shows.includes('turnPoints') ? words.bank : words.scoreHand)({ points });
  if (move.type === 'shut') return words.offers.shut({ tiles: list(move.tiles) });
  const label = words.offers[move.type as Exclude<typeof move.type, 'shut'>];
  return typeof label === 'function'
    ? label({ name: '', value: '', button: '', ...move, points })
    : label;
}

export const questionAsked = ({ question }: View): Message | undefined =>
  question ? words.questions[question] : undefined;

const cues: Partial<Record<Move['type'], Message>> = words.cues;

/** The question being asked or else a word on each offer, besides rolling and stopping, that is open. */
export const offerCues = ({ question, offers }: View): Message[] =>
  question
    ? [words.questions[question]]
    : offers.flatMap(({ move, refusal }) => (!refusal && cues[move.type]) || []);

export const badgeLabel = (badge: Badge): Message => words.badges[badge];

export const rowHeading = ({ kind, name }: SheetRow): Value =>
  kind === 'box bonus' ? words.sheet.boxBonus({ box: name }) : name;

/** What a bonus needs: "at 63". Empty for any other row. */
export const rowNote = ({ reaches }: SheetRow): Value =>
  reaches ? words.sheet.bonusAt({ points: reaches }) : '';
