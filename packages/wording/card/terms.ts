// The language's patterns, amounts and conditions, as they are said at the table.
import { alike, sorted } from '../../engine/index.ts';
import type { Alternative, Amount, Face, Group, Pattern } from '../../engine/index.ts';
import type { Condition, Test } from '../../language/index.ts';
import { termWords as words } from '../generated/en.ts';
import { chain, list, type Message, type Value } from '../message.ts';
import { tell, type Telling } from '../tell.ts';

const { patterns, amounts, tests } = words;

/** "three". */
export const inWords = (count: number): Message => words.small({ count });

/** "5s", "W’s". */
const facePlural = (face: Face): Message =>
  words.faces({ face: `${face}`, letter: /^\D$/.test(`${face}`) });

/**
 * At the `heading` of a scoring row, "one 5" stands for each 5, and "a pair" needs no article. As a
 * `trigger` it is any 5, which fires once however many there are.
 */
type Form = 'heading' | 'trigger';

function groupWords({ size, face }: Group, times: number, form?: Form): Message {
  const number = inWords(size);
  if (face === undefined)
    return times > 1
      ? patterns.several({ size, number, times: inWords(times) })
      : patterns.alike({ size, number, form });
  return size > 1
    ? patterns.named({ number, faces: facePlural(face) })
    : patterns.single({ face: `${face}`, form });
}

function groupsWords(groups: readonly Group[], form?: Form): Value {
  const free = groups.filter(({ face }) => face === undefined);
  if (!groups[1]) return groupWords(groups[0]!, 1, form);
  if (!free[0]) return sorted(groups.flatMap(({ size, face }) => alike(size, face!))).join('-');
  if (free[1] && groups.map(({ size }) => size).join() === '3,2')
    return patterns.fullHouse({ form });
  return list(
    groups.flatMap((group) => {
      const twins = groups.filter(({ size, face }) => size === group.size && face === group.face);
      return twins[0] === group ? groupWords(group, twins.length) : [];
    }),
  );
}

const SHAPES: Telling<Alternative, 'kind', { dice?: number; form?: Form }, Value> = {
  groups: ({ groups, exactly }, { form }) =>
    exactly ? patterns.exactly({ dice: groupsWords(groups) }) : groupsWords(groups, form),
  run: ({ length }, { dice, form }) =>
    length === dice ? patterns.straight({ form }) : patterns.run({ number: inWords(length) }),
  total: patterns.total,
  'no score': patterns.noScore,
};

/** Given how many `dice` the game has, a run of them all is called a straight. */
export const patternWords = (pattern: Pattern, dice?: number, form?: Form): Value =>
  list(
    pattern.map((shape) => {
      const plain = tell(SHAPES, 'kind', shape, { dice, form });
      const within = shape.inDice ? patterns.inDice({ dice: plain, count: shape.inDice }) : plain;
      return shape.firstRoll ? patterns.firstRoll({ dice: within }) : within;
    }),
    'or',
  );

/** How tightly it holds together: 0 for a sum, 1 for a product, 2 for a term. */
const binding = (amount: Amount): number =>
  'left' in amount ? +(amount.kind === 'x' || amount.kind === '/') : 2;

function arithmetic(whole: Extract<Amount, { left: Amount }>): Message {
  const side = (part: Amount, least: number): Value =>
    binding(part) < least ? amounts.brackets({ amount: amountWords(part) }) : amountWords(part);
  const own = binding(whole);
  return amounts[whole.kind]({ left: side(whole.left, own), right: side(whole.right, own + 1) });
}

const AMOUNTS: Telling<Amount, 'kind', undefined, Value> = {
  ...amounts,
  number: ({ value }) => value,
  'sum of': ({ face }) => amounts['sum of']({ faces: facePlural(face) }),
  alike: ({ size }) => amounts.alike({ size, number: inWords(size) }),
  '+': arithmetic,
  '-': arithmetic,
  x: arithmetic,
  '/': arithmetic,
};

export const amountWords = (amount: Amount): Value => tell(AMOUNTS, 'kind', amount, undefined);

function testWords({ quantity, not, min, max, multipleOf }: Test): Message {
  const about = { subject: words.quantities[quantity], not };
  if (multipleOf) return tests.multiple({ ...about, multipleOf });
  if (max === undefined) return tests.least({ ...about, min: min! });
  if (min === undefined) return tests.most({ ...about, max });
  return tests[min === max ? 'equal' : 'between']({ ...about, min, max });
}

export const conditionWords = (condition: Condition): Value =>
  chain(
    condition.map((clause) => chain(clause.map(testWords), tests.and)),
    tests.or,
  );
