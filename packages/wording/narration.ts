// Everything is told in the past tense, where "You" and "Grandma" take the same verb.
import { hotDiceAreNews, scoreboard } from '../engine/index.ts';
import type { Event, Part, Program } from '../engine/index.ts';
import { faceList, withArticle } from './faces.ts';
import { narrationWords as words } from './generated/en.ts';
import { chain, list, type Message, type Value } from './message.ts';
import { capital, say } from './say.ts';
import { tell, type Telling } from './tell.ts';

/** An event; or one that stands for the same gift to the kitty from each of its `givers`. */
type Gathered = Event & { readonly givers?: readonly string[] };

const { events: told, cries } = words;

const isYou = (name: string): boolean => /^you$/i.test(name);
const whom = (name: string | null): Value =>
  name === null ? words.kitty : isYou(name) ? words.you : name;

/** "Ann’s turn": a label, with no full stop. */
export const whoseTurn = (player: string): Message =>
  words.whoseTurn({ player, you: isYou(player) });

export const whoWon = (winners: readonly string[], line?: string): Message =>
  told.over({ winners: list(winners), count: winners.length, line });

/** "Farkle!", in the family's own word. */
export const farkleCry = ({ farkleWord }: Program): Message =>
  cries.farkle({ word: capital(farkleWord) });

/** Whether this is "Farkle!" or "Hot dice!". */
export const isCry = (value: Value): boolean =>
  typeof value === 'object' && 'id' in value && value.id.startsWith('narration.cries.');

const partName = ({ name, dice }: Part): Value => (dice.length > 1 ? name : withArticle(dice[0]!));

/** "full house 650 + a 5, 50". */
export const describeParts = (parts: readonly Part[]): Value =>
  chain(
    parts.map((part) => {
      const name = partName(part);
      return words.part({ name, points: part.points, endsInDigit: /\d$/.test(say(name)) });
    }),
    words.parts,
  );

const EVENTS: Telling<Gathered, 'type', Program, Message | Message[]> = {
  ...told,
  roll: ({ player, faces }) => told.roll({ player, faces: faceList(faces) }),
  keep: ({ player, faces, parts, points, turnPoints }) => {
    const [part, another] = parts;
    const dice = faces.length ? faceList(faces) : words.noDice;
    const kept = another
      ? describeParts(parts)
      : part && words.onlyPart({ name: partName(part), points });
    const making = !!another || turnPoints !== points;
    return told.keep({ player, kept: kept ?? dice, making, turnPoints });
  },
  farkle: (event, rules) => [farkleCry(rules), told.farkle(event)],
  nothing: (event) => told.nothing[event.why](event),
  bank: (event, rules) =>
    told.bank({
      ...event,
      banks: rules.scoring.kind === 'lines',
      adds: event.total !== event.points && scoreboard(rules).measure === 'total',
    }),
  change: ({ points, ...rest }) =>
    told.change({ ...rest, lost: points < 0, points: Math.abs(points) }),
  tokens: ({ player, from, to, count, givers = [from!] }) => {
    if (to === null) return told.tokens.fed({ from: list(givers), givers: givers.length, count });
    return from === null || to === player
      ? told.tokens.took({ to, from: whom(from), count })
      : told.tokens.passed({ from, to: whom(to), count });
  },
  turn: ({ player }) => told.turn({ player, you: isYou(player) }),
  round: ({ round, winners, tied }) => {
    if (winners.length) return told.round.won({ round, players: list(winners) });
    return tied.length
      ? told.round.tied({ round, players: list(tied) })
      : told.round.void({ round });
  },
  over: ({ winners, line }) => whoWon(winners, line),
  'hot dice': (_, rules) => (hotDiceAreNews(rules) ? cries.hotDice : []),
  'turn end': [],
  counter: (event) => (event.hidden ? [] : told.counter(event)),
  shut: ({ player, tiles }) => told.shut({ player, tiles: list(tiles) }),
  'play off': ({ players }) => told['play off']({ players: list(players) }),
};

/** One event as sentences: none if it needs no telling, and two if it begins with a cry. */
export const narrateEvent = (event: Event, rules: Program): Message[] =>
  [tell(EVENTS, 'type', event as Gathered, rules)].flat();

/** Tokens that go the same way are told once: three to the kitty, or everybody's ante. */
function joined(last: Gathered | undefined, next: Event): Gathered | undefined {
  if (last?.type !== 'tokens' || next.type !== 'tokens' || last.to !== next.to) return undefined;
  if (last.from === next.from && !last.givers) return { ...last, count: last.count + next.count };
  if (next.to !== null || last.count !== next.count) return undefined;
  return { ...last, givers: [...(last.givers ?? [last.from!]), next.from!] };
}

function gathered(events: readonly Event[]): Gathered[] {
  const all: Gathered[] = [];
  for (const event of events) {
    const both = joined(all.at(-1), event);
    if (both) all.pop();
    all.push(both ?? event);
  }
  return all;
}

/** The one telling of events: for the log, for speech, for a replay and for the pad. */
export const narrate = (events: readonly Event[], rules: Program): Message[] =>
  gathered(events).flatMap((event) => narrateEvent(event, rules));

/** A whole turn in short: what came of it, without each roll and keep. */
export function sumUp(events: readonly Event[], rules: Program): Message[] {
  const rolls = events.filter(({ type }) => type === 'roll');
  return gathered(events).flatMap((event) => {
    if (event !== rolls[0])
      return ['roll', 'keep', 'hot dice'].includes(event.type) ? [] : narrateEvent(event, rules);
    return rolls[1]
      ? words.rolledTimes({ player: event.player, count: rolls.length })
      : narrateEvent(event, rules);
  });
}
