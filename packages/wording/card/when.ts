// `when` and `for each` lines.
import { evaluate, type Amount, type Occasion } from '../../engine/index.ts';
import type { Rules, When, Effect } from '../../language/index.ts';
import { withArticle } from '../faces.ts';
import { cardWords as words } from '../generated/en.ts';
import { chain, type Message, type Value } from '../message.ts';
import { tell, type Telling } from '../tell.ts';
import { pictures } from './pictures.ts';
import { amountWords, inWords, patternWords } from './terms.ts';
import type { Said } from './tree.ts';

/** Whether it is made of numbers and `times` alone, with nothing rounded. */
const counts = (amount: Amount): boolean =>
  'left' in amount
    ? amount.kind !== '/' && counts(amount.left) && counts(amount.right)
    : amount.kind === 'number' || amount.kind === 'times';

function change(
  { kind, amount }: Extract<Effect, { amount: Amount }>,
  { inARow, fromTime = 1 }: When,
): Message {
  const said = words.effects[kind];
  if (amount.kind === 'number') return said.points({ count: amount.value });
  const after = (more: number): number =>
    evaluate(amount, { all: [], matched: [], times: fromTime + more });
  const [first, second] = [after(0), after(1)];
  // An amount that grows by the same each time is plainer as a series than as a formula.
  const steady = first !== second && after(2) - second === second - first;
  return steady && !inARow && counts(amount)
    ? said.series({ first, second })
    : said.amount({ amount: amountWords(amount) });
}

const EFFECTS: Telling<Effect, 'kind', When & { readonly farkle: string }> = {
  ...words.effects,
  gain: change,
  lose: change,
  farkle: (_, { farkle }) => words.effects.farkle({ farkle }),
};

/** The rest of a line, in words. `often` is how often its occasion must have come about. */
interface Rest {
  readonly rules: Rules;
  readonly often: Value | undefined;
  readonly effects: Value;
}

const { occasions, rows } = words;

const OCCASIONS: Telling<Occasion, 'kind', Rest, Said> = {
  each: ({ face }, { effects }) => ({
    says: [
      { name: rows.each({ face: `${face}` }), pictures: [[face]], value: { heading: effects } },
    ],
  }),
  roll: ({ pattern }, { rules, often, effects }) => {
    const heading = rows.rolled({ dice: patternWords(pattern, rules.dice, 'trigger'), often });
    return {
      says: [
        { name: { heading }, pictures: pictures(pattern, rules), value: { heading: effects } },
      ],
    };
  },
  finish: ({ pattern }, { rules, ...rest }) => ({
    house: [occasions.finish({ ...rest, dice: patternWords(pattern, rules.dice) })],
  }),
  farkle: ({ dice = 0 }, { rules, ...rest }) => ({
    house: [occasions.farkle({ ...rest, dice, aFarkle: withArticle(rules.farkleWord) })],
  }),
  'hot dice': plainly,
  'fail to qualify': plainly,
  land: plainly,
};

function plainly(
  { kind }: { kind: 'hot dice' | 'fail to qualify' | 'land' },
  { often, effects }: Rest,
): Said {
  return { house: [occasions[kind]({ often, effects })] };
}

export function whenSaid(when: When, all: readonly Effect[], rules: Rules): Said {
  const times = when.fromTime ? inWords(when.fromTime) : undefined;
  const often = when.inARow
    ? words.often.inARow({ count: when.inARow, times })
    : times && words.often.inGame({ times });
  const effects = chain(
    all.map((effect) => tell(EFFECTS, 'kind', effect, { ...when, farkle: rules.farkleWord })),
    words.effects.inOrder,
  );
  return tell(OCCASIONS, 'kind', when.on, { rules, often, effects });
}
