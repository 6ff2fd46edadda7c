// With scoring lines most rolls come to much the same, so a handful can stand for them all.
import { drawOf, evaluate, firings, isDiceTerm, linesOf, scopeOf } from '../../engine/index.ts';
import { prompt, sorted, throwDice, within } from '../../engine/index.ts';
import type { Expression, Move, Program, State } from '../../engine/index.ts';
import { remembered } from '../remembered.ts';
import { after } from './hasty.ts';
import { memo } from './memo.ts';
import { answersDice } from './plain.ts';
import { mean, MOST_TRIALS, trialDice } from './trials.ts';

export interface Typical {
  readonly roll: Move;
  /** Of all rolls. */
  readonly share: number;
}

/** Rolls that differ only in their points are split into at most so many groups. */
const GROUPS = 3;

/** Ten dice can offer a thousand keeps a roll. No more rolls are tried after so many. */
const MOST_KEEPS = 5000;

/** All that, besides the dice, decides what a roll pays and which lines it fires. */
const termsRead = remembered((rules: Program): Expression[] => {
  const terms: Expression[] = rules.target?.exact ? [{ kind: 'new total' }] : [];
  const conditions = rules.rules.filter(answersDice).map((rule) => {
    if (rule.tally) terms.push({ kind: 'counter', name: rule.tally });
    return rule.if;
  });
  const guards = rules.keepGuards.map((guard) => guard.kind === 'test' && guard.holds);
  const payments = linesOf(rules.scoring).flatMap((line) => [line.amount, line.if]);
  for (const expression of [...conditions, ...guards, ...payments])
    if (expression)
      within(expression, (part) => {
        const joins = 'left' in part || ['if', 'between', 'number'].includes(part.kind);
        if (!joins && !isDiceTerm(part)) terms.push(part);
      });
  return terms;
});

interface Outcome {
  readonly roll: Move;
  /** Those of its richest keep. */
  readonly points: number;
  /** The same for rolls that differ in nothing but their points. */
  readonly name: string;
  readonly keeps: number;
}

/** Undefined for a roll that does not count. */
function outcome(state: State, roll: Move & { type: 'roll' }): Outcome | undefined {
  const { program, turn } = state;
  const rolled = after(state, roll);
  if (!rolled || rolled.turn.repeat) return undefined;
  const { keeps } = rolled.turn;
  const [first] = rolled.turn.phase === 'rolled' ? prompt(rolled).moves : [];
  const richest = first?.type === 'keep' && after(rolled, first);
  const events = rolled.events.concat(richest ? richest.events : []);
  const kept = events.find((event) => event.type === 'keep');

  const thrown = { dice: roll.faces, rolled: roll.faces.length, first: !turn.rolls };
  const go = { ...turn, rolls: turn.rolls + 1, rolled: thrown.rolled };
  const scope = { ...scopeOf(state), all: roll.faces, go };
  const fired = [
    ...firings(program, 'roll', thrown).filter(
      ({ rule, found }) =>
        !rule.if || rule.tally || evaluate(rule.if, { ...scope, matched: found[0] }),
    ),
    ...(kept ? firings(program, 'keep', { ...thrown, dice: kept.faces }) : []),
  ];
  const fate = events.find(({ type }) => type === 'farkle' || type === 'hot dice');
  const name = `${fate?.type} ${fired.map(({ rule }) => rule.line)}`;
  return { roll, name, points: kept?.points ?? 0, keeps: keeps.length };
}

const find = memo((_, _key: unknown[], state: State, dice: number): Typical[] => {
  const known = new Map<string, Outcome | undefined>();
  const byName: Record<string, Outcome[]> = {};
  let [tried, keeps] = [0, 0];
  for (let trial = 0; trial < MOST_TRIALS && keeps < MOST_KEEPS; trial++) {
    const roll = throwDice(state, trialDice(trial), dice);
    const key = `${sorted(roll.faces)}`;
    if (!known.has(key)) known.set(key, outcome(state, roll));
    const found = known.get(key);
    if (!found) continue;
    (byName[found.name] ??= []).push(found);
    keeps += found.keeps;
    tried++;
  }
  return Object.values(byName)
    .flatMap(byPoints)
    .map((group) => {
      const usual = mean(group.map(({ points }) => points));
      const off = ({ points }: Outcome): number => Math.abs(points - usual);
      const { roll } = group.reduce((best, each) => (off(each) < off(best) ? each : best));
      return { roll, share: group.length / tried };
    });
});

/** From the poorest to the richest, in groups that each span an equal part of the range. */
function byPoints(rolls: Outcome[]): Outcome[][] {
  const points = rolls.map((each) => each.points);
  const least = Math.min(...points);
  const span = Math.max(...points) - least + 1;
  const groups: Outcome[][] = [];
  for (const each of rolls)
    (groups[Math.floor((GROUPS * (each.points - least)) / span)] ??= []).push(each);
  return Object.values(groups);
}

/** Rolls that do not count are left out. The answer is the same wherever it was first asked. */
export function typicalRolls(given: State, dice: number): Typical[] {
  const { program, turn } = given;
  const looseKinds = turn.looseKinds?.toSorted();
  const state = looseKinds ? { ...given, turn: { ...turn, looseKinds } } : given;
  const draw = program.kinds && drawOf(state, dice);
  const usesKept = linesOf(program.scoring).some(({ pattern }) => pattern[0]!.usingKept);
  const held = usesKept && dice < turn.dice ? sorted(turn.held) : '';
  const scope = scopeOf(state);
  const terms = termsRead(program).map((term) => evaluate(term, scope));
  return find(program, [dice, !turn.rolls, terms, draw?.sure, ';', draw?.cup, held], state, dice);
}
