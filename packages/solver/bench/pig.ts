// The same games of Pig, move for move, through the public `play` and through boardgame.io's reducer.
import { createRequire } from 'node:module';
import type { Game, State as TheirState } from 'boardgame.io';
import { seededDice } from '../../engine/index.ts';
import { parseRules, play, start, view, type Move } from '../../referee/public.ts';

const GAMES = 200;
const TARGET = 100;
const HOLD_AT = 20;

interface Pig {
  totals: number[];
  turn: number;
  die: number;
}

interface Script {
  readonly moves: readonly { readonly seat: number; readonly move: Move }[];
  readonly totals: readonly number[];
}

function scripts(): Script[] {
  const random = seededDice('pig');
  return Array.from({ length: GAMES }, () => {
    const moves: { seat: number; move: Move }[] = [];
    const totals = [0, 0];
    for (let seat = 0; Math.max(...totals) < TARGET; seat = 1 - seat)
      for (let turn = 0; ;) {
        const die = random(6) + 1;
        moves.push({ seat, move: { type: 'roll', faces: [die] } });
        if (die === 1) break;
        moves.push({ seat, move: { type: 'keep', faces: [die] } });
        turn += die;
        if (turn < HOLD_AT && totals[seat]! + turn < TARGET) continue;
        moves.push({ seat, move: { type: 'bank' } });
        totals[seat]! += turn;
        break;
      }
    return { moves, totals };
  });
}

/** Plays a script, and gives the final totals if the game is then over. */
type Player = (script: Script) => readonly number[] | undefined;

export function ours(): Player {
  const rules = parseRules('based on: pig').rules!;
  return ({ moves }) => {
    let state = start(rules, ['Ann', 'Bob']);
    for (const { move } of moves) {
      const result = play(state, move);
      if (!result.ok) throw new Error(result.reason.message);
      state = result.state;
    }
    const { over, players } = view(state);
    return over ? players.map(({ total }) => total) : undefined;
  };
}

/** At its quickest: in production mode, with no undo history and no random plug-in calls. */
export function theirs(from: string): Player {
  process.env.NODE_ENV = 'production';
  const { CreateGameReducer, InitializeGame } = createRequire(from)('boardgame.io/internal') as {
    CreateGameReducer(options: {
      game: Game<Pig>;
    }): (state: TheirState<Pig>, action: object) => TheirState<Pig>;
    InitializeGame(options: { game: Game<Pig>; numPlayers: number }): TheirState<Pig>;
  };
  const game: Game<Pig> = {
    disableUndo: true,
    setup: () => ({ totals: [0, 0], turn: 0, die: 0 }),
    endIf: ({ G }) => G.totals.some((total) => total >= TARGET),
    moves: {
      roll({ G, events }, die: number) {
        G.die = die;
        if (die > 1) return;
        G.turn = 0;
        events.endTurn();
      },
      keep({ G }) {
        G.turn += G.die;
      },
      bank({ G, ctx, events }) {
        G.totals[+ctx.currentPlayer]! += G.turn;
        G.turn = 0;
        events.endTurn();
      },
    },
  };
  const reduce = CreateGameReducer({ game });
  return ({ moves }) => {
    let state = InitializeGame({ game, numPlayers: 2 });
    for (const { seat, move } of moves) {
      const payload = {
        type: move.type,
        args: 'faces' in move ? move.faces : [],
        playerID: `${seat}`,
      };
      state = reduce(state, { type: 'MAKE_MOVE', payload });
    }
    return state.ctx.gameover ? state.G.totals : undefined;
  };
}

/** Gives what plays all the games once, checks how each ended, and returns the number of moves. */
export function rehearse(player: Player): () => number {
  const all = scripts();
  return () =>
    all.reduce((moves, script) => {
      if (player(script)?.join() !== script.totals.join()) throw new Error('A game went astray.');
      return moves + script.moves.length;
    }, 0);
}
