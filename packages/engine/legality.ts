import { insuredPoints, whyNotCover, whyNotPiggyback } from './banking.ts';
import { mayBeCalled, rollLimit } from './ending.ts';
import { hasNoChoice, holdsFreely, keepsScoringDice, whyNotKeep } from './keeping.ts';
import type { Move } from './move.ts';
import type { Due, Reason } from './reason.ts';
import { whyNotStop, whyNotWrite } from './scoring.ts';
import { whyNotPlayers } from './seats.ts';
import { leaverNamed, seatOf, type State } from './state.ts';
import { hasFarkles } from './traits.ts';
import { diceToRoll, rollsSpent, whyNotRollOn } from './turn.ts';

/** What the game is waiting for. */
export function due({ rules, turn: { phase } }: State): Due {
  if (phase === 'start' || phase === 'bound') return 'roll';
  if (phase === 'rolled') return holdsFreely(rules) ? 'decide' : 'keep';
  return phase === 'kept' ? 'decide' : phase;
}

const notNow = (state: State): Reason => ({ code: 'not-now', due: due(state) });

const unless = (state: State, wanted: Due): Reason | undefined =>
  due(state) === wanted ? undefined : notNow(state);

export const whyNotRoll = (state: State): Reason | undefined =>
  due(state) === 'decide' ? whyNotRollOn(state) : unless(state, 'roll');

function betweenTurns(state: State): Reason | undefined {
  const { phase } = state.turn;
  if (phase === 'knock' || phase === 'tie') return notNow(state);
  return phase === 'start' ? undefined : { code: 'mid-turn' };
}

const whole = (...numbers: (number | undefined)[]): Reason | undefined =>
  numbers.every((number = 0) => Number.isSafeInteger(number)) ? undefined : { code: 'bad-number' };

const seated = (state: State, name: string): Reason | undefined =>
  seatOf(state, name) < 0 ? { code: 'no-such-player', name } : undefined;

function whyNotInsure(state: State): Reason | undefined {
  const { rules, turn } = state;
  if (!rules.banking.insurance) return { code: 'not-in-game', move: 'insure' };
  if (turn.phase !== 'kept' || turn.left) return { code: 'not-hot' };
  return whyNotRollOn(state) ?? whyNotCover(state, insuredPoints(turn.points));
}

function whyNotFarkle(
  state: State,
  { dice, insured }: Move & { type: 'farkle' },
): Reason | undefined {
  const { rules, turn } = state;
  if (!hasFarkles(rules)) return { code: 'not-in-game', move: 'farkle' };
  if (dice !== undefined && (dice < 1 || dice > turn.dice))
    return { code: 'dice-count', needed: turn.dice, given: dice };
  if (insured === undefined) return undefined;
  if (!rules.banking.insurance) return { code: 'not-in-game', move: 'insure' };
  if (insured < 0) return { code: 'bad-number' };
  if (rollLimit(state) < 2) return { code: 'no-rolls-left' };
  return rules.banking.hotDice === 'off' ? { code: 'no-dice-left' } : whyNotCover(state, insured);
}

function whyNotSeats(state: State, { type, name }: Move & { name: string }): Reason | undefined {
  const names = state.players.map((player) => player.name);
  if (type === 'join') return whyNotPlayers(state.rules, [...names, name]);
  if (type === 'leave') return seated(state, name) ?? whyNotPlayers(state.rules, names.slice(1));
  return leaverNamed(state, name)
    ? whyNotPlayers(state.rules, [...names, name])
    : { code: 'not-away', name };
}

/** The faces of a `roll` or `keep` must already be the game's own. */
export function whyNot(state: State, move: Move): Reason | undefined {
  const { rules, turn } = state;
  if (state.winners) return { code: 'game-over' };
  switch (move.type) {
    case 'roll': {
      const [needed, given] = [diceToRoll(state), move.faces.length];
      return (
        whyNotRoll(state) ?? (needed === given ? undefined : { code: 'dice-count', needed, given })
      );
    }
    case 'keep':
      if (hasNoChoice(rules)) return { code: 'not-in-game', move: 'keep' };
      return turn.phase === 'rolled'
        ? whyNotKeep(state, move.faces, rollsSpent(state))
        : notNow(state);
    case 'bank':
    case 'score':
      // Stopping early would let a player who must keep exactly one die stand on several.
      if (due(state) === 'decide' && turn.left && !keepsScoringDice(rules) && !holdsFreely(rules))
        return { code: 'dice-unkept' };
      return unless(state, 'decide') ?? whyNotStop(state, move, !whyNotRollOn(state));
    case 'insure':
      return whyNotInsure(state);
    case 'piggyback':
      return whyNotPiggyback(state);
    case 'knock':
    case 'play on':
      return unless(state, 'knock');
    case 'split':
    case 'ride':
      return unless(state, 'tie');
    case 'take from': {
      const seat = seatOf(state, move.name);
      const has = seat !== state.current && state.players[seat]?.tokens;
      return (
        unless(state, 'rival') ??
        seated(state, move.name) ??
        (has ? undefined : { code: 'no-token', name: move.name })
      );
    }
    case 'end':
      if (!mayBeCalled(rules)) return { code: 'not-in-game', move: 'end' };
      return state.round === 1 || state.roundBegun ? { code: 'mid-round' } : undefined;
    case 'write':
      return betweenTurns(state) ?? whole(move.points ?? NaN) ?? whyNotWrite(state, move);
    case 'farkle':
      return betweenTurns(state) ?? whole(move.dice, move.insured) ?? whyNotFarkle(state, move);
    case 'adjust':
      return betweenTurns(state) ?? whole(move.points) ?? seated(state, move.name);
    case 'join':
    case 'leave':
    case 'rejoin':
      return betweenTurns(state) ?? whyNotSeats(state, move);
    default:
      return { code: 'bad-move' };
  }
}
