// Lines that are sound, but most likely not what was meant. The play script has no use for these.
import {
  distinct,
  evaluate,
  loneGroup,
  matches,
  reads,
  readsGame,
  scoringKeeps,
  sorted,
  worth,
  type Alternative,
  type Dice,
  type Keep,
  type ScoringLine,
} from '../../engine/index.ts';
import {
  allOf,
  diceIn,
  effort,
  facesOf,
  fillings,
  number,
  parse,
  printLeft,
  problem,
  quote,
  runs,
  shapeCount,
  type Checked,
  type Fault,
  type Parsed,
  type Problem,
  type Rules,
} from '../../language/index.ts';
import { neverHolding } from './never-holds.ts';
import { unusedCounters } from './unused.ts';

/** In steps, as `effort` counts them. Past this, the remaining dice go untried. */
const MOST_WORK = 150_000;
const MOST_NAMED = 3;

/** Rolls of this many dice that add up to the total; undefined for each dead end, so that it counts. */
function* addingUp(total: number, size: number, faces: Dice): Generator<Dice | undefined> {
  const worths = faces.map(worth);
  if (total < Math.min(...worths) * size || total > Math.max(...worths) * size)
    return yield undefined;
  if (!size) return yield [];
  for (const [at, face] of faces.entries())
    for (const rest of addingUp(total - worth(face), size - 1, faces.slice(at)))
      yield rest && [face, ...rest];
}

function* diceOf(shape: Alternative, rules: Rules): Generator<Dice | undefined> {
  const faces = facesOf(rules);
  if (shape.kind === 'groups') yield* fillings(shape.groups, faces);
  if (shape.kind === 'run') yield* runs(shape.length, faces, rules.values);
  if (shape.kind === 'total' && !rules.values)
    for (let size = shape.inDice ?? 1; size <= (shape.inDice ?? rules.dice); size++)
      yield* addingUp(shape.total, size, faces);
}

/** Whether each of the dice can be shown by a die of its own, where dice differ. */
function canShow(dice: Dice, { kinds = [], settings }: Rules): boolean {
  const set = settings.cup ?? settings['dice set'];
  if (!set) return true;
  const faces = distinct(dice);
  // Hall's condition: no choice of faces may need more dice than have any of them.
  for (let choice = 1; choice < 2 ** faces.length; choice++) {
    const chosen = faces.filter((_, at) => choice & (1 << at));
    const able = set.filter(({ name }) =>
      kinds.find((kind) => kind.name === name)!.sides.some((side) => chosen.includes(side)),
    );
    if (diceIn(able) < dice.filter((die) => chosen.includes(die)).length) return false;
  }
  return true;
}

/** What has been found out about one line. */
interface Trial {
  readonly line: ScoringLine;
  readonly untried: Generator<readonly [Alternative, Dice | undefined]>;
  readonly outbid: { readonly points: number; readonly keep: Keep }[];
  /** Whether there are dice for which it is what counts, and dice for which it pays anything. */
  counts: boolean;
  pays: boolean;
  /** The first of its dice that another line names, and so counts for instead. */
  named?: { readonly dice: Dice; readonly by: ScoringLine };
  sample?: Dice;
  finished?: boolean;
  /** Whether it has dice of which nothing is sure. */
  unsure?: boolean;
}

/** Tries one line on one set of its dice. Returns the work that this took. */
function tryOn(
  trial: Trial,
  shape: Alternative,
  dice: Dice,
  rules: Rules,
  lines: readonly ScoringLine[],
  varying: readonly ScoringLine[],
): number {
  const { line } = trial;
  const showing = rules.kinds ? 2 ** distinct(dice).length : 0;
  if (!canShow(dice, rules)) return showing;
  const rolled = shape.inDice ?? (shape.kind === 'total' ? dice.length : rules.dice);
  const roll = { dice: sorted(dice), rolled, first: !!shape.firstRoll };
  const names = ({ pattern }: ScoringLine): boolean =>
    matches(pattern, roll).some((match) => match.named && match.dice.length === dice.length);
  // A wild die may pay as another, and a line that names some of the dice displaces those that do not.
  const displaced = varying.some(({ pattern }) =>
    matches(pattern, roll).some((match) => match.named),
  );
  if (displaced || dice.includes(rules.settings.wild!)) {
    trial.unsure = true;
    return showing + shapeCount(varying) + 1;
  }
  const points = evaluate(line.amount, { all: dice, matched: dice, lines });
  trial.sample ??= roll.dice;
  trial.pays ||= points !== 0;

  const namer = !names(line) && lines.find(names);
  if (namer) {
    trial.named ??= { dice: roll.dice, by: namer };
    return showing + shapeCount([...lines, ...varying]);
  }
  // Lines about the whole roll say nothing of a part of it.
  const rivals = lines.map((rival) => ({
    ...rival,
    pattern: rival.pattern.filter(
      ({ kind }) => kind !== 'no score' && (kind !== 'total' || rolled === dice.length),
    ),
  }));
  const keeps = scoringKeeps(rivals, roll);
  const keep = keeps.find((each) => each.dice.length === dice.length);
  if (keep && keep.points > points && keep.parts.every((part) => part.line !== line.line))
    trial.outbid.push({ points, keep });
  else trial.counts = true;
  return showing + shapeCount([...lines, ...varying]) + effort(lines, dice);
}

/** Takes the lines in turn, a set of dice at a time, so that each is tried before the work runs out. */
function tryAll(rules: Rules, all: readonly ScoringLine[]): Trial[] {
  const [lines, varying] = plainAndVarying(all);
  function* untried({ pattern }: ScoringLine): Trial['untried'] {
    for (const shape of pattern) for (const dice of diceOf(shape, rules)) yield [shape, dice];
  }
  const trials = lines.map((line): Trial => ({
    line,
    untried: untried(line),
    outbid: [],
    counts: false,
    pays: false,
    unsure: rules.settings.wild !== undefined,
  }));
  let work = 0;
  for (let open = trials; open.length; open = open.filter(({ finished }) => !finished))
    for (const trial of open) {
      if (work > MOST_WORK) return trials;
      const next = trial.untried.next();
      trial.finished = next.done;
      const [shape, dice] = next.done ? [] : next.value;
      work += dice ? tryOn(trial, shape!, dice, rules, lines, varying) : 1;
    }
  return trials;
}

function whyOdd(trial: Trial): Fault | undefined {
  const { line, outbid, counts, pays, named, sample } = trial;
  const finished = trial.finished && !trial.unsure;
  const name = quote(line.line);
  const nothing = line.amount.kind === 'number' ? !line.amount.value : finished && sample && !pays;
  if (nothing)
    return line.pattern.every(({ inDice }) => inDice)
      ? undefined
      : [
          'pays-nothing',
          `${name} pays nothing, but its dice${sample ? `, such as ${sample.join(' ')},` : ''} still score, and so save a roll from a farkle. To leave it out, write ${quote(`${line.name}: off`)} or remove the line.`,
        ];
  const never = finished && !counts;
  if (!outbid.length)
    return never && named
      ? [
          'outbid',
          `${name} never counts: for ${named.dice.join(' ')}, ${quote(named.by.line)} names the dice and counts instead.`,
        ]
      : undefined;
  const cases = outbid
    .slice(0, MOST_NAMED)
    .map(
      ({ points, keep }) =>
        `${keep.dice.join(' ')} pays ${number(keep.points)} as ${keep.parts.map((part) => part.name).join(' + ')}, not ${number(points)}`,
    );
  const more = outbid.length > MOST_NAMED ? '; and so on' : '';
  return [
    'outbid',
    `${name} ${never ? 'never counts' : 'does not always count'}, because other lines pay more: ${cases.join('; ')}${more}.`,
  ];
}

/** The lines that their own dice decide, with no die wild; and the others, of which nothing is sure. */
function plainAndVarying(lines: readonly ScoringLine[]): [ScoringLine[], ScoringLine[]] {
  const depends = ({ amount, pattern, if: condition }: ScoringLine): boolean =>
    !!(condition ?? pattern[0]!.usingKept) ||
    readsGame(amount) ||
    reads(
      amount,
      'highest die',
      'lowest die',
      'number of',
      'showing',
      'has',
      'sum of',
      'sum of all',
    );
  const anyDepends = lines.some(depends);
  const varies = (line: ScoringLine): boolean =>
    depends(line) || (anyDepends && reads(line.amount, 'alike'));
  const tame = (line: ScoringLine): ScoringLine => ({
    ...line,
    pattern: line.pattern.map((shape) => ({ ...shape, wild: undefined })),
  });
  return [lines.filter((line) => !varies(line)).map(tame), lines.filter(varies)];
}

function oddLines({ rules, statements }: Checked): Problem[] {
  const { scoring, dice } = rules;
  if (scoring.kind !== 'lines') return [];
  const written = new Map(allOf(statements, 'line').map((line) => [printLeft(line, dice), line]));
  // Where a die that pays nothing has a part to play, such a line was meant.
  const zeroIsMeant = rules.cup ?? rules.noFarkles ?? rules.together ?? rules.keepGuards[0];
  return tryAll(rules, scoring.lines).flatMap((trial) => {
    const fault = whyOdd(trial);
    if (!fault || (zeroIsMeant && fault[0] === 'pays-nothing')) return [];
    // An inherited line is outbid through a line of the family's own, which is the one to look at.
    const involved = [
      trial.line,
      ...(trial.outbid[0]?.keep.parts ?? []),
      trial.named?.by ?? trial.line,
    ];
    const blamed = involved.map(({ name }) => written.get(name)!);
    // To list every face's own amount is a plain way to replace an inherited "three of a kind".
    const listed = trial.line.pattern.every(loneGroup) && trial.named && !trial.outbid[0];
    if (listed && blamed[0]!.inherited) return [];
    const { place } = blamed.find(({ inherited }) => !inherited) ?? blamed[0]!;
    return problem(place, fault, 'warning');
  });
}

/** Reads and checks a rule text. It never throws, and gives no rules if any problem is an error. */
export const parseRules = (text: string): Parsed =>
  parse([text], undefined, (checked) =>
    [oddLines, neverHolding, unusedCounters].flatMap((review) => review(checked)),
  );
