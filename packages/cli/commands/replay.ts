import { standing, view, type View } from '../../engine/index.ts';
import { UsageError, type Command } from '../command.ts';
import { loadGame, loadRules, noMore } from '../load.ts';
import { harmless, table } from '../terminal.ts';
import { number, replaying, usage } from '../wording.ts';

function report(game: string, shown: View, moves: number): string {
  const { over, winners, current, turnPoints, kitty, players, shows } = shown;
  const counts = (['total', 'tokens', 'roundsWon'] as const).filter(
    (count) => shows.includes(count) || players.some((player) => player[count]),
  );
  const scores = table(
    [
      [replaying.player, ...counts.map((count) => replaying[count])],
      ...players.map((player) => [player.name, ...counts.map((count) => number(player[count]))]),
    ],
    'lrrr',
  );
  const end = over ? replaying.won(winners) : replaying.turn(current!, turnPoints);
  const pot = shows.includes('tokens') ? `${replaying.kitty(kitty)} ` : '';
  return harmless(`${replaying.heading(game, moves)}\n\n${scores}\n\n${pot}${end}`);
}

export const command: Command = {
  args: '[RULES] FILE.game',
  about:
    'Plays a game record through, and shows how the game stands, or the first move that the rules do not allow. A saved game carries its rules, and needs no RULES.',
  json: '{ "over", "winners", "current", "turnPoints", "kitty", "players" }',
  example: 'farkle saturday.game',
  run({ args: [first, second, ...extra] }) {
    noMore(extra);
    if (first === undefined) throw new UsageError(usage.noRecord);
    const { record, rules, state } =
      second === undefined ? loadGame(first) : loadGame(second, loadRules(first));
    return { json: standing(state), text: report(rules.name, view(state), record.moves) };
  },
};
