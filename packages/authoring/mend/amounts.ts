import { regroup, type Regrouping } from './regroup.ts';

const alike = 'p:(?:pair|[a-z]+_of_a_kind)';
const term = `(n:…|t:…)`;
const product = `(n:…|t:…|x:…)`;
const ofTheDie = 'FACE|NUMBER|VALUE|DIE|DICE|SHOWN|ROLL|OF|ON|YOU|IS|A|#1|n:1|EACH';

/** `t:` is a term and `x:` a product; `by:` is a factor that waits for its term. */
const steps: readonly Regrouping[] = [
  ['p:any_die', 'DIE'],
  ['ON|IN ANY ROLL $', ''],
  [`(${alike}) SCORE|VALUE|POINTS|WORTH|IS|GET*`, (name) => name.replace('p:', 't:')],
  ['SCORE|VALUE|POINTS|WORTH+ OF|FOR A? =t:…', ''],
  ['FACE? SUM|TOTAL OF? dice:… ALL?', 't:sum_of_all_dice'],
  ['SUM|TOTAL|ADD OF? ALL DICE?', 't:sum_of_all_dice'],
  ['SUM|TOTAL|ADD OF? OTHER|LEFT DICE|dice:…|n:…?', 't:sum_of_the_other_dice'],
  ['SUM|TOTAL|ADD OF? p:(\\d+s)', 't:sum_of_$1'],
  ['TOTAL OF DICE|FACE', 'SUM'],
  ['DICE|FACE TOTAL', 'SUM'],
  ['SUM OF? DICE|FACE? SHOWN?', 't:sum'],
  ['DICE|FACE SUM', 't:sum'],
  ['FACE|NUMBER WITH|AND|PLUS n:2 ZEROS', 'FACE X n:100'],
  ['<n> POINTS? EACH FACE', 'n:$1 X t:face'],
  [`FACE|NUMBER|VALUE|DIE (?:${ofTheDie})*`, 't:face'],
  ['A|POINTS|SCORE|WORTH|YOU|GET|IS|ONLY|EACH|OF', ''],
  ['TWICE|DOUBLE|DOUBLES|DOUBLED', 'by:2'],
  ['TRIPLE|TRIPLES|TRIPLED', 'by:3'],
  ['QUADRUPLE|QUADRUPLED', 'by:4'],
  ['by:(\\d) (t:…)', 'n:$1 X $2'],
  ['(t:…) COMMA? by:(\\d)', 'n:$2 X $1'],
  ['HALF t:<v>', 't:half_$1'],
  [`${term} X ${term}`, (left, right) => `x:${left.slice(2)}_x_${right.slice(2)}`],
  [`x:<v> X ${term}`, (left, right) => `x:${left}_x_${right.slice(2)}`],
  ['ADD (n:…) TO|ON (t:…)', '$2 PLUS $1'],
  ['(n:…) MORE|BONUS? OVER|ON·UPPER (t:…)', '$2 PLUS $1'],
  ['(n:…) UNDER (t:…)', '$2 MINUS $1'],
  ['PLUS MORE|BONUS? (n:…) MORE|BONUS*', 'PLUS $1'],
  ['(t:…) AND|WITH|COMMA·PLUS MORE|BONUS? (n:…) MORE|BONUS+', '$1 PLUS $2'],
  [`${product} PLUS ${product}`, (left, right) => `x:${left.slice(2)}_+_${right.slice(2)}`],
  [`(t:…|x:…) MINUS|DASH ${product}`, (left, right) => `x:${left.slice(2)}_-_${right.slice(2)}`],
];

/** The tokens with each amount worked into one: "the number times 100" is `x:face_x_100`. */
export const reckon = (tokens: string): string => regroup(tokens, steps);

/** The amount, if the tokens are one and nothing else. */
export function amountOf(tokens: string): string | undefined {
  const reckoned = regroup(reckon(tokens), [
    ['^ SIGN|DASH|SLASH|COMMA|OPEN|TO|AT|FOR|CHANGE|YES|AND|STILL|ALWAYS|ALL+', ''],
    ['SIGN|COMMA|CLOSE|FOR|IF|EVERYTIME|IN|ON|ROLL|WITH|FROM+ $', ''],
  ]);
  return /^[ntx]:(\S+)$/.exec(reckoned)?.[1];
}
