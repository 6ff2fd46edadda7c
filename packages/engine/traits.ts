import { ownLine } from './amount.ts';
import { distinct } from './dice.ts';
import { lowestWins, measure } from './ending.ts';
import { holdsFreely } from './keeping.ts';
import type { Effect, Rules, Scoring } from './rules.ts';
import { scoringLines } from './scoring.ts';

/** What a table or a pad needs to know to lay itself out, without knowing the rules. */
export interface Traits {
  readonly scoring: Scoring['kind'];
  /** Whether totals, tokens, a kitty and rounds won can ever be other than 0. */
  readonly totals: boolean;
  readonly tokens: boolean;
  readonly kitty: boolean;
  readonly roundsWon: boolean;
  /** Which of those decides the game. */
  readonly measure: 'total' | 'tokens' | 'roundsWon';
  readonly lowestWins: boolean;
  /** Whether held dice may be let go again. */
  readonly holdsFreely: boolean;
  readonly meld: boolean;
  readonly farkles: boolean;
  /** The numbers of dice that some `when you farkle with N dice` line cares about. */
  readonly farkleDice: readonly number[];
}

const hasEffect = ({ triggers }: Rules, kind: Effect['kind']): boolean =>
  triggers.some(({ effects }) => effects.some((effect) => effect.kind === kind));

export const hasFarkles = (rules: Rules): boolean =>
  scoringLines(rules).length > 0 || hasEffect(rules, 'farkle');

export const traits = (rules: Rules): Traits => ({
  scoring: rules.scoring.kind,
  totals: rules.scoring.kind !== 'none' || hasEffect(rules, 'gain') || hasEffect(rules, 'lose'),
  tokens: rules.tokens > 0,
  kitty: rules.rounds.ante > 0 || hasEffect(rules, 'feed kitty'),
  roundsWon: !!rules.rounds.winner,
  measure: measure(rules),
  lowestWins: lowestWins(rules),
  holdsFreely: holdsFreely(rules),
  meld: rules.banking.guards.some(({ kind }) => kind === 'meld'),
  farkles: hasFarkles(rules),
  farkleDice: distinct(rules.triggers.flatMap(({ on }) => (on.kind === 'farkle' && on.dice) || [])),
});

/** Whether keeping all the dice is anything to tell of: not with one die, nor where every die scores. */
export const hotDiceAreNews = (rules: Rules): boolean =>
  rules.dice > 1 && !rules.sides.every((face) => ownLine(scoringLines(rules), 1, face));
