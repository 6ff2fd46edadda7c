import { actionNamed, whyNotAct } from './actions.ts';
import { askedOf, pickable } from './asking.ts';
import { buttonNamed, whyNotChoose } from './buttons.ts';
import { numberSaid } from './effects.ts';
import { diceToRoll, rollsSpent, whyNotRollOn, whyNotThese } from './guards.ts';
import { hasKeepMove, holdsFreely, whyNotKeep } from './keeping.ts';
import { questionOf, type Move, type MoveOf } from './move.ts';
import { BEFORE_FARKLE, isAction } from './projection.ts';
import type { Due, Reason } from './reason.ts';
import { whyNotPlayers } from './seats.ts';
import { counterCalled, meansTokens } from './spelling.ts';
import { leaverNamed, mover, seatOf, type State } from './state.ts';
import { whyNotStop } from './stopping.ts';
import { whyNotShut } from './tiles.ts';
import { whyNotFarkle, whyNotWrite } from './written.ts';

/** What the game is waiting for. */
export function due({ program, asking, turn: { phase } }: State): Due {
  if (asking) return asking.question;
  if (phase === 'rolled') return holdsFreely(program) ? 'decide' : program.tiles ? 'shut' : 'keep';
  return phase === 'kept' ? 'decide' : 'roll';
}

const notNow = (state: State): Reason => ({ code: 'not-now', due: due(state) });

const notInGame = ({ type }: Move): Reason => ({ code: 'not-in-game', move: type });

const unless = (state: State, wanted: Due): Reason | undefined =>
  due(state) === wanted ? undefined : notNow(state);

export function whyNotRoll(state: State): Reason | undefined {
  if (due(state) !== 'decide' || state.program.together) return unless(state, 'roll');
  // To roll with no keep is to hold none.
  return (
    whyNotRollOn(state) ?? (state.turn.phase === 'rolled' ? whyNotThese(state, []) : undefined)
  );
}

/** How few dice the player may choose to roll; undefined where they have no choice. */
export const fewestToRoll = ({ turn }: State): number | undefined =>
  turn.fewest < turn.dice ? turn.fewest : undefined;

function whyNotSoMany(state: State, given: number): Reason | undefined {
  const [needed, fewest] = [diceToRoll(state), fewestToRoll(state)];
  if (given <= needed && given >= (fewest ?? needed)) return undefined;
  return { code: 'dice-count', needed, given, ...(fewest && { fewest }) };
}

function beforeGo(state: State): Reason | undefined {
  if (state.turn.phase === 'start') return undefined;
  const waits = mover(state).played || state.asking?.phase === 'start';
  return waits ? notNow(state) : { code: 'mid-turn' };
}

export const isBetweenTurns = ({ turn }: State): boolean =>
  turn.phase === 'start' && turn.goes === 1;

const betweenTurns = (state: State): Reason | undefined =>
  isBetweenTurns(state) ? undefined : (beforeGo(state) ?? { code: 'mid-turn' });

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

function whyNotAdjust(
  state: State,
  { name, counter, points }: MoveOf<'adjust'>,
): Reason | undefined {
  const { program } = state;
  if (counter === undefined)
    return points !== undefined && counterCalled(program, name)?.shared
      ? undefined
      : seated(state, name);
  const own = counterCalled(program, counter);
  const known = own ? !own.shared : meansTokens(program, counter);
  return seated(state, name) ?? (known ? undefined : { code: 'no-such-counter', name: counter });
}

function whyNotPick(state: State, name: string): Reason | undefined {
  const seat = seatOf(state, name);
  if (pickable(state, state.asking!.deed!).includes(seat)) return undefined;
  const { effect } = state.asking!.deed!;
  const noToken = effect.kind === 'move tokens' && effect.from === 'a rival';
  return seated(state, name) ?? { code: noToken ? 'no-token' : 'not-a-rival', name };
}

function whyNotSay(state: State, said: number | string): Reason | undefined {
  const asked = askedOf(state)!;
  const value = numberSaid(state, said);
  const fits = Number.isInteger(value) && value >= asked.from && value <= asked.to;
  return fits ? undefined : { code: 'not-an-answer', ...asked };
}

/** The faces of a `roll` or `keep` must already be the game's own. Their kinds are left to `play`. */
export function whyNot(state: State, move: Move): Reason | undefined {
  const { program, turn } = state;
  if (state.winners) return { code: 'game-over' };
  if (isAction(move)) {
    const action = actionNamed(program, move.type);
    if (action) return whyNotAct(state, action, notNow(state));
    return questionOf(move) ? notNow(state) : notInGame(move);
  }
  switch (move.type) {
    case 'roll':
      return whyNotRoll(state) ?? whyNotSoMany(state, move.faces.length);
    case 'keep':
      if (!hasKeepMove(program)) return notInGame(move);
      return turn.phase === 'rolled'
        ? whyNotKeep(state, move.faces, rollsSpent(state))
        : notNow(state);
    case 'shut':
      if (!program.tiles) return notInGame(move);
      return unless(state, 'shut') ?? whyNotShut(state, move.tiles);
    case 'stay':
      return program.together ? (unless(state, 'decide') ?? whyNotRollOn(state)) : notInGame(move);
    case 'choose': {
      const button = buttonNamed(program, move.button);
      if (!button) return { code: 'no-such-button', name: move.button };
      const free = due(state) === 'decide' || (due(state) === 'roll' && !turn.repeat);
      return free ? whyNotChoose(state, button) : notNow(state);
    }
    case 'bank':
    case 'score':
      return unless(state, 'decide') ?? whyNotStop(state, move);
    case 'take from':
    case 'pick':
      return unless(state, 'rival') ?? whyNotPick(state, move.name);
    case 'say':
      return unless(state, 'say') ?? whyNotSay(state, move.value);
    case 'end': {
      if (!program.ending.whenCalled) return notInGame(move);
      const unfinished = state.roundBegun || state.playOff || state.overtime;
      return state.round === 1 || unfinished ? { code: 'mid-round' } : undefined;
    }
    case 'write':
      if (program.together) return notInGame(move);
      return beforeGo(state) ?? whole(move.points ?? NaN) ?? whyNotWrite(state, move);
    case 'farkle':
      if (program.together) return notInGame(move);
      return (
        beforeGo(state) ?? whole(move.dice, BEFORE_FARKLE.points(move)) ?? whyNotFarkle(state, move)
      );
    case 'adjust':
      return betweenTurns(state) ?? whole(move.points) ?? whyNotAdjust(state, move);
    case 'join':
    case 'leave':
    case 'rejoin':
      return betweenTurns(state) ?? whyNotSeats(state, move);
  }
}
