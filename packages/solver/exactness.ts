// The lists of what is solved exactly. Each is a Record over a union of the engine's, so a variant
// added there does not compile until it is put on one side or the other here.
import type {
  Banking,
  Effect,
  Ending,
  Guard,
  Keeping,
  Occasion,
  Rounds,
  Rules,
  State,
  Target,
  Trigger,
} from '../engine/index.ts';
import { distinct } from '../engine/index.ts';
import { causes, changesTotal } from './aims.ts';
import { guardsTotal } from './lines/guards.ts';
import type { Menus } from './lines/menus.ts';
import type { Obstacle } from './results.ts';

type Verdict = string | false | undefined;

/** The parts of the rules that every solver takes as they are, or that have no bearing on play. */
type Given =
  | 'name'
  | 'lines'
  | 'notes'
  | 'examples'
  | 'farkleWord'
  | 'players'
  | 'dice'
  | 'sides'
  | 'rolls'
  | 'tokens';

const firstOf = <Part extends string>(verdicts: Record<Part, Verdict>): string | undefined =>
  Object.values<Verdict>(verdicts).find(Boolean) || undefined;

const inTheWay = firstOf<Exclude<keyof Rules, Given>>;

export const lineOf = ({ lines }: Rules, setting: string): string =>
  lines.find((line) => line.startsWith(`${setting}:`)) ?? setting;

/** For dice with too many rolls. */
export const diceObstacle = (rules: Rules): Obstacle => ({
  line: lineOf(
    rules,
    distinct(rules.sides).length > 6 ? 'faces' : (rules.rolls ?? 0) > 10 ? 'rolls' : 'dice',
  ),
  because: 'size',
});

/** The scoring under which each way of keeping is solved. */
const KEEPING: Record<Keeping, 'lines' | 'hand'> = {
  'scoring dice': 'lines',
  'all scoring dice': 'lines',
  'at least one die': 'hand',
  'exactly one die': 'hand',
  'any dice': 'hand',
  nothing: 'hand',
};

const GUARDS: Record<Guard['kind'], boolean> = {
  meld: true,
  minimum: true,
  condition: true,
  ahead: true,
};
const HOT_DICE: Record<Banking['hotDice'], boolean> = { optional: true, forced: true, off: true };

/** Whether an occasion follows from the dice of one roll alone. */
const OF_A_ROLL: Record<Occasion['kind'], boolean> = {
  each: true,
  roll: true,
  farkle: true,
  finish: false,
  'hot dice': false,
  'fail to qualify': false,
  land: false,
};

/** What each effect acts on. */
const EFFECTS: Record<Effect['kind'], 'turn' | 'game' | 'loss' | 'totals' | 'tokens' | 'choice'> = {
  farkle: 'turn',
  win: 'game',
  lose: 'loss',
  'lose all': 'loss',
  gain: 'totals',
  'send back': 'totals',
  'pass left': 'tokens',
  'pass right': 'tokens',
  'feed kitty': 'tokens',
  'take kitty': 'tokens',
  'take token': 'choice',
};

const counts = ({ inARow, fromTime }: Trigger): boolean => !!(inARow ?? fromTime);

const guardsIn = (rules: Rules): Verdict =>
  rules.banking.guards.find(({ kind }) => !GUARDS[kind])?.line ??
  (!HOT_DICE[rules.banking.hotDice] && lineOf(rules, 'hot dice'));

/** The line that keeps the best mean of one turn from being exact. */
export const whyNotTurn = (rules: Rules, menus?: Menus): string | undefined =>
  inTheWay({
    keeping:
      (KEEPING[rules.keeping] === 'lines') !== (rules.scoring.kind === 'lines') &&
      lineOf(rules, 'keep'),
    scoring: menus?.negative,
    onePerToken: rules.onePerToken && lineOf(rules, 'dice to roll'),
    banking: guardsIn(rules),
    triggers: rules.triggers.find(
      (trigger) => causes(trigger, 'farkle') && (counts(trigger) || !OF_A_ROLL[trigger.on.kind]),
    )?.line,
    // A turn is taken by itself.
    negativeTotals: false,
    rounds: false,
    ending: false,
  });

const LAST_ROUNDS: Record<Target['lastRound'], boolean> = {
  none: true,
  'one turn each': true,
  'roll until ahead': true,
  'one roll each': true,
  'finish the round': false,
  'until the lead holds': false,
};
const KNOCKS: Record<Target['knock'], boolean> = { automatic: true, optional: false };
const PIGGYBACKS: Record<Banking['piggyback'], boolean> = {
  off: true,
  on: false,
  'once melded': false,
};
const STARTERS: Record<Rounds['starter'], boolean> = {
  'first seat': true,
  'next player': false,
  'last winner': false,
};

/** Which solver, if any, each way of winning is for. */
const WINNERS: Record<Ending['winner'], 'duel' | 'tokens' | undefined> = {
  'highest total': 'duel',
  'lowest total': undefined,
  'most rounds won': undefined,
  'most tokens': 'tokens',
  'last player with tokens': 'tokens',
  'holder of the last token': 'tokens',
};

function fitsDuel(rules: Rules, trigger: Trigger, step: number): boolean {
  const plainLoss = (effect: Effect): boolean =>
    !rules.negativeTotals &&
    (effect.kind !== 'lose' ||
      (effect.amount.kind === 'number' &&
        effect.amount.value >= 0 &&
        effect.amount.value % step === 0));
  return trigger.effects.every((effect) => {
    const acts = EFFECTS[effect.kind];
    if (acts === 'tokens' || acts === 'choice') return true;
    if (acts === 'totals' || counts(trigger) || !OF_A_ROLL[trigger.on.kind]) return false;
    return acts === 'loss' ? plainLoss(effect) : acts === 'turn' || trigger.on.kind !== 'farkle';
  });
}

function endingOfDuel(rules: Rules): Verdict {
  const { winner, rounds, target } = rules.ending;
  if (WINNERS[winner] !== 'duel') return lineOf(rules, 'winner');
  if (rounds !== undefined || !target) return lineOf(rules, 'rounds');
  const { knock, lastRound, exact } = target;
  if (!KNOCKS[knock]) return `knock: ${knock}`;
  if (lastRound === 'none') return false;
  return !LAST_ROUNDS[lastRound] || exact ? `last round: ${lastRound}` : guardsTotal(rules);
}

/** The line that keeps the chances of two players with scoring lines from being exact. */
export const whyNotDuel = (rules: Rules, menus: Menus): string | undefined =>
  inTheWay({
    ending: endingOfDuel(rules),
    triggers:
      rules.triggers.find((trigger) => !fitsDuel(rules, trigger, menus.step))?.line ??
      menus.meddling,
    banking:
      (rules.banking.insurance && 'insurance: on') ||
      (!PIGGYBACKS[rules.banking.piggyback] && lineOf(rules, 'piggyback')),
    rounds: !STARTERS[rules.rounds.starter] && lineOf(rules, 'round starter'),
    keeping: whyNotTurn(rules, menus),
    // Looked at with the turn, and with the triggers.
    scoring: false,
    onePerToken: false,
    negativeTotals: false,
  });

/** What keeps a position from being one of the duel's own, as a head start or a correction can. */
export function whyNotPosition(state: State, step: number): string | undefined {
  const { rules, players, knocker, turn } = state;
  if (players.length !== 2) return `players: ${players.length}`;
  const needsMeld = rules.banking.guards.some(({ kind }) => kind === 'meld');
  const odd = players.some(
    ({ name, total, melded }) =>
      total < 0 ||
      total % step ||
      (needsMeld && !melded && total) ||
      (name !== knocker && total >= rules.ending.target!.points),
  );
  return odd || turn.points % step ? 'adjust' : undefined;
}

export const MOST_TOKEN_PLAYERS = 5;

/** Whether tokens decide the game, and a turn is one roll: the choices, if any, are questions. */
export const isTokenGame = (rules: Rules): boolean =>
  WINNERS[rules.ending.winner] === 'tokens' &&
  rules.keeping === 'nothing' &&
  rules.scoring.kind !== 'sheet';

/** The line that keeps each seat's chance in a token game from being exact. */
export function whyNotTokens(rules: Rules): string | undefined {
  const { winner, rounds, target, tie } = rules.ending;
  const moves = ({ effects }: Trigger): boolean =>
    effects.some(({ kind }) => EFFECTS[kind] !== 'loss' && EFFECTS[kind] !== 'totals');
  return inTheWay({
    ending:
      (WINNERS[winner] !== 'tokens' && lineOf(rules, 'winner')) ||
      (rounds === 'until called' && lineOf(rules, 'rounds')) ||
      (target && lineOf(rules, 'target')) ||
      (tie !== 'shared' &&
        (rules.scoring.kind !== 'none' || rules.triggers.some(changesTotal)) &&
        lineOf(rules, 'tie')),
    keeping: rules.keeping !== 'nothing' && lineOf(rules, 'keep'),
    scoring: rules.scoring.kind === 'sheet' && rules.scoring.boxes[0]!.line,
    triggers: rules.triggers.find(
      (trigger) =>
        trigger.effects.some(({ kind }) => EFFECTS[kind] === 'choice') ||
        (moves(trigger) && (counts(trigger) || trigger.on.kind === 'land')),
    )?.line,
    rounds: rules.rounds.tied === 'split or ride' && lineOf(rules, 'tied round'),
    // The engine itself plays every turn.
    banking: false,
    onePerToken: false,
    negativeTotals: false,
  });
}
