// The language's amounts and conditions, as they are said at the table.
import { hasEffect, holdsFreely } from '../../engine/index.ts';
import { allOf, counterKey, isPlural, mentions, rangeOf } from '../../language/index.ts';
import type {
  Amount,
  Comparison,
  Condition,
  Meaning,
  Rules,
  Test,
  Who,
} from '../../language/index.ts';
import { facePlural, withArticle } from '../faces.ts';
import { termWords as words } from '../generated/en.ts';
import { chain, list, type Message, type Value } from '../message.ts';
import { tell, type Telling } from '../tell.ts';
import { counterName } from './counter-name.ts';
import { inWords, patternWords } from './patterns.ts';

const { amounts, ranges, tests } = words;

/** Only where a turn can have several goes does the card speak of one. */
export const hasGoes = (rules: Rules): boolean => hasEffect(rules, 'go again');

export const hasColumns = ({ settings }: Rules): boolean => 'column' in settings;

/** Whether a line has a term that seems to be about all the dice, whichever it is about. */
export const readsAllDice = (line: Meaning): boolean =>
  mentions(line, 'sum of all', 'sum of', 'number of', 'showing', 'highest die', 'lowest die');

/** "your Lives", "their Lives", "the Mark". */
export function counterWords(name: string, { statements }: Rules, they?: boolean): Message {
  const line = allOf(statements, 'counter').find(
    ({ left }) => counterKey(left) === counterKey(name),
  );
  return amounts.counter({ counter: counterName(name), shared: line?.value.shared, they });
}

const isNumber = (amount: Amount, value: number): boolean =>
  amount.kind === 'number' && amount.value === value;

/** What `0 - A` takes away. */
export const negated = (amount: Amount): Amount | undefined =>
  amount.kind === '-' && isNumber(amount.left, 0) ? amount.right : undefined;

/** How tightly it holds together: 0 for a choice, 1 for a sum, 2 for a product, 3 for a term. */
const binding = (amount: Amount): number =>
  'left' in amount ? (amount.kind === 'x' || amount.kind === '/' ? 2 : 1) : 3 * +!('if' in amount);

/** In brackets if it binds less tightly than `least`. By default, only a choice does. */
export function partWords(amount: Amount, rules: Rules, least = 1): Value {
  const said = amountWords(amount, rules);
  return binding(amount) < least ? amounts.brackets({ amount: said }) : said;
}

const OPERATIONS = { '+': 'add', '-': 'subtract', x: 'multiply', '/': 'divide' } as const;

function arithmetic(whole: Extract<Amount, { left: Amount }>, rules: Rules): Message {
  const own = binding(whole);
  const right = partWords(whole.right, rules, own + 1);
  return negated(whole)
    ? amounts.minus({ amount: right })
    : words.arithmetic[OPERATIONS[whole.kind]]({ left: partWords(whole.left, rules, own), right });
}

const AMOUNTS: Telling<Amount, 'kind', Rules, Value> = {
  ...amounts,
  number: ({ value }) => value,
  'sum of': ({ face }) => amounts['sum of']({ faces: facePlural(face) }),
  'number of': ({ face }) => amounts['number of']({ faces: facePlural(face) }),
  showing: ({ amount }, rules) => amounts.showing({ amount: partWords(amount, rules, 3) }),
  alike: ({ size }) => amounts.alike({ size, number: inWords(size) }),
  'turn points': (_, rules) => amounts['turn points']({ go: hasGoes(rules) }),
  'new total': (_, rules) => amounts['new total']({ go: hasGoes(rules) }),
  counter: ({ counter }, rules) => counterWords(counter, rules),
  box: ({ box }, rules) => amounts.box({ box, columns: hasColumns(rules) }),
  if: (choice, rules) =>
    amounts.if({
      amount: partWords(choice.amount, rules),
      condition: conditionWords(choice.if, rules),
      otherwise: choice.else && amountWords(choice.else, rules),
    }),
  '+': arithmetic,
  '-': arithmetic,
  x: arithmetic,
  '/': arithmetic,
};

export const amountWords = (amount: Amount, rules: Rules): Value =>
  tell(AMOUNTS, 'kind', amount, rules);

function rangeWords({ how, amount, upTo }: Comparison, rules: Rules): Message {
  if (upTo)
    return ranges.from({ amount: partWords(amount, rules, 2), upTo: partWords(upTo, rules, 2) });
  return ranges[how]({ amount: partWords(amount, rules), upTo: '' });
}

const addends = (amount: Amount): Amount[] =>
  amount.kind === '+' ? [...addends(amount.left), ...addends(amount.right)] : [amount];

const compared = (subject: Value, test: Comparison, rules: Rules): Message =>
  tests.is({
    subject,
    plural: test.subject.kind === 'counter' && isPlural(test.subject),
    not: test.not,
    range:
      test.how === 'at least' && isNumber(test.amount, 1)
        ? ranges['more than']({ amount: 0 })
        : rangeWords(test, rules),
  });

/** Where a test only asks whether a count is above `floor`: whether it wants it to be. */
function wantsMore(test: Comparison, floor = 0): boolean | undefined {
  const { min, max } = rangeOf(test) ?? {};
  if (max === floor) return !!test.not;
  return min === floor + 1 && max === undefined ? !test.not : undefined;
}

/** Some tests have an everyday form: "the kitty is empty", "no die shows a 5". */
function comparisonWords(test: Comparison, rules: Rules, keeping: boolean): Message {
  const { subject, not, how, amount } = test;
  const { kind } = subject;
  const any = wantsMore(test);
  const range = rangeWords(test, rules);
  const counted = { not, range, count: +isNumber(amount, 1), exactly: how === 'equal' };
  if (kind === 'dice kept' && keeping)
    return tests.kept({ ...counted, holding: holdsFreely(rules) });
  if (kind === 'rolls made') {
    const again = wantsMore(test, 1);
    if (again !== undefined) return tests.firstRoll({ not: again });
    if (how !== 'a multiple of' && rangeOf(test)) return tests.rolled({ not, range });
  }
  if (any !== undefined) {
    if (kind === 'kitty' || kind === 'tokens' || kind === 'dice left')
      return tests.some[kind]({ any });
    if (kind === 'number of') return tests.some.showing({ any, amount: withArticle(subject.face) });
    if (kind === 'showing')
      return tests.some.showing({ any, amount: partWords(subject.amount, rules) });
  }
  if (kind === 'tokens' && rangeOf(test) && how !== 'a multiple of') return tests.tokens(counted);
  const parts = addends(subject);
  const things =
    kind === 'sum of all'
      ? tests.dice
      : parts[1] &&
        parts.every((part) => part.kind !== 'number' && binding(part) === 3) &&
        list(parts.map((part) => amountWords(part, rules)));
  return things
    ? tests.addUp({ things, not, between: how === 'from', range })
    : compared(partWords(subject, rules), test, rules);
}

/** With `keeping`, it is about the dice that a player would keep. */
export function conditionWords(condition: Condition, rules: Rules, keeping = false): Value {
  const TESTS: Telling<Test, 'kind', undefined> = {
    is: (test) => comparisonWords(test, rules, keeping),
    have: ({ pattern, not }) =>
      tests.have({ not, keeping, dice: patternWords(pattern, rules.dice, 'among') }),
    started: tests.started,
  };
  const said = (test: Test): Message => tell(TESTS, 'kind', test, undefined);
  return chain(
    condition.map((clause) => chain(clause.map(said), tests.and)),
    tests.or,
  );
}

export function whoWords(who: Who, rules: Rules): Message {
  if (who.kind !== 'whose') return words.who[who.kind];
  const { subject } = who.test;
  const any = wantsMore(who.test);
  if (subject.kind === 'tokens' && any !== undefined) return words.who.tokenless({ any });
  const theirs =
    subject.kind === 'counter' ? counterName(subject.counter) : words.who.theirs(subject);
  return words.who.whose({ test: compared(theirs, who.test, rules) });
}
