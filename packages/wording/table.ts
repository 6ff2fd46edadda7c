// What a table says of its rules in a few words: under a die, on a seat, and at the end.
import type { Effect, Face, FinalPlaces, View } from '../engine/index.ts';
import type { Rules } from '../language/index.ts';
import { tieBreaks } from './card/ties.ts';
import { tableWords as words } from './generated/en.ts';
import { crowd, list, type Message, type Value } from './message.ts';

const { means, end } = words;

function tokenMove(effect: Effect): Message[] {
  if (effect.kind !== 'move tokens') return [];
  const { from, to } = effect;
  if (from !== 'you') return [from === 'kitty' ? means.fromKitty : means.take];
  return [
    to === 'next player' || to === 'previous player' || to === 'kitty' ? means[to] : means.give,
  ];
}

/** Where faces move tokens, what this one does: "pass left". Undefined in any other game. */
export function faceMeaning(face: Face, { rules }: Rules): Value | undefined {
  const byFace = rules.flatMap(({ on, if: condition, effects }) =>
    on.kind === 'each' ? { face: on.face, moves: condition ? [] : effects.flatMap(tokenMove) } : [],
  );
  if (!byFace.some(({ moves }) => moves[0])) return undefined;
  const own = byFace.filter((rule) => rule.face === face);
  return own[0] ? list(own.flatMap(({ moves }) => moves)) : means.nothing;
}

/** For the seat of a player who has run out of tokens, and is not out for that. */
export const brokeNote = ({ settings, tokens }: Rules): Message | undefined =>
  settings.ante ? words.broke.ante : tokens ? words.broke.other : undefined;

/** How any tie was settled, and what became of the kitty. */
export function lastWords({ tie }: FinalPlaces, view: View, { settings }: Rules): Message[] {
  const { winners, players, kitty } = view;
  const said: Message[] = [];
  if (tie?.by === 'playing on') said.push(end.playedOn);
  else if (tie) {
    const whom = tieBreaks(settings.tie)[tie.by]!;
    said.push(end.tieBroken({ players: crowd(tie.players, true), whom }));
  } else if (winners[1] && !players.some(({ safe }) => safe)) said.push(end.tieShared);
  return kitty ? [...said, end.kittyLeft({ count: kitty })] : said;
}
