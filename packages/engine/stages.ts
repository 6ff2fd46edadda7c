// What happens to a go with no move. Each stage says which comes next, and gives what its event makes due.
import { resetCounters } from './counters.ts';
import { happen } from './effects.ts';
import { valueOf } from './evaluate.ts';
import { fire, firings, plainFirings, rulesOn, type Firing } from './firing.ts';
import { keep, standOnRoll } from './go.ts';
import { stakeOf, whyNotBank, whyNotRollOn } from './guards.ts';
import { hasNoChoice, holdsFreely, keepablePile, keepsNow, keepsScoringDice } from './keeping.ts';
import type { Rule } from './program.ts';
import { keepsVary } from './reading.ts';
import { qualifiersOf } from './scoring.ts';
import { forfeit, spoil } from './settling.ts';
import { sheetIsFull } from './sheet.ts';
import { handOf, mark, mover, seatsWhere, tell, update, type Deed, type Game } from './state.ts';
import { stop } from './stopping.ts';
import { shuts } from './tiles.ts';
import { MOST_EXTRAS, newGo, type Stage } from './turn-state.ts';
import { handOutDice, passOverGo } from './turns.ts';

type Due = Deed[] | undefined | void;

/** An event whose lines have no pattern. `test` picks out those that it is for. */
function plainly(game: Game, event: Rule['on']['kind'], test?: (on: Rule['on']) => boolean): Due {
  if (!rulesOn(game.program, event)[0]) return;
  return fire(
    game,
    plainFirings(game.program, event).filter(({ rule }) => test?.(rule.on) ?? true),
  );
}

function startGo(game: Game): void {
  const { program, turn } = game;
  turn.tiles = program.tiles ?? turn.tiles;
  const rolls = valueOf(game, program.rolls);
  turn.mostRolls =
    valueOf(game, program.fewerRolls) || (rolls === undefined ? 0 : Math.max(1, rolls));
  handOutDice(game, 0);
  if (turn.dice) return;
  if (turn.goes > 1) turn.next = 'turn ends';
  else passOverGo(game);
}

const voids = ({ rule }: Firing): boolean => rule.effects.some(({ kind }) => kind === 'reroll');

function onRoll(game: Game): Due {
  const { turn } = game;
  turn.next = 'look';
  if (!turn.fired[0]) return;
  const dice = { all: turn.loose };
  const voiding =
    turn.extras < MOST_EXTRAS && turn.fired.some(voids)
      ? fire(game, turn.fired.filter(voids), dice)
      : [];
  return voiding.some(({ effect }) => effect.kind === 'reroll')
    ? voiding
    : fire(game, turn.fired, dice);
}

/** Sees what there is to keep, or to shut. */
function look(game: Game): void {
  const { program, turn } = game;
  if (hasNoChoice(program)) return program.tiles && shuts(game)[0] ? undefined : standOnRoll(game);
  if (!keepsScoringDice(program)) return;
  if (keepsVary(program)) turn.keeps = keepsNow(game);
  if (turn.keeps[0]) return program.together ? keep(game, keepablePile(game)) : undefined;
  if (program.noFarkles) turn.phase = 'kept';
  turn.next = program.noFarkles ? 'decide' : 'spoil';
}

function onKeep(game: Game): Due {
  const { program, turn } = game;
  const { justKept: dice, rolled, rolls } = turn;
  turn.next = 'hot dice';
  if (!dice.length || !rulesOn(program, 'keep')[0]) return;
  return fire(game, firings(program, 'keep', { dice, rolled, first: rolls === 1 }), { all: dice });
}

function onHotDice(game: Game): Due {
  const { program, turn } = game;
  turn.next = 'decide';
  if (turn.left || !keepsScoringDice(program) || program.cup) return;
  if (!program.together) tell(game, { type: 'hot dice' });
  if (!rulesOn(program, 'hot dice')[0]) return;
  return fire(game, plainFirings(program, 'hot dice'), { all: turn.justKept });
}

function decide(game: Game): void {
  const { program, turn } = game;
  if (!keepsScoringDice(program)) return turn.left || holdsFreely(program) ? undefined : stop(game);
  if (whyNotRollOn(game) && whyNotBank(game, stakeOf(game, false))) forfeit(game, 'stuck');
}

function onLanding(game: Game, next: Stage): Due {
  const { program, turn } = game;
  turn.next = next;
  if (!turn.scored || !rulesOn(program, 'land')[0]) return;
  const { total } = mover(game);
  const rivals = seatsWhere(
    game,
    (player, seat) => seat !== game.current && !player.out && player.total === total,
  );
  if (rivals.length) return fire(game, plainFirings(program, 'land'), undefined, rivals);
}

function onFinish(game: Game): Due {
  const { program, turn } = game;
  turn.next = 'score';
  if (!rulesOn(program, 'finish')[0]) return;
  const fired = firings(program, 'finish', handOf(game));
  return fire(
    game,
    fired.filter(({ rule }) => rule.on.kind === 'finish' || turn.unqualified),
  );
}

function onScore(game: Game): Due {
  const { box } = game.turn;
  game.turn.next = 'go over';
  return plainly(game, 'score', (on) => !('box' in on) || on.box === box);
}

function onFarkle(game: Game): Due {
  const { program, turn } = game;
  const fired = plainFirings(program, 'farkle').filter(
    ({ rule: { on } }) => !('dice' in on) || on.dice === turn.rolled,
  );
  const all = (turn.rolled && game.thrown?.faces) || [];
  const deeds = fired[0] && fire(game, fired, { all });
  if (!turn.rescued) turn.scored = 0;
  turn.next = 'go over';
  return deeds;
}

function goOver(game: Game): void {
  const { turn, current } = game;
  happen(game, 'go over');
  const { againLine: line } = turn;
  if (!line || turn.extras >= MOST_EXTRAS || mover(game).out || sheetIsFull(game, current)) {
    turn.next = 'turn ends';
    return;
  }
  resetCounters(game, 'go', current);
  game.turn = newGo('go starts', turn);
  tell(game, { type: 'go again', line });
}

function turnOver(game: Game): void {
  const { turn, round, program } = game;
  const { total, roundScore: score } = mover(game);
  // A turn that banked nothing cannot win a round for which hands must qualify.
  const roundScore = score ?? (qualifiersOf(program.scoring).length ? undefined : 0);
  update(game, { played: true, roundScore });
  if (program.rounds.ranking) mark(game, { hadGo: true });
  turn.done = true;
  tell(game, { type: 'turn end', round, points: turn.banked ?? 0, total });
}

const STAGES: Record<Stage, (game: Game) => Due> = {
  'turn starts'(game) {
    game.turn.next = 'go starts';
    return plainly(game, 'turn starts');
  },
  'go starts': startGo,
  roll: onRoll,
  look,
  keep: onKeep,
  'hot dice': onHotDice,
  decide,
  'no box': (game) => forfeit(game, 'no box'),
  land: (game) => onLanding(game, 'finish'),
  finish: onFinish,
  score: onScore,
  spoil,
  rescue: (game) => onLanding(game, 'farkle'),
  farkle: onFarkle,
  'go over': goOver,
  'turn ends'(game) {
    game.turn.next = 'turn over';
    return plainly(game, 'turn ends');
  },
  'turn over': turnOver,
};

/** Takes the current player's next stage, and gives what its event makes due. */
export function takeStage(game: Game): Deed[] | undefined {
  const stage = game.turn.next!;
  game.turn.next = undefined;
  return STAGES[stage](game) ?? undefined;
}
