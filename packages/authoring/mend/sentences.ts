// "If you roll a 1, lose a life": a `when` line, read as an event, a condition and effects. Unlike the
// frames of triggers.ts, this goes by the order of the words, and so can tell who does what.
import { plain } from '../../language/index.ts';
import { being, COUNT, countOf, readCondition } from './conditions.ts';
import type { Context } from './context.ts';
import { counterCalled, mentionsCounter } from './declared.ts';
import { MUST_ROLL, readDeeds, ROLL_AGAIN, type Clause } from './deeds.ts';
import { doubts } from './doubts.ts';
import { meaning, type Meaning } from './frame.ts';
import { findPatterns } from './patterns.ts';
import { tokenise } from './tokens.ts';
import { eventIn } from './triggers.ts';
import { bindUnits } from './units.ts';

/** The left side of a line. */
interface Event extends Clause {
  /** The statements that it needs before it. */
  readonly needs?: string;
}

const WHEN = '(?:if|when|whenever|once|after|on|(?:each|every|any) time)';
const opening = new RegExp(`^${WHEN} `, 'i');

const moments: readonly (readonly [RegExp, string])[] = [
  [
    /^(?:at )?(?:the )?(?:start|beginning) of (?:your|each|every) turn$|^your turn (?:starts|begins)$/i,
    'when your turn starts',
  ],
  [
    /^(?:at )?(?:the )?end of (?:your|each|every) turn$|^your turn (?:ends|is over)$/i,
    'when your turn ends',
  ],
  [/^(?:at )?(?:the )?end of the game$|^the game (?:ends|is over)$/i, 'when the game ends'],
  [/^you bank$/i, 'when you bank'],
  [
    /^(?:you wins?|winning) (?:a|the) round$|^(?:the )?(?:winner of (?:a|the|each) round|round winner)$/i,
    'when you win the round',
  ],
  [
    /^(?:you loses?|losing) (?:a|the) round$|^(?:the )?(?:loser of (?:a|the|each) round|round loser)$/i,
    'when you lose the round',
  ],
];

const streak = new RegExp(
  `^(?:(?:you )?roll(?:s|ing)? )?(?:(${COUNT}) (\\S+)|(.+) twice|(.+) (${COUNT}) times) (?:running|in a row)$`,
  'i',
);

const tokensOf = (text: string, context: Context): string =>
  findPatterns(bindUnits(tokenise(text, context) ?? '', context), context);

/** "Two 6s running" needs a counter to remember the rolls before. */
function readStreak(text: string, context: Context): Event | undefined {
  const [, count, some, twice, often, times = '2'] = streak.exec(text) ?? [];
  const rolled = some ?? twice ?? often;
  const pattern =
    rolled && /^YOU ROLL (?:A )?p:(\w+)$/.exec(tokensOf(`you roll ${rolled}`, context))?.[1];
  // With several dice the two 6s could lie side by side, and with one roll a turn they would span turns.
  if (!pattern || context.dice > 1 || context.oneRoll) return undefined;
  return {
    needs: `hidden counter streak: 0 each turn; when you roll: set streak to streak + 1 if you have ${pattern}, else 0; `,
    text: `when you roll ${pattern}, if streak is at least ${countOf(count ?? times) - 1}`,
  };
}

function readRoll(tokens: string, context: Context): Event | undefined {
  const [, before = '', pattern] =
    /^((?:(?:IF|EVERYTIME|AFTER|ON|FOR|EACH|YOU|ROLL|GET|A) )*)p:([^ {]+)$/.exec(tokens) ?? [];
  if (!pattern) return undefined;
  const face = context.dice > 1 && /^([^_]+)s$/.exec(pattern)?.[1];
  if (face && !/IF|EVERYTIME|AFTER|ROLL/.test(before))
    return { text: `{for each ${face}|when you roll ${pattern}}`, doubt: doubts.eachDie };
  const final = /hand|sheet/.test(context.scoring) && !context.oneRoll && !before.includes('ROLL');
  return { text: `when you ${final ? '{roll|finish with}' : 'roll'} ${pattern}` };
}

function readOccasion(typed: string, context: Context): Event | undefined {
  const text = typed.replace(opening, '').replace(/^roll(?:ing)? /i, 'you roll ');
  // No die has a 7, so "a 7" is what they add up to.
  const sum = /^you (?:roll|throw) (?:an? )?(\d\d?)$/i.exec(text)?.[1];
  if (sum && context.dice > 1 && context.oneRoll && !context.faces.includes(sum))
    return { text: `when you roll total of ${sum}` };
  if (/^(?:when|for each|you may) /i.test(typed) && context.reads(`${typed}: farkle`))
    return { text: typed };
  const moment = moments.find(([shape]) => shape.test(text));
  if (moment) return { text: moment[1] };
  if (opening.test(typed) && context.reads(`when ${text}: farkle`)) return { text: `when ${text}` };
  const each = /^for (?:each|every) (\S+)(?: (?:that )?you roll| rolled)?$/i.exec(typed)?.[1];
  if (each) return { text: `for each ${each}` };
  if (mentionsCounter(typed, context)) return undefined;
  const tokens = tokensOf(typed.replace(/^roll /i, 'you roll '), context);
  return eventIn(tokens) ?? readStreak(text, context) ?? readRoll(tokens, context);
}

const reaching = new RegExp(
  `^(?:(?:the )?first (?:player |one )?to (?:get |reach |collect )?|you (?:have|get|reach|collect) |)(no|${COUNT}) (.+?)(?: left)?$|^you (?:run|are) out of (.+)$|^you lose (?:your last|all your) (.+)$`,
  'i',
);

/** "With no lives left you are out" names no moment: it is the end of the turn that changed the counter. */
function readThreshold(text: string, context: Context): Event | undefined {
  const [, count = 'no', counted, gone, lost] = reaching.exec(text) ?? [];
  const name = counterCalled(counted ?? gone ?? lost ?? '', context);
  const counter = context.counters.find((each) => each.name === name);
  const bound = countOf(count);
  if (!counter || counter.flags.includes('shared') || parseInt(counter.value) === bound)
    return undefined;
  const test = `${being(name!)} at ${parseInt(counter.value) > bound ? 'most' : 'least'} ${bound}`;
  const late = [...context.values].some(
    ([left, right]) =>
      right.toLowerCase().includes(name!.toLowerCase()) &&
      /the round|turn ends|\bmake /i.test(`${left} ${right}`),
  );
  return late
    ? { text: `when your turn {starts|ends}, if ${test}`, doubt: doubts.whenLooked }
    : { text: `when your turn ends, if ${test}` };
}

function readEvent(typed: string, deeds: string, context: Context): Event | undefined {
  const whole = readOccasion(typed, context);
  if (whole) return whole;
  for (const { index, 0: joint } of typed.matchAll(/,? (?:if|and|while) /gi)) {
    const condition = readCondition(typed.slice(index + joint.length), context);
    const event = condition && readOccasion(typed.slice(0, index), context);
    if (event) return provided(event, condition);
  }
  const text = typed.replace(opening, '').replace(/^with /i, '');
  const threshold = /^(?:go out|win the game)$/.test(deeds) && readThreshold(text, context);
  if (threshold) return threshold;
  const condition = text !== typed && readCondition(text, context);
  return condition
    ? { text: `when your turn ends, if ${condition}`, doubt: doubts.whenLooked }
    : undefined;
}

const provided = (event: Event, condition: string): Event | undefined =>
  / if /i.test(event.text) ? undefined : { ...event, text: `${event.text}, if ${condition}` };

/** To roll again is another go, a roll that must be made before a bank, or one that did not count. */
function rollingAgain({ text: left, doubt }: Event, forced: boolean, context: Context): Meaning[] {
  const pattern = /^when you roll (?!.*\bif\b)(.+)$/i.exec(left)?.[1];
  if (!pattern)
    return /hot dice/i.test(left) ? [] : [meaning(`${left}: go again`, doubt ?? doubts.rollAgain)];
  const guard = `stop only if you do not have ${pattern}`;
  if (context.scoring === 'lines' && context.dice === 2)
    return [
      forced ? meaning(guard, doubt) : meaning(`{${guard}|${left}: go again}`, doubts.rollAgain),
    ];
  // After doubles, every board game gives another go.
  return context.oneRoll && /^(?:a )?pair$/i.test(pattern)
    ? [meaning(`${left}: go again`, doubt)]
    : [meaning(`${left}: {go again|the roll does not count}`, doubts.rollAgain)];
}

function readParts(left: string, right: string, context: Context, formal: boolean): Meaning[] {
  const [, said = right, tail] =
    /^(.+?),? (?:but )?(?:only )?if (?!.*\belse\b)(.+)$/i.exec(right) ?? [];
  const deeds = readDeeds(said, context, formal);
  const condition = deeds && tail && readCondition(tail, context);
  if (!deeds || (tail && !condition)) return [];
  const bare = readEvent(left, deeds.text, context);
  const event = bare && condition ? provided(bare, condition) : bare;
  if (!event) return [];
  if (deeds.text === ROLL_AGAIN || deeds.text === MUST_ROLL)
    return event.needs ? [] : rollingAgain(event, deeds.text === MUST_ROLL, context);
  // "Three pairs: you get 500" is most likely what the dice are worth.
  if (
    !formal &&
    /^when you (?:\{?roll|finish)|for each/.test(event.text) &&
    /(?:^|and )gain /.test(deeds.text) &&
    !/\bgain/i.test(said)
  )
    return [];
  const doubt =
    event.doubt ?? deeds.doubt ?? (tail && / and /i.test(said) ? doubts.whichEffect : undefined);
  return [meaning(`${event.needs ?? ''}${event.text}: ${deeds.text}`, doubt)];
}

export function readSentence(typed: string, context: Context): Meaning[] {
  let text = plain(typed)
    .replace(/[.!]+$/, '')
    .replace(/\b(you|they)'?re\b/gi, '$1 are');
  const anyone =
    /\b(?:a player|any player|some(?:one|body)|any(?:one|body)) (roll|throw|farkle|bank|get|win|lose|run|reach)e?s\b/i;
  if (anyone.test(text))
    text = text.replace(anyone, 'you $1').replace(/\b(?:they|that player)\b/gi, 'you');

  const found: Meaning[] = [];
  const joints = opening.test(text)
    ? /\s*(?:[:=,]|-+>| -)\s*(?:then )?| (?:then )?/gi
    : /\s*(?:[:=,]|-+>| -)\s*(?:and |then )?| (?:and |means |then )?/gi;
  for (const { index, 0: joint } of text.matchAll(joints)) {
    const [before, after] = [text.slice(0, index), text.slice(index + joint.length)];
    if (/ the$/i.test(before)) continue;
    found.push(
      ...readParts(
        before,
        after,
        context,
        joint.includes(':') && /^(?:when|for each|you may) /i.test(text),
      ),
    );
    if (opening.test(after) || /^(?:at the|for each|for every) /i.test(after))
      found.push(...readParts(after, before, context, false));
  }
  if (found[0]) return [...new Map(found.map((one) => [one.lines.join('\n'), one])).values()];
  if (readStreak(text, context)) return [meaning('', doubts.noEffect(text))];
  const deed = text.includes(' ') && readDeeds(text, context, false)?.text;
  return deed && context.reads(`when you roll: ${deed}`)
    ? [meaning('', doubts.noEvent(deed, context.faces[0]!))]
    : [];
}
