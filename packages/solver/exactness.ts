// What keeps each solver from being exact. Each passes a verdict on every part of the model, so a
// part that is added does not compile until all have. The first line in the way is the one named.
import { distinct, type Keeping, type State } from '../engine/index.ts';
import { seatsOf } from './bridge/state.ts';
import type { Menus } from './lines/menus.ts';
import { changesTotal, does, type Act, type Model, type Reaction } from './model/index.ts';
import type { Obstacle } from './results.ts';

type Verdict = string | false | undefined;

type Part = Exclude<keyof Model, 'rules' | 'lineOf' | 'sign' | 'sheet'> | 'keeping' | 'scoring';

export const inTheWay = (verdicts: Record<Part, Verdict>): string | undefined =>
  Object.values(verdicts).find(Boolean) || undefined;

/** For dice with too many rolls. */
export const diceObstacle = ({ rules: { sides, rolls = 0 }, lineOf }: Model): Obstacle => ({
  line: lineOf(distinct(sides).length > 6 ? 'faces' : rolls > 10 ? 'rolls' : 'dice'),
  because: 'size',
});

/** The solvers that follow each way of keeping. */
export const KEEPING: Record<Keeping, readonly ('lines' | 'hand' | 'sheet' | 'tokens')[]> = {
  'scoring dice': ['lines'],
  'all scoring dice': ['lines'],
  'at least one die': ['hand'],
  'exactly one die': ['hand'],
  'any dice': ['hand', 'sheet'],
  nothing: ['hand', 'sheet', 'tokens'],
};

/** What it takes to tell that a line fires: the dice of one roll, of the whole turn, or all the totals. */
const SEEN_IN: Record<Reaction['cause'], 'roll' | 'turn' | 'totals'> = {
  roll: 'roll',
  farkle: 'roll',
  'hot dice': 'turn',
  hand: 'turn',
  totals: 'totals',
};

const byOneRoll = ({ cause, counted }: Reaction): boolean => !counted && SEEN_IN[cause] === 'roll';

/** The first line that does something that a solver does not follow. */
const unfollowed = (
  { reactions }: Model,
  followed: (reaction: Reaction) => Record<Act, boolean>,
): Verdict => reactions.find((each) => each.acts.some((act) => !followed(each)[act]))?.line;

/** The line that keeps the best mean of one turn from being exact. */
export function whyNotTurn(model: Model, menus?: Menus): string | undefined {
  const { rules, lineOf } = model;
  const solver = rules.scoring.kind === 'lines' ? 'lines' : 'hand';
  return inTheWay({
    keeping: !KEEPING[rules.keeping].includes(solver) && lineOf('keep'),
    scoring: menus?.negative,
    shortHanded: model.shortHanded && lineOf('dice to roll'),
    reactions: model.reactions.find((each) => does('farkle')(each) && !byOneRoll(each))?.line,
    // Solved as they stand.
    banking: false,
    gamble: false,
    carryOver: false,
    // A turn is taken by itself.
    floor: false,
    rounds: false,
    ending: false,
  });
}

function endingOfDuel({ ending: { by, rounds, target }, sign, banking, lineOf }: Model): Verdict {
  if (by !== 'total' || sign < 0) return lineOf('winner');
  if (rounds !== undefined || !target) return lineOf('rounds');
  if (target.optional) return lineOf('knock');
  if (target.chasers === 'nobody') return false;
  return target.chasers !== 'everyone' || target.exact ? lineOf('last round') : banking.onTotal;
}

/** The line that keeps the chances of two players with scoring lines from being exact. */
export function whyNotDuel(model: Model, menus: Menus): string | undefined {
  const wholeSteps = (loss: number): boolean => loss >= 0 && loss % menus.step === 0;
  const followed = (reaction: Reaction): Record<Act, boolean> => ({
    farkle: byOneRoll(reaction),
    win: byOneRoll(reaction) && reaction.cause !== 'farkle',
    loss: byOneRoll(reaction) && model.floor === 0 && reaction.losses.every(wholeSteps),
    gain: false,
    'hurt rival': false,
    // Tokens have no bearing on the race.
    'give token': true,
    'empty kitty': true,
    ask: true,
  });
  return inTheWay({
    ending: endingOfDuel(model),
    reactions: unfollowed(model, followed) ?? menus.meddling,
    gamble: model.gamble?.line,
    carryOver: model.carryOver,
    rounds: !model.rounds.inOrder && model.lineOf('round starter'),
    keeping: whyNotTurn(model, menus),
    // Looked at with the turn, and with the reactions.
    scoring: false,
    shortHanded: false,
    banking: false,
    floor: false,
  });
}

/** What keeps a position from being one of the duel's own, as a head start or a correction can. */
export function whyNotPosition(model: Model, state: State, step: number): string | undefined {
  const { players, turn } = state;
  if (players.length !== 2) return `players: ${players.length}`;
  const odd = seatsOf(state).some(
    ({ total, onBoard, chased }) =>
      total < 0 ||
      total % step ||
      (model.banking.entry && !onBoard && total) ||
      (!chased && total >= model.ending.target!.points),
  );
  return odd || turn.points % step ? 'adjust' : undefined;
}

export const MOST_TOKEN_PLAYERS = 5;

/** Whether tokens decide the game, and a turn is one roll: the choices, if any, are questions. */
export const isTokenGame = ({ rules, ending, sheet }: Model): boolean =>
  ending.by === 'tokens' && KEEPING[rules.keeping].includes('tokens') && !sheet;

function followedWithTokens({ cause, counted }: Reaction): Record<Act, boolean> {
  const byTheDice = !counted && SEEN_IN[cause] !== 'totals';
  return {
    farkle: byTheDice,
    win: byTheDice,
    'give token': byTheDice,
    'empty kitty': byTheDice,
    ask: false,
    // Totals matter only in a tie.
    gain: true,
    loss: true,
    'hurt rival': true,
  };
}

/** The line that keeps each seat's chance in a token game from being exact. */
export function whyNotTokens(model: Model): string | undefined {
  const { rules, lineOf } = model;
  const { by, rounds, target, sharesTies } = model.ending;
  const hasTotals = rules.scoring.kind !== 'none' || model.reactions.some(changesTotal);
  return inTheWay({
    ending:
      (by !== 'tokens' && lineOf('winner')) ||
      (rounds === 'until called' && lineOf('rounds')) ||
      (target && lineOf('target')) ||
      (!sharesTies && hasTotals && lineOf('tie')),
    keeping: !KEEPING[rules.keeping].includes('tokens') && lineOf('keep'),
    scoring: model.sheet?.boxes[0]!.line,
    reactions: unfollowed(model, followedWithTokens),
    rounds: model.rounds.askOnTies && lineOf('tied round'),
    // The engine itself plays every turn.
    banking: false,
    gamble: false,
    carryOver: false,
    shortHanded: false,
    floor: false,
  });
}
