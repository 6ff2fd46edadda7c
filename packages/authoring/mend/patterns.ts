import type { Context } from './context.ts';
import { numberWords } from './numbers.ts';
import { fits, regroup, type Regrouping } from './regroup.ts';

/** Finds the dice that a statement speaks of. Each pattern becomes one token: `p:three_pairs`. */

const word = (count: string | number): string => numberWords[Number(count)] ?? String(count);
const groupName = (size: string): string => (size === '2' ? 'pair' : `${word(size)}_of_a_kind`);
const ofFace = (count: string, face: string): string =>
  `${count === '1' ? '' : `${word(count)}_`}${face}s`;
const range = (low: number, high: number): number[] =>
  Array.from({ length: high - low + 1 }, (_, at) => low + at);

function several(count: string, size: string): string {
  if (count === '1') return `alike:${size}`;
  if (size === '2' || size === '3') return `p:${word(count)}_${size === '2' ? 'pairs' : 'triples'}`;
  return `p:${Array(Number(count)).fill(groupName(size)).join('_and_')}`;
}

/** `list:1_2_3`. Two faces with only a dash between may be a range, and wait as `span:1_5`. */
function lists({ faces, dice }: Context): Regrouping[] {
  const numbers = faces.filter((face) => /^\d+$/.test(face));
  const face = `(?:${numbers.join('|') || 'none'})`;
  const list = (run: string): string => `list:${run.match(/\d+/g)!.join('_')}`;
  const notAmount = '!POINTS|X|KIND|PAIR|PAIRS|face:…';
  return [
    [`A #?(${face}) AND|COMMA A #?(${face}) !COMMA|AND`, 'list:$1_$2'],
    [
      `#?(${face}) TO|THROUGH #?(${face}) ${notAmount}`,
      (low, high) => +high > +low && list(range(+low, +high).join(' ')),
    ],
    [
      `<!HYPHEN (${face}) HYPHEN|DASH (${face}) !HYPHEN|DASH·${face}|COMMA·${face}·HYPHEN ${notAmount}`,
      (low, high) => +high > +low + 1 && `span:${low}_${high}`,
    ],
    [`(${face}(?:·(?:(?:HYPHEN|DASH|COMMA|SLASH|COMMA·AND|AND)·)?${face})+) ${notAmount}`, list],
    [
      `<=^|OPEN|A|FOR|ROLL|OR|NOT|EG|STRAIGHT(?=·\\d+·(?:SIGN|DASH|IS)) (${face}{3,${Math.max(3, dice)}}) !POINTS|X`,
      (digits) => numbers.every((face) => face.length < 2) && list([...digits].join(' ')),
    ],
    [
      `^ (${face}{3,${Math.max(3, dice)}}) =(?:SIGN|DASH|HYPHEN|\\d+)`,
      (digits) => list([...digits].join(' ')),
    ],
    ['HYPHEN', 'DASH'],
  ];
}

/** `alike:3` is one group, which may yet be joined to another. */
function groups({ dice }: Context): Regrouping[] {
  const multiplied = '(?:OF·)?(?:A·)?(?:alike:…|p:…|FACE|SUM|NUMBER|VALUE|SCORE|POINTS|WORTH)';
  return [
    ['dice:<c> ALL? IS|SHOWN? ALL? A? KIND|KIND·NUMBER', 'alike:$1'],
    ['dice:<c> ALL? IS|SHOWN? face:<v>', '$1 face:$2'],
    ['<c> COMMA <c> COMMA? OR|AND <c> KIND', '$1 KIND OR $2 KIND OR $3 KIND'],
    ['<c> OR <c> KIND', '$1 KIND OR $2 KIND'],
    ['face:<c> KIND', 'alike:$1'],
    ['ALL? <c> KIND DICE|NUMBER|FACE?', 'alike:$1'],
    ['ALL KIND', `alike:${dice}`],
    ['ALL <c> =face:…', '$1'],
    ['<!LOSE ALL =face:…', `${dice}`],
    ['SET OF alike:<c>', 'SET OF $1'],
    ['<c> SET OF <c> !face:…', several],
    ['<c> SET OF PAIRS|DOUBLES', (count) => several(count, '2')],
    ['<c> SET OF TRIPLES|TRIPLE', (count) => several(count, '3')],
    ['SET OF <c> =face:…', '$1'],
    ['SET OF <c>', 'alike:$1'],
    ['<c> X? PAIR|PAIRS|DOUBLE|DOUBLES !OF|face:…', (count) => several(count, '2')],
    ['<!SIGN <c> TRIPLE|TRIPLES !OF|face:…', (count) => several(count, '3')],
    ['<!SIGN <c> alike:<c>', several],
    ['^ NOT? <c> X alike:<c>|TRIPLES !FOR', (count, size) => several(count, size || '3')],
    ['^ alike:3 TWICE', 'p:two_triples'],
    ['^ DOUBLE TRIPLE|TRIPLES|alike:3 !FOR', 'p:two_triples'],
    ['DOUBLE PAIR|PAIRS', 'p:two_pairs'],
    ['TRIPLE PAIR|PAIRS|DOUBLES', 'p:three_pairs'],
    ['DOUBLE|DOUBLES|PAIR|PAIRS OF? =face:…', '2'],
    ['TRIPLE|TRIPLES OF? =face:…', '3'],
    ['QUADRUPLE =face:…', '4'],
    [
      '^ (DOUBLE|TRIPLE) #?([1-6]) !X|FOR =.*\\d+',
      (size, face) => `${size === 'DOUBLE' ? 2 : 3} face:${face}`,
    ],
    ['alike:<c> OF|IN|WITH|FOR|COMMA? face:<v>', '$1 face:$2'],
    ['alike:<c> OPEN face:<v> CLOSE', '$1 face:$2'],
    ['PAIR', 'alike:2'],
    ['PAIRS', 'p:pair'],
    // "Double" and "triple" multiply what follows them, once the statement has its subject.
    ['<!(?:alike|p|face|list):…(?:·[^·]+)* DOUBLES', 'p:pair'],
    ['<!(?:alike|p|face|list):…(?:·[^·]+)* TRIPLES', 'p:three_of_a_kind'],
    [
      `<=DOUBLE|DOUBLES|TWICE|TRIPLE|QUADRUPLE|X|OF|OVER|PLUS A? TRIPLE|TRIPLES !${multiplied}`,
      'alike:3',
    ],
    [`<=DOUBLE|DOUBLES|TWICE|TRIPLE|QUADRUPLE TRIPLE =SCORE|VALUE|POINTS`, 'alike:3'],
    [`TRIPLE !${multiplied} =[^·]+`, 'alike:3'],
    ['<=NOT|FOR|A|AND|WITH TRIPLE $', 'alike:3'],
    ['<=^|A|ANY DOUBLE =SIGN|IS|DASH', 'alike:2'],
    [
      'alike:<c> AND|WITH|PLUS|COMMA? A|MORE|ANY|#1|1? alike:<c>',
      (a, b) =>
        +a + +b <= dice &&
        (a === b
          ? several('2', a)
          : `p:${groupName(a)}_and_${b === '2' ? 'a_' : ''}${groupName(b)}`),
    ],
    ['p:three_of_a_kind_and_a_pair|p:pair_and_three_of_a_kind', 'p:full_house'],
    ['alike:<c>', (size) => `p:${groupName(size)}`],
    [
      '(EXACT|ONLY)? <c> X? face:<v>',
      (exact, count, face) =>
        exact && count === '1' ? `p:exactly_one_${face}` : `${exact} p:${ofFace(count, face)}`,
    ],
  ];
}

function runs({ dice, faces }: Context): Regrouping[] {
  const run = (length: string): string => (+length === dice ? 'p:straight' : `p:run_of_${length}`);
  const spelled = (low: string, high: string): string => range(+low, +high).join('_');
  const top = faces.length;
  return [
    ['<!#?\\d+ MANY', ''],
    ['FULL STRAIGHT', 'STRAIGHT'],
    ['SMALL|LARGE? STRAIGHT OF|WITH <c>|dice:<c>', (a, b) => run(a || b)],
    ['<c>|dice:<c> NUMBER? SMALL|LARGE? STRAIGHT', (a, b) => run(a || b)],
    ['<c>|dice:<c> NUMBER? INROW NUMBER|DICE|FACE?', (a, b) => run(a || b)],
    ['SMALL STRAIGHT', `p:{run_of_4|run_of_5|${spelled('1', '5')}} VAGUE`],
    ['LARGE STRAIGHT', `p:{straight|run_of_5|${spelled('2', '6')}} VAGUE`],
    ['STRAIGHT', 'p:straight VAGUE'],
    ['p:run_of_<c>', (length) => `p:run_of_${length} VAGUE`],
    // Beside the word "straight", a dash between two faces is a range.
    ['<=VAGUE(?:·[^·]+)* span:<c>_<c>', (low, high) => `list:${spelled(low, high)}`],
    ['span:<c>_<c> =(?:[^·]+·)*VAGUE', (low, high) => `list:${spelled(low, high)}`],
    [
      'span:<c>_<c> OR span:<c>_<c>',
      (a, b, c, d) => `p:{${spelled(a, b)}_or_${spelled(c, d)}|${a},${b}_or_${c},${d}}`,
    ],
    ['span:<c>_<c>', (low, high) => `p:{${spelled(low, high)}|${low},${high}}`],
    ['list:<v> OR|SLASH list:<v>', 'list:$1_or_$2'],
    ['list:<v> p:<v> VAGUE', 'p:$2 VAGUE list:$1'],
    ['list:<v> OPEN A? p:<v> VAGUE CLOSE', 'p:$2 VAGUE list:$1'],
    [
      'p:<v> VAGUE OPEN|OF|FROM|COMMA|DASH|SIGN? EG? list:<v> CLOSE?',
      (name, list) => {
        const all = list.split('_or_').map((one) =>
          one
            .split('_')
            .map(Number)
            .sort((a, b) => a - b),
        );
        if (!all.every((one) => one.every((face, at) => face === one[0]! + at))) return false;
        const { length } = all[0]!;
        const everyRun = all.length === top - length + 1;
        const stated = /^run_of_(\d+)$/.exec(name)?.[1];
        if (stated) return +stated === length && (everyRun ? `p:${name}` : `p:{${name}|${list}}`);
        return length === dice && everyRun ? 'p:straight' : `p:${list}`;
      },
    ],
    [
      'p:<v> VAGUE OPEN ANY? p:(run_of_\\d+|straight) VAGUE? CLOSE',
      (name, gloss) => /\{|^straight$/.test(name) && `p:${gloss}`,
    ],
    ['VAGUE', ''],
  ];
}

/** The sizes of a pattern's groups, largest first, and its one face if it names one. */
function shapeOf(name: string): string {
  const [, count, face] = /^([a-z]+)_(\d+)s$/.exec(name) ?? [];
  if (face) return `${numberWords.indexOf(count!)} of ${face}`;
  const known: Record<string, string> = {
    full_house: '3 2',
    two_triples: '3 3',
    two_pairs: '2 2',
    three_pairs: '2 2 2',
  };
  const sizes = name
    .split(/_and_(?:a_)?/)
    .map((one) => (one === 'pair' ? 2 : numberWords.indexOf(one.replace('_of_a_kind', ''))));
  return known[name] ?? sizes.sort((a, b) => b - a).join(' ');
}

/** Whether dice given in brackets are just what the pattern says, or an instance of it. */
function illustrates(name: string, list: string, example: boolean): boolean {
  const dice = list.split('_');
  const sizes = [...new Set(dice)].map((face) => dice.filter((die) => die === face).length);
  const shape = sizes.sort((a, b) => b - a).join(' ');
  if (sizes.length === 1 && shapeOf(name) === `${shape} of ${dice[0]}`) return true;
  return shapeOf(name) === shape && (example || sizes.length > 1);
}

function finishing(context: Context, tokens: string): Regrouping[] {
  const { faces, dice, scoring, values } = context;
  const face = `#?(${faces.filter((face) => /^\d+$/.test(face)).join('|') || 'none'})`;
  const alone = !fits(tokens, 'p:…|list:…|face:…');
  const namesTriple = [...values.keys()].some((left) => /^(three|3) |^(\d)\W?\2/.test(left));
  return [
    ['#<c> (\\d) !POINTS|X', (count, die) => faces.includes(die) && `p:${ofFace(count, die)}`],
    [
      '^ <c> X (\\d) =SIGN|DASH|IS',
      (count, die) => {
        // "3 x 1" is no single 3, unless a 3 scores by itself.
        const turned =
          faces.includes(count) && +die <= dice && (die !== '1' || values.has(`${count}s`));
        return turned
          ? `p:{${ofFace(count, die)}|${ofFace(die, count)}}`
          : `p:${ofFace(count, die)}`;
      },
    ],
    [`EXACT|ONLY #1|1|A ${face}`, 'p:exactly_one_$1'],
    ['^ (\\d+) POINTS? EACH', '$1 FOR EACH'],
    [`A|EACH|SINGLE|ANY+ DIE? OF|SHOWN? ${face} !POINTS|X`, 'p:$1s'],
    [`<=ROLL|NOT|FOR|ON ${face} !POINTS|X`, (die) => alone && `p:${die}s`],
    [`^ ${face} =SIGN|DASH|IS|WORTH|SCORE|GET|PASS|PUT|COMMA|\\d+`, (die) => alone && `p:${die}s`],
    ['A|EACH|SINGLE|ANY* face:<v>', 'p:$1s'],
    ['ANY|EACH DIE', 'p:any_die'],
    [
      'p:<v> OPEN (EG)? COMMA|SIGN? list:<v> CLOSE',
      (name, eg, list) => illustrates(name, list, !!eg) && `p:${name}`,
    ],
    // A column of examples in a table.
    ['p:<v> SIGN EG? list:<v> =SIGN', (name, list) => illustrates(name, list, true) && `p:${name}`],
    [
      'p:<v> SIGN <n> POINTS? SIGN EG? list:<v> $',
      (name, n, list) => illustrates(name, list, true) && `p:${name} SIGN ${n}`,
    ],
    ['list:<v> OPEN p:<v> CLOSE', (list, name) => illustrates(name, list, false) && `p:${name}`],
    ['p:two_triples OPEN p:three_of_a_kind X·#?2|TWICE CLOSE', 'p:two_triples'],
    ['p:<v> OPEN A|ANY? p:<v> CLOSE', (name, gloss) => name === gloss && `p:${name}`],
    ['p:<v> OPEN KIND|ANY·(?:NUMBER|FACE|VALUE) CLOSE', 'p:$1'],
    // The line that names its faces counts anyway.
    [
      'OPEN|COMMA? EXCEPT|NOT p:1s|p:three_1s CLOSE?',
      () => namesTriple && fits(tokens, 'p:three_of_a_kind') && '',
    ],
    [
      '^ list:([2-6])_(\\d) =SIGN|DASH|IS',
      (count, die) => `p:{${word(count)}_${die}s|${count},${die}}`,
    ],
    ['list:(\\d+)_(\\d+)', 'p:$1,$2'],
    ['list:<v>', 'p:$1'],
    [`p:straight OPEN USE|WITH|IN? dice:${dice} ALL? CLOSE`, 'p:straight'],
    ['TOTAL|SUM OF|TO <c>', 'p:total_of_$1'],
    ['NOSCORE ROLL? IN|ON|WITH|FROM|OF|OPEN? A? dice:<c> ALL? CLOSE?', 'p:no_score_in_$1_dice'],
    ['dice:<c> ALL? WITH|AND|COMMA|GET* NOSCORE|NOTHING', 'p:no_score_in_$1_dice'],
    ['NOTHING IN|ON|WITH dice:<c> ALL?', 'p:no_score_in_$1_dice'],
    ['NOSCORE|NOTHING IN|ON|OPEN FIRSTROLL CLOSE?', `p:no_score_in_${dice}_dice_on_the_first_roll`],
    [
      'p:<v> IN|WITH|ON|FROM LAST? dice:<c>',
      (name, count) => (+count < dice ? `p:${name}_in_${count}_dice` : `p:${name}`),
    ],
    ['p:<v> ROLL? ON|IN|WITH|OPEN FIRSTROLL CLOSE?', 'p:$1_on_the_first_roll'],
    ['ONEROLL', () => scoring === 'lines' && ''],
    ['<n>', 'n:$1'],
  ];
}

export function findPatterns(tokens: string, context: Context): string {
  const found = regroup(tokens, [...lists(context), ...groups(context), ...runs(context)]);
  return regroup(found, finishing(context, found));
}
