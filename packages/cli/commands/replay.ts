import { standing, type State } from '../../engine/index.ts';
import { UsageError, type Command } from '../command.ts';
import { loadGame, loadRules, noMore } from '../load.ts';
import { harmless, table } from '../terminal.ts';
import { number, replaying, usage } from '../wording.ts';

function report(state: State, moves: number): string {
  const { rules } = state;
  const { over, winners, current, turnPoints, kitty, players } = standing(state);
  const counts = (['total', 'tokens', 'roundsWon'] as const).filter(
    (count) =>
      players.some((player) => player[count]) ||
      {
        total: rules.scoring.kind !== 'none',
        tokens: rules.tokens,
        roundsWon: rules.rounds.winner,
      }[count],
  );
  const scores = table(
    [
      [replaying.player, ...counts.map((count) => replaying[count])],
      ...players.map((player) => [player.name, ...counts.map((count) => number(player[count]))]),
    ],
    'lrrr',
  );
  const end = over ? replaying.won(winners) : replaying.turn(current!, turnPoints);
  const pot = rules.tokens ? `${replaying.kitty(kitty)} ` : '';
  return harmless(`${replaying.heading(rules.name, moves)}\n\n${scores}\n\n${pot}${end}`);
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
    const { record, state } =
      second === undefined ? loadGame(first) : loadGame(second, loadRules(first));
    const { moves } = record;
    return { json: standing(state), text: report(state, moves) };
  },
};
