// Whatever needs no move happens at once.
import { carryOut } from './effects.ts';
import { finish } from './ending.ts';
import { valueOf } from './evaluate.ts';
import { fireAt, fireOutside } from './firing.ts';
import { closeRound, nextRound, rank, seatsMarked } from './rounds.ts';
import { forfeit } from './settling.ts';
import { takeStage } from './stages.ts';
import { schedule, seatsIn, tell, turnTo, update } from './state.ts';
import type { Exit, Game, Step } from './state.ts';
import { advanceTogether } from './together.ts';
import { KITTY, moveTokens } from './tokens.ts';
import { passTurn } from './turns.ts';

const TURN_OVER = [{ kind: 'turn over' }] as const;
const MOVE_ON = [{ kind: 'move on' }] as const;

function goOut(game: Game, exits: readonly Exit[]): void {
  const gone: number[] = [];
  for (const { seat, safe, line } of exits) {
    if (game.players[seat]!.out) continue;
    gone.push(seat);
    if (game.program.together) turnTo(game, seat);
    const { turn } = game;
    if (seat === game.current && !turn.done && turn.scored === undefined) forfeit(game, 'out');
    update(game, { out: safe ? 'safe' : 'out' }, seat);
    tell(game, { type: 'out', safe, line }, seat);
    moveTokens(game, seat, KITTY, Infinity, line);
  }
  const left = seatsIn(game).length;
  if (left < 2) finish(game, left ? undefined : gone.sort((a, b) => a - b));
}

function take(game: Game, step: Step): void {
  const { together, ending } = game.program;
  switch (step.kind) {
    case 'deed':
      return carryOut(game, step);
    case 'go out':
      return goOut(game, step.exits);
    case 'turn over':
      schedule(game, MOVE_ON);
      return schedule(game, fireAt(game, 'turn over', together ? seatsIn(game) : undefined));
    case 'move on':
      return valueOf(game, ending.afterTurn) ? finish(game) : passTurn(game, game.current + 1);
    case 'pass turn':
      return passTurn(game, step.from);
    case 'close round':
      return closeRound(game);
    case 'win round':
      return schedule(game, fireOutside(game, step.kind, seatsMarked(game, 'won')));
    case 'lose round':
      return schedule(game, fireOutside(game, step.kind, seatsMarked(game, 'lost')));
    case 'next round':
      return nextRound(game);
    case 'rank':
      return rank(game, step.among);
    case 'over': {
      const { line } = step;
      return tell(game, { type: 'over', winners: game.winners!, ...(line && { line }) });
    }
  }
}

/** False once the game needs a move. */
function advance(game: Game): boolean {
  if (game.program.together) return advanceTogether(game);
  const { next, done } = game.turn;
  const due = next ? takeStage(game) : done && TURN_OVER;
  if (due) schedule(game, due);
  return !!next || done;
}

/** Takes the waiting steps and stages until the game needs a move. */
export function runSteps(game: Game): void {
  const { atOnce } = game.program.ending;
  for (;;) {
    if (atOnce && !game.winners && valueOf(game, atOnce)) finish(game);
    if (game.asking) return;
    const step = game.steps[0];
    if (step) {
      game.steps = game.steps.slice(1);
      take(game, step);
    } else if (game.winners || !advance(game)) return;
  }
}
