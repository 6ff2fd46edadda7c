import { mover, type Player, type State } from '../../engine/index.ts';
import { countsTotals, pointsSign, tieShare } from '../aims.ts';
import type { Advice } from '../results.ts';

/** How a turn tends to go. */
export interface Form {
  readonly mean: number;
  readonly variance: number;
  /** The best chance that this player's turn has of doing better than `mark` points. */
  overtake(mark: number, rival: Player): number;
  /** Where a race to the target is solved: the chance against one rival, after a turn that ends so. */
  readonly race?: (total: number, melded: boolean, rival: Player) => number;
}

/** What the turn is being played for. */
export interface Outlook {
  readonly unit: Advice['unit'];
  /** Outlooks with the same key are the same. */
  readonly key: string;
  /** Of ending the turn with so many points, or with a hand that does not qualify. More is better. */
  worth(points: number | undefined): number;
}

const rivalsOf = ({ players, current }: State): Player[] =>
  players.filter((_, seat) => seat !== current);

const product = (chances: readonly number[]): number => chances.reduce((all, one) => all * one, 1);

/** Close to the normal distribution, with tails that never quite give up. */
const leadChance = (lead: number, variance: number): number =>
  1 / (1 + Math.exp((-1.7 * lead) / Math.sqrt(variance + 1e-9)));

/** From the chances against each rival alone, as if each had a strength and the strongest won. */
const againstAll = (chances: readonly number[]): number =>
  1 / chances.reduce((all, chance) => all + 1 / chance - 1, 1);

/** The chance of winning on this total, if it is the player's last and some rivals have one turn left. */
export function finishing(
  state: State,
  form: Form,
  total: number,
  chases: (rival: Player) => boolean,
): number {
  const { rules } = state;
  const player = mover(state);
  const stoodLonger = (rival: Player): boolean =>
    total === player.total && player.since <= rival.since;
  return product(
    rivalsOf(state).map((rival) => {
      if (chases(rival)) return 1 - form.overtake(total - rival.total, rival);
      if (total !== rival.total) return +(pointsSign(rules) * (total - rival.total) > 0);
      return tieShare(rules) || +stoodLonger(rival);
    }),
  );
}

export function knocking(state: State, form: Form, total: number): number {
  const { lastRound, exact } = state.rules.ending.target!;
  const open = lastRound !== 'none' && !exact;
  return finishing(
    state,
    form,
    total,
    ({ played }) => open && !(played && lastRound === 'finish the round'),
  );
}

/** The chance of winning a race that goes on after a turn that ends on this total. */
export function racing(state: State, form: Form, total: number, melded: boolean): number {
  const { mean, variance, race } = form;
  const { points } = state.rules.ending.target!;
  const guess = (rival: Player): number => {
    const finish = Math.max(points, total + mean, rival.total + mean);
    const [mine, theirs] = [(finish - total) / mean, (finish - rival.total) / mean];
    return leadChance(theirs - mine - 0.5, ((mine + theirs) * variance) / mean ** 2 + 0.1);
  };
  return againstAll(rivalsOf(state).map((rival) => race?.(total, melded, rival) ?? guess(rival)));
}

/** The chance of winning on the total that the turn ends with; undefined if no end is in sight. */
function byTotal(
  state: State,
  form: Form,
): ((total: number, melded: boolean) => number) | undefined {
  const { rules, round, knocker } = state;
  const { target, rounds } = rules.ending;
  const sign = pointsSign(rules);
  if (knocker !== undefined)
    return (total) => finishing(state, form, total, (rival) => rival.chasing);

  let goingOn: (total: number, melded: boolean) => number;
  if (round === rounds) goingOn = (total) => finishing(state, form, total, ({ played }) => !played);
  else if (typeof rounds === 'number')
    goingOn = (total) =>
      againstAll(
        rivalsOf(state).map((rival) => {
          const lead = total - rival.total - (rival.played ? 0 : form.mean);
          return leadChance(sign * lead, (2 * (rounds - round) + +!rival.played) * form.variance);
        }),
      );
  else if (target && sign > 0 && (form.race || form.mean > 0))
    goingOn = (total, melded) => racing(state, form, total, melded);
  else return undefined;

  return (total, melded) => {
    if (!target || total < target.points) return goingOn(total, melded);
    const knock = knocking(state, form, total);
    return target.knock === 'optional' ? Math.max(knock, goingOn(total, melded)) : knock;
  };
}

/** A round that nobody wins is counted as shared by all. */
function forTheRound(state: State, form: Form): Outlook {
  const sign = pointsSign(state.rules);
  const rivals = rivalsOf(state);
  const later = rivals.filter(({ played }) => !played);
  const toBeat = Math.max(
    ...rivals.map(({ roundScore }) => sign * (roundScore ?? -sign * Infinity)),
  );
  return {
    unit: 'round',
    key: `${toBeat} ${later.map(({ melded }) => melded).join()} ${rivals.length}`,
    worth(points = -sign * Infinity) {
      if (sign * points < toBeat) return 0;
      const standing = product(later.map((rival) => 1 - form.overtake(points, rival)));
      return sign * points > toBeat ? standing : standing / state.players.length;
    },
  };
}

export function forPoints(state: State): Outlook {
  const sign = pointsSign(state.rules);
  return { unit: 'turn', key: '', worth: (points = 0) => sign * points };
}

export function outlookOf(state: State, form: Form): Outlook {
  const { rules, players, round, knocker } = state;
  const { total, melded } = mover(state);
  const { target } = rules.ending;
  if (players.length < 2) return forPoints(state);
  if (!countsTotals(rules))
    return rules.rounds.winner ? forTheRound(state, form) : forPoints(state);
  const chance = byTotal(state, form);
  if (!chance) return forPoints(state);
  const standings = players.map((p) => [p.total, p.melded, p.played, p.chasing, p.since]);
  return {
    unit: 'win',
    key: [state.current, round, knocker !== undefined, ...standings].join(),
    worth(points = 0) {
      const gained = target?.exact && total + points > target.points ? 0 : points;
      return chance(
        rules.negativeTotals ? total + gained : Math.max(0, total + gained),
        melded || gained > 0,
      );
    },
  };
}
