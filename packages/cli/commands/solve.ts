import { standing, type Move, type Standing } from '../../engine/index.ts';
import { printMove, type Rules } from '../../language/index.ts';
import { solve, survey, usualPlayers, type Goal, type Solution } from '../../solver/index.ts';
import { refusal, type Command } from '../command.ts';
import { loadGame, loadRules, noMore } from '../load.ts';
import { notForPlayers, oneOf, textOption, wholeOption } from '../solving/options.ts';
import { withProgress } from '../solving/progress.ts';
import {
  margin,
  percent,
  points,
  progress,
  recordPlayers,
  refusals,
  seat,
  solving,
} from '../solving/wording.ts';
import { harmless, table, wrap } from '../terminal.ts';

const GOALS: readonly Goal[] = ['turn', 'game', 'win'];

const written = (move: Move | 'roll'): string => (move === 'roll' ? move : printMove(move));

function describe(rules: Rules, goal: Goal, solution: Solution, from?: Standing): string {
  const { value, exact, error, seats, moves, unit, cutOff, inTheWay, trials } = solution;
  const shown = (figure: number, chance = goal === 'win'): string =>
    chance ? percent(figure, 2) : points(figure, exact ? 4 : 2);
  const nameOf = (at: number): string => from?.players[at]!.name ?? seat(at);
  const figure = exact ? shown(value) : margin(shown(value), shown(error));
  const ranked = moves?.map((each) => [
    written(each.move),
    shown(each.value, unit === 'win' || unit === 'round'),
  ]);
  const certainty = inTheWay
    ? solving.estimate(goal, trials!, inTheWay)
    : cutOff
      ? solving.cutOff(cutOff, error)
      : solving.exact;
  const parts = [
    solving.result(rules.name, goal, figure, from ? nameOf(0) : solving.firstSeat, !!from, exact),
    seats &&
      table([solving.seats, ...seats.map((chance, at) => [nameOf(at), shown(chance)])], 'lr'),
    from && ranked && table([solving.moves(from.current!, unit!), ...ranked], 'lr'),
    wrap(certainty, 80),
  ];
  return harmless(parts.filter(Boolean).join('\n\n'));
}

export const command: Command = {
  args: 'RULES',
  about:
    'Works out what best play is worth. The answer is exact where the rules allow it; else it is an estimate with its margin, and names the rule in the way.',
  options: {
    goal: {
      value: 'GOAL',
      about: `turn: the mean points of one turn of a player on the board
game: the mean final total of a sheet
win: each seat's chance of winning
(by default: game with a sheet, turn with other points, else win)`,
    },
    players: { value: 'N', about: 'for --goal win; by default 2, or as near as the rules allow' },
    from: {
      value: 'FILE',
      about: 'start where this game record stops, and rank the moves there',
    },
    seed: { value: 'S', about: 'for an estimate; the same seed gives the same figures' },
  },
  json: '{ "value", "exact", "error", "seats", "moves", ... }',
  example: 'pig --goal win',
  run(call) {
    const [name, ...extra] = call.args;
    noMore(extra);
    const [asked, record] = [textOption(call, 'goal'), textOption(call, 'from')];
    const players = wholeOption(call, 'players', 999);
    const chosen =
      asked === undefined ? (players ? 'win' : undefined) : oneOf('goal', asked, GOALS);
    // A saved game carries its own rules.
    const given = name === undefined && record ? undefined : loadRules(name);
    const game = record === undefined ? undefined : loadGame(record, given);
    const from = game && standing(game.state);
    const rules = game?.rules ?? given!;
    const goal = chosen ?? survey(rules).goal;

    const work = solve(rules, { goal, players, from: game?.state, seed: textOption(call, 'seed') });
    const result = withProgress(work, progress.solve, call.host.stderr);
    if (!result.ok) {
      const file =
        result.code === 'game-over' || result.code === 'no-turn' ? record! : (name ?? record!);
      if (result.code !== 'players') throw refusal(file, result.code, refusals[result.code]);
      if (from) throw refusal(record!, 'players', recordPlayers(players!, from.players.length));
      throw notForPlayers(file, rules, players ?? usualPlayers(rules));
    }
    const { value, exact, error, seats, unit, cutOff, inTheWay, trials } = result;
    const moves = result.moves?.map((each) => ({ move: written(each.move), value: each.value }));
    const json = { value, exact, error, seats, moves, unit, cutOff, inTheWay, trials };
    return { json, text: describe(rules, goal, result, from) };
  },
};
