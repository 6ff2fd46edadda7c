import { hotDiceAreNews } from '../../engine/index.ts';
import type { Dice, Event, Face, Part, Rules } from '../../engine/index.ts';
import { list, number, plural } from './format.ts';

// Everything is told in the past tense, where "You" and "Grandma" take the same verb.

const isYou = (name: string): boolean => /^you$/i.test(name);
const whom = (name: string | null): string =>
  name === null ? 'the kitty' : isYou(name) ? 'you' : name;
const faceList = (dice: Dice): string => dice.join(', ');
const sentences = (told: readonly (string | false)[]): string => told.filter(Boolean).join(' ');
const because = (line?: string): string => (line ? ` (${line})` : '');

/** "a 5", "an 8", "an L". */
const oneDie = (face: Face): string =>
  `${/^([aeiou8]|(1[18]|[fhlmnrsx])$)/i.test(String(face)) ? 'an' : 'a'} ${face}`;

export const whoseTurn = (name: string): string => (isYou(name) ? 'Your turn' : `${name}’s turn`);

export const whoWon = (winners: readonly string[]): string =>
  winners.length ? `${list(winners)} ${winners[1] ? 'shared the win' : 'won'}!` : 'Nobody won.';

/** "Farkle!", in the family's own word. */
export const farkleCry = ({ farkleWord }: Rules): string =>
  `${farkleWord.replace(/./u, (first) => first.toUpperCase())}!`;

const partName = ({ name, dice }: Part): string => (dice.length > 1 ? name : oneDie(dice[0]!));

/** "full house 650 + a 5, 50". */
export const describeParts = (parts: readonly Part[]): string =>
  parts.map((part) => `${partName(part).replace(/\d$/, '$&,')} ${number(part.points)}`).join(' + ');

/** One event as a plain sentence; empty for one that needs no telling. */
export function narrateEvent(event: Event, rules: Rules): string {
  const { player } = event;
  switch (event.type) {
    case 'roll':
      return `${player} rolled ${faceList(event.faces)}.`;
    case 'keep': {
      const { parts, points, turnPoints } = event;
      const kept = parts[1]
        ? describeParts(parts)
        : parts[0]
          ? `${partName(parts[0])} for ${number(points)}`
          : faceList(event.faces) || 'no dice';
      const soFar = parts[1] || turnPoints !== points;
      return `${player} kept ${kept}${soFar ? `, making ${number(turnPoints)} this turn` : ''}.`;
    }
    case 'farkle':
      return `${farkleCry(rules)} ${player} ${
        event.lost ? `lost ${number(event.lost)}` : 'scored nothing'
      }${because(event.line)}.`;
    case 'nothing':
      return `${player} ${
        {
          stuck: 'could neither roll nor bank, and ',
          'past target': 'went past the target, and ',
          'not qualified': 'did not qualify, and ',
          written: '',
        }[event.why]
      }scored nothing.`;
    case 'bank':
      return `${player} ${rules.scoring.kind === 'lines' ? 'banked' : 'scored'} ${number(event.points)}${
        event.insured ? ' on insurance' : ''
      }${
        event.total === event.points || !/total/.test(rules.ending.winner)
          ? ''
          : `, for a total of ${number(event.total)}`
      }.`;
    case 'box':
      return `${player} scored ${number(event.points)} in ${event.name}.`;
    case 'bonus':
    case 'joker bonus':
      return `${player} earned ${number(event.points)} (${'name' in event ? event.name : event.type}).`;
    case 'change':
      return `${player} ${event.points < 0 ? 'lost' : 'gained'} ${number(Math.abs(event.points))}${because(
        event.line,
      )}, for a total of ${number(event.total)}.`;
    case 'insure':
    case 'piggyback':
      return `${player} ${event.type === 'insure' ? 'insured' : 'piggybacked on'} ${number(event.turnPoints)}.`;
    case 'tokens': {
      const { from, to, count } = event;
      const tokens = plural(count, 'token');
      return to !== null && (from === null || to === player)
        ? `${to} took ${tokens} from ${whom(from)}.`
        : `${from} ${to === null ? `put ${tokens} in` : `passed ${tokens} to`} ${whom(to)}.`;
    }
    case 'turn':
      return `${whoseTurn(player)}.`;
    case 'round':
      return event.winners.length
        ? `${list(event.winners)} won round ${event.round}.`
        : `${event.tied.length ? `${list(event.tied)} tied` : 'Nobody won'} round ${event.round}.`;
    case 'over':
      return `${whoWon(event.winners)}${because(event.line)}`;
    case 'hot dice':
      return hotDiceAreNews(rules) ? 'Hot dice!' : '';
    case 'turn end':
      return '';
  }
  return `${player} ${
    {
      meld: 'got on the board',
      knock: 'knocked',
      'play on': 'played on',
      skip: 'sat this turn out',
      join: 'joined',
      leave: 'left',
      rejoin: 'came back',
    }[event.type]
  }.`;
}

/** Tokens that go the same way are told once: three to the kitty, or everybody's ante. */
function gathered(events: readonly Event[]): Event[] {
  const told: Event[] = [];
  let givers: string[] = [];
  for (const event of events) {
    const last = told.at(-1);
    if (event.type === 'tokens' && last?.type === 'tokens' && event.to === last.to) {
      const same = event.from === last.from;
      if (same || (event.to === null && event.count === last.count)) {
        if (!same) givers.push(event.from!);
        told.splice(-1, 1, {
          ...last,
          ...(same ? { count: last.count + event.count } : { from: `${list(givers)} each` }),
        });
        continue;
      }
    }
    givers = [event.type === 'tokens' ? event.from! : ''];
    told.push(event);
  }
  return told;
}

/** The one telling of events: for the log, for speech, for a replay and for the pad. */
export const narrate = (events: readonly Event[], rules: Rules): string =>
  sentences(gathered(events).map((event) => narrateEvent(event, rules)));

/** A whole turn in short: what came of it, without each roll and keep. */
export function sumUp(events: readonly Event[], rules: Rules): string {
  const rolls = events.filter(({ type }) => type === 'roll');
  return sentences(
    gathered(events).map((event) =>
      event === rolls[0] && rolls[1]
        ? `${event.player} rolled ${rolls.length} times.`
        : (event === rolls[0] || !/^(roll|keep|hot dice)$/.test(event.type)) &&
          narrateEvent(event, rules),
    ),
  );
}
