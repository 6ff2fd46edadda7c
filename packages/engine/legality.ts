import { actionNamed, whyNotAct } from './actions.ts';
import { rivalsWithTokens } from './effects.ts';
import { rollsSpent, whyNotRollOn } from './guards.ts';
import { hasNoChoice, holdsFreely, whyNotKeep } from './keeping.ts';
import { questionOf, type Move } from './move.ts';
import { BEFORE_FARKLE, isAction } from './projection.ts';
import type { Due, Reason } from './reason.ts';
import { whyNotPlayers } from './seats.ts';
import { leaverNamed, mover, seatOf, type State } from './state.ts';
import { whyNotStop } from './stopping.ts';
import { diceToRoll } from './turn.ts';
import { whyNotFarkle, whyNotWrite } from './written.ts';

/** What the game is waiting for. */
export function due({ program, asking, turn: { phase } }: State): Due {
  if (asking) return asking.question;
  if (phase === 'rolled') return holdsFreely(program) ? 'decide' : 'keep';
  return phase === 'kept' ? 'decide' : 'roll';
}

const notNow = (state: State): Reason => ({ code: 'not-now', due: due(state) });

const unless = (state: State, wanted: Due): Reason | undefined =>
  due(state) === wanted ? undefined : notNow(state);

export const whyNotRoll = (state: State): Reason | undefined =>
  due(state) === 'decide' ? whyNotRollOn(state) : unless(state, 'roll');

function betweenTurns(state: State): Reason | undefined {
  if (state.turn.phase === 'start') return undefined;
  return mover(state).played ? notNow(state) : { code: 'mid-turn' };
}

const whole = (...numbers: (number | undefined)[]): Reason | undefined =>
  numbers.every((number = 0) => Number.isSafeInteger(number)) ? undefined : { code: 'bad-number' };

const seated = (state: State, name: string): Reason | undefined =>
  seatOf(state, name) < 0 ? { code: 'no-such-player', name } : undefined;

function whyNotSeats(state: State, { type, name }: Move & { name: string }): Reason | undefined {
  const { program } = state;
  const names = state.players.map((player) => player.name);
  if (type === 'leave') return seated(state, name) ?? whyNotPlayers(program, names.slice(1));
  return type === 'join' || leaverNamed(state, name)
    ? whyNotPlayers(program, [...names, name])
    : { code: 'not-away', name };
}

/** The faces of a `roll` or `keep` must already be the game's own. */
export function whyNot(state: State, move: Move): Reason | undefined {
  const { program, turn } = state;
  if (state.winners) return { code: 'game-over' };
  if (isAction(move)) {
    const action = actionNamed(program, move.type);
    if (action) return whyNotAct(state, action, notNow(state));
    return questionOf(move) ? notNow(state) : { code: 'not-in-game', move: move.type };
  }
  switch (move.type) {
    case 'roll': {
      const [needed, given] = [diceToRoll(state), move.faces.length];
      return (
        whyNotRoll(state) ?? (needed === given ? undefined : { code: 'dice-count', needed, given })
      );
    }
    case 'keep':
      if (hasNoChoice(program)) return { code: 'not-in-game', move: 'keep' };
      return turn.phase === 'rolled'
        ? whyNotKeep(state, move.faces, rollsSpent(state))
        : notNow(state);
    case 'bank':
    case 'score':
      return unless(state, 'decide') ?? whyNotStop(state, move);
    case 'take from': {
      const has = rivalsWithTokens(state).includes(seatOf(state, move.name));
      return (
        unless(state, 'rival') ??
        seated(state, move.name) ??
        (has ? undefined : { code: 'no-token', name: move.name })
      );
    }
    case 'end':
      if (!program.ending.whenCalled) return { code: 'not-in-game', move: 'end' };
      return state.round === 1 || state.roundBegun ? { code: 'mid-round' } : undefined;
    case 'write':
      return betweenTurns(state) ?? whole(move.points ?? NaN) ?? whyNotWrite(state, move);
    case 'farkle':
      return (
        betweenTurns(state) ??
        whole(move.dice, BEFORE_FARKLE.points(move)) ??
        whyNotFarkle(state, move)
      );
    case 'adjust':
      return betweenTurns(state) ?? whole(move.points) ?? seated(state, move.name);
    case 'join':
    case 'leave':
    case 'rejoin':
      return betweenTurns(state) ?? whyNotSeats(state, move);
  }
}
