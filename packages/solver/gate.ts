// What the tuned solvers model, as an allow-list. Every table here is exhaustive, so a construct that
// is added to the language does not compile until it has been judged.
import type { Alternative, Occasion, Pattern } from '../engine/index.ts';
import { amountsIn, operandsOf } from '../language/index.ts';
import type { Amount, Condition, Effect, Kind, Meaning, MeaningOf } from '../language/index.ts';
import type { Option, Rules, Test } from '../language/index.ts';
import { effectsOnTurn } from './bearing.ts';
import { remembered } from './remembered.ts';
import type { Obstacle } from './results.ts';

/** Rules whose turn the tuned solvers can follow. What they then leave out is in exactness.ts. */
export interface Tuned extends Rules {
  readonly rolls?: number;
  readonly target?: { readonly points: number; readonly exact: boolean };
  readonly settings: Rules['settings'] & { readonly meld?: number; readonly minimum?: number };
}

/** Under a line, the solvers can follow a whole `game`, a `turn` by itself, or `nothing`. */
type Reach = 'game' | 'turn' | 'nothing';

/** `stake` is what a guard on banking is shown, and `times` what a `when` line counts. */
type Source = 'operands' | 'dice' | 'stake' | 'times' | 'game';

const TERMS: Record<Amount['kind'], Source> = {
  number: 'operands',
  '+': 'operands',
  '-': 'operands',
  x: 'operands',
  '/': 'operands',
  if: 'operands',
  word: 'operands',
  face: 'dice',
  sum: 'dice',
  'sum of all': 'dice',
  'sum of others': 'dice',
  'sum of': 'dice',
  'number of': 'dice',
  showing: 'dice',
  'highest die': 'dice',
  'lowest die': 'dice',
  alike: 'dice',
  'turn points': 'stake',
  total: 'stake',
  'new total': 'stake',
  'dice kept': 'stake',
  'dice left': 'stake',
  times: 'times',
  round: 'game',
  tokens: 'game',
  seat: 'game',
  'round score': 'game',
  'rolls made': 'game',
  kitty: 'game',
  players: 'game',
  'open tiles': 'game',
  counter: 'game',
  box: 'game',
};

/** What else a pattern may look at: how its `roll` came about, or the dice `kept` before. */
const DETAILS: Record<keyof Alternative, 'dice' | 'roll' | 'kept'> = {
  kind: 'dice',
  values: 'dice',
  wild: 'dice',
  inDice: 'roll',
  firstRoll: 'roll',
  usingKept: 'kept',
};

const looksAt = (pattern: Pattern, ...what: ('roll' | 'kept')[]): boolean =>
  Object.entries(DETAILS).some(
    ([detail, source]) =>
      source !== 'dice' &&
      what.includes(source) &&
      pattern.some((way) => way[detail as keyof Alternative]),
  );

function sourceOf(test: Test): Source {
  switch (test.kind) {
    case 'is':
      return 'operands';
    case 'have':
      return looksAt(test.pattern, 'roll', 'kept') ? 'game' : 'dice';
    case 'started':
      return 'game';
  }
}

const isAmong = (source: Source, sources: readonly Source[]): boolean =>
  source === 'operands' || sources.includes(source);

/** With a list, not by recursion: amounts can be thousands deep. */
function readOnly(amounts: Amount[], ...sources: Source[]): boolean {
  for (const amount of amounts) {
    const tests = amount.kind === 'if' ? amount.if.flat() : [];
    const read = [TERMS[amount.kind], ...tests.map(sourceOf)];
    if (!read.every((source) => isAmong(source, sources))) return false;
    amounts.push(...operandsOf(amount));
  }
  return true;
}

export const testsOnly = (condition: Condition, source: 'dice' | 'stake'): boolean =>
  condition.flat().every((test) => isAmong(sourceOf(test), [source])) &&
  readOnly(amountsIn(condition), source);

/** Whether the solvers of a whole game know the event. */
const EVENTS: Record<Occasion['kind'], boolean> = {
  each: true,
  roll: true,
  farkle: true,
  'hot dice': true,
  finish: true,
  'fail to qualify': true,
  land: true,
  'each die': false,
  keep: false,
  score: false,
  button: false,
  'turn starts': false,
  'turn ends': false,
  'win round': false,
  'lose round': false,
  'game ends': false,
};

function isKnown(effect: Effect): boolean {
  switch (effect.kind) {
    case 'farkle':
    case 'win':
    case 'lose all':
    case 'send back':
    case 'take kitty':
      return true;
    case 'gain':
    case 'lose':
      return readOnly([effect.amount], 'dice', 'times');
    case 'pass left':
    case 'pass right':
    case 'feed kitty':
      return effect.amount.kind === 'number';
    case 'take tokens':
      return effect.amount.kind === 'number' && effect.who.kind === 'a rival';
    case 'draw tokens':
    case 'give tokens':
    case 'add':
    case 'take':
    case 'set':
    case 'ask':
    case 'ask word':
    case 'make':
    case 'go again':
    case 'reroll':
    case 'miss':
    case 'cross out':
    case 'go out':
    case 'go out safe':
    case 'win round':
      return false;
  }
}

function reachOfWhen(line: MeaningOf<'when'>): Reach {
  const { on, if: condition } = line.left;
  const plain = EVENTS[on.kind] && !condition;
  if (plain && line.value.every(isKnown)) return 'game';
  const aside = effectsOnTurn(line).every((effect) => plain && isKnown(effect));
  return aside && on.kind !== 'button' ? 'turn' : 'nothing';
}

const only = (modelled: boolean): Reach => (modelled ? 'game' : 'nothing');

/** For a setting that has no say in a turn. */
const aside = (modelled: boolean): Reach => (modelled ? 'game' : 'turn');

const paysByDice = (...options: readonly Option[]): Reach =>
  only(
    options.every(
      ({ pattern = [], amount }) => !looksAt(pattern, 'kept') && readOnly([amount], 'dice'),
    ),
  );

const isFixed = ({ value }: Meaning): Reach => only(typeof value === 'number');

/** The sheet's solver finds a joker's own box by the faces as they lie. */
const withNoJoker = (_: Meaning, { settings }: Rules): Reach => only(!settings['joker box']);

type Judge<K extends Kind> = (says: MeaningOf<K>, rules: Rules) => Reach;

const STATEMENTS: { [K in Kind]: Reach | Judge<K> } = {
  'based on': 'game',
  game: 'game',
  note: 'game',
  'call a farkle': 'game',
  example: 'game',
  players: 'game',
  turns: (_, { scoring }) => (scoring.kind === 'lines' ? 'turn' : 'nothing'),
  dice: 'game',
  faces: 'game',
  weights: 'game',
  'value of': withNoJoker,
  wild: withNoJoker,
  die: 'nothing',
  'weights of': 'nothing',
  'dice set': 'nothing',
  cup: 'nothing',
  rolls: isFixed,
  tokens: 'game',
  kitty: 'turn',
  // Whatever reads one is judged by itself.
  counter: 'turn',
  tiles: 'nothing',
  'dice to roll': ({ value }) => only(value === 'one per token'),
  keep: 'game',
  farkles: 'nothing',
  line: ({ left, value }) => paysByDice({ pattern: left, amount: value }),
  qualify: 'game',
  score: ({ value }) => paysByDice({ amount: value }),
  hand: ({ value }) => paysByDice(...value),
  box: ({ value }) => paysByDice(...value),
  column: 'nothing',
  section: 'game',
  bonus: 'game',
  'joker box': 'game',
  joker: 'game',
  'joker bonus': 'game',
  meld: isFixed,
  minimum: isFixed,
  'stop only if': ({ left }, { scoring }) =>
    only(scoring.kind === 'lines' && testsOnly(left!, 'stake')),
  'roll only if': 'nothing',
  'keep only if': 'nothing',
  'hot dice': 'game',
  insurance: 'game',
  piggyback: 'game',
  when: reachOfWhen,
  greedy: 'game',
  'buck up': 'game',
  'negative totals': 'game',
  ante: 'game',
  'round length': 'turn',
  'round starter': ({ value }) => aside(value === 'next player' || value === 'last winner'),
  'round winner': 'game',
  'tied round': ({ value }) => aside(value === 'shared' || value === 'split or ride'),
  'tied losers': 'turn',
  winner: ({ value }) =>
    aside(
      typeof value === 'number' ||
        value === 'lowest total' ||
        value === 'most rounds won' ||
        value === 'most tokens' ||
        value === 'last player with tokens' ||
        value === 'holder of the last token',
    ),
  rounds: 'game',
  target: ({ value }) => only(typeof value.points === 'number'),
  knock: 'game',
  'last round': 'game',
  tie: ({ value }) =>
    aside(value.every((step) => step === 'shared' || step === 'first to get there')),
};

/** By statement. A setting that only repeats its default is not among them. */
const reachesOf = remembered((rules: Rules): Reach[] =>
  rules.statements.map((says) => {
    const judge = STATEMENTS[says.kind] as Reach | ((says: Meaning, rules: Rules) => Reach);
    return typeof judge === 'string' ? judge : judge(says, rules);
  }),
);

/** The rules as the tuned solvers take them, or the first line that keeps them from following a turn. */
export function gate(rules: Rules): Tuned | Obstacle {
  const line = rules.lines[reachesOf(rules).indexOf('nothing')];
  return line ? { line, because: 'rule' } : (rules as Tuned);
}

/** The first line that a turn can be solved without, but not a game. One that does something comes first. */
export const beyondTurn = remembered((rules: Rules): string | undefined => {
  const beyond = rules.lines.filter((_, at) => reachesOf(rules)[at] === 'turn');
  const declares = (line: string): boolean =>
    rules.statements[rules.lines.indexOf(line)]!.kind === 'counter';
  return beyond.find((line) => !declares(line)) ?? beyond[0];
});

const OF_PAYING: readonly Kind[] = ['hand', 'box', 'column', 'wild', 'value of', 'target', 'rolls'];

/** For holding dice with an aim, where what they then pay is no matter. A limit that is an amount is taken as `rolls`. */
export function gateForHolding(rules: Rules, rolls: number): Tuned | undefined {
  const followed = rules.statements.every(
    ({ kind }, at) => OF_PAYING.includes(kind) || reachesOf(rules)[at] !== 'nothing',
  );
  if (!followed) return undefined;
  return (typeof rules.rolls === 'object' ? { ...rules, rolls } : rules) as Tuned;
}
