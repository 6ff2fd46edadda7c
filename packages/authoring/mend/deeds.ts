// Effects in a family's own words, for sentences that are read clause by clause.
import { COUNT, countOf, whole } from './conditions.ts';
import type { Context } from './context.ts';
import { counterCalled } from './declared.ts';
import { doubts } from './doubts.ts';

/** Part of a line. `{a|b}` gives two readings. */
export interface Clause {
  readonly text: string;
  readonly doubt?: string;
}

/** What this stands for depends on the event and the game. */
export const ROLL_AGAIN = 'roll again';
export const MUST_ROLL = 'must roll';

const others: readonly (readonly [RegExp, string])[] = [
  [
    /^(?:every(?:one|body) else|(?:all )?(?:the )?other players|(?:all )?the others|(?:each|every) (?:rival|opponent|other player)) /i,
    'each rival',
  ],
  [/^(?:the )?next player /i, 'the next player'],
  [/^(?:the )?previous player /i, 'the previous player'],
];

const turn = '(?:turn|go)';
const sayings: readonly (readonly [RegExp, string, doubt?: string])[] = [
  [
    whole(
      `(?:miss(?:es)?|skips?|loses?|forfeits?|sits? out) (?:a|one|1|(?:your |their |the )?next) ${turn}`,
    ),
    'miss a turn',
  ],
  [
    whole(`(?:miss|skip|lose|forfeit) (?:your|the) ${turn}`),
    '{farkle|miss a turn}',
    doubts.whichTurn,
  ],
  [
    whole(
      '(?:(?:are |is )?(?:out|eliminated|knocked out)|(?:go|goes|drops?) out)(?: of the game)?',
    ),
    'go out',
  ],
  [
    whole(`go again|(?:(?:get|take|have) )?(?:another|(?:an )?extra|a free|a second) ${turn}`),
    'go again',
  ],
  [whole('(?:must|have to) (?:roll|throw) (?:again|on)'), MUST_ROLL],
  [whole('(?:get to )?(?:roll|throw) again'), ROLL_AGAIN],
  [whole('re-?roll(?: it| them)?'), '{the roll does not count|go again}', doubts.rollAgain],
  [
    whole("(?:it|(?:the|that) (?:roll|throw)) (?:does not|doesn't) count"),
    'the roll does not count',
  ],
  [whole('(?:cross|strike) (?:out|off) (?:a|one) box'), 'cross out a box'],
  [whole('wins?(?: the game)?'), 'win the game'],
  [
    whole(
      'loses? all (?:(?:of )?(?:your|their) )?points|loses? (?:your|their) whole (?:score|total)',
    ),
    'lose all points',
  ],
  [
    whole('lose everything'),
    '{lose all points|farkle|lose all points and farkle}',
    doubts.everything,
  ],
];

const loss = '(?:loses?|(?:it )?costs?(?: you)?)';
const gain = '(?:gains?|gets?|earns?|collects?|receives?)';

/** Each gives the verb of the language, an amount and a counter. */
const changes: readonly (readonly [RegExp, 'add' | 'take' | 'set'])[] = [
  [whole(`${loss} (?<n>${COUNT}) (?<name>.+)`), 'take'],
  [whole(`(?:${gain}|add) (?<n>${COUNT}) (?<name>.+)`), 'add'],
  [
    whole(
      `(?:subtract|remove|deduct|lose|take away) (?<n>${COUNT}) from (?:your |the )?(?<name>.+)`,
    ),
    'take',
  ],
  [whole(`reset (?:your |the )?(?<name>.+) to (?<n>${COUNT})`), 'set'],
  [whole('loses? all (?:of )?(?:your |their )?(?<name>.+)'), 'set'],
];

function counterChange(text: string, context: Context): string | undefined {
  for (const [shape, verb] of changes) {
    const { n = '0', name = '' } = shape.exec(text)?.groups ?? {};
    // Lives that are not declared yet are still plainly a counter, and the checker will ask for it.
    const counter = counterCalled(name, context) ?? (/^(?:life|lives)$/i.test(name) && 'lives');
    if (!counter) continue;
    const count = countOf(n);
    return verb === 'set'
      ? `set ${counter} to ${count}`
      : `${verb} ${count} ${verb === 'add' ? 'to' : 'from'} ${counter}`;
  }
  return undefined;
}

const points = whole(`(?:(${loss})|${gain}) (\\d[\\d,]*)(?: points?| pts)?`);
const paid = whole(
  `pays? (a|\\d+) (?:token|chip|coin)(s?) (?:to|into) the (?:kitty|pot|middle|center)`,
);

/** `formal` says that the line is laid out as the language's own are. */
function readDeed(text: string, context: Context, formal: boolean): Clause | undefined {
  const saying = sayings.find(([shape]) => shape.test(text));
  // In a shared turn, those who are "out" have most often only lost that turn.
  if (saying?.[1] === 'go out' && !/game$|^go out$/i.test(text) && context.values.has('turns'))
    return { text: '{go out|farkle}', doubt: doubts.outOfWhat };
  if (saying) return { text: saying[1], doubt: saying[2] };
  const [, lost, amount] = points.exec(text) ?? [];
  if (amount) return { text: `${lost ? 'lose' : 'gain'} ${amount}` };
  const [, count, plural] = paid.exec(text) ?? [];
  if (count) return { text: `put ${count} token${plural} in the kitty` };
  const change = counterChange(text, context);
  if (change) return { text: change };
  // In prose, "lose your tokens" is not that many points.
  const literal = formal || !/^(?:gain|lose)\b/i.test(text);
  return literal && context.reads(`when you roll: ${text}`) ? { text } : undefined;
}

/** One or more effects, joined by "and". */
export function readDeeds(typed: string, context: Context, formal: boolean): Clause | undefined {
  const deeds: Clause[] = [];
  for (const part of typed.split(/,? and (?:then )?/i)) {
    const [subject, who] = others.find(([shape]) => shape.test(part)) ?? [];
    const said = part
      .replace(subject ?? /^you /i, '')
      .replace(/^(?:must|have to|has to|will) (?!roll|throw)/i, '');
    // What follows "the others lose 50 and" could be theirs or yours.
    if (deeds.at(-1)?.text.startsWith('make ') && !who && !/^you /i.test(part) && !formal)
      return undefined;
    const deed = readDeed(said, context, formal);
    if (!deed || (who && deed.doubt)) return undefined;
    deeds.push(who ? { text: `make ${who} ${deed.text}` } : deed);
  }
  return {
    text: deeds.map(({ text }) => text).join(' and '),
    doubt: deeds.find(({ doubt }) => doubt)?.doubt,
  };
}
