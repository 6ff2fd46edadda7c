import { plural } from '../../authoring/index.ts';
import { standing, view, type View } from '../../engine/index.ts';
import { say } from '../../wording/index.ts';
import { UsageError, type Command } from '../command.ts';
import { list } from '../format.ts';
import { loadGame, loadRules } from '../load.ts';
import { table } from '../terminal.ts';

const HEADS = { total: 'Total', tokens: 'Tokens', roundsWon: 'Rounds won' };

function scores({ players, shows }: View): string {
  const counts = (['total', 'tokens', 'roundsWon'] as const).filter(
    (count) => shows.includes(count) || players.some((player) => player[count]),
  );
  const rows = players.map((player) => [player.name, ...counts.map((count) => say(player[count]))]);
  return table([['Player', ...counts.map((count) => HEADS[count])], ...rows], 'lrrr');
}

function ending({ over, winners, current, turnPoints }: View): string {
  if (!over)
    return `It is ${current}'s turn${turnPoints ? `, with ${say(turnPoints)} not yet banked` : ''}.`;
  if (!winners.length) return 'The game is over, and nobody wins.';
  return winners.length > 1 ? `${list(winners)} share the win.` : `${winners[0]} wins.`;
}

export const command: Command = {
  args: '[RULES] FILE.game',
  about:
    'Plays a game record through, and shows how the game stands, or the first move that the rules do not allow. A saved game carries its rules, and needs no RULES.',
  json: '{ "over", "winners", "current", "turnPoints", "kitty", "players" }',
  example: 'farkle saturday.game',
  run({ args: [first, second] }) {
    if (first === undefined) throw new UsageError('Name the game record to replay.');
    const { rules, state, moves } =
      second === undefined ? loadGame(first) : loadGame(second, loadRules(first));
    const shown = view(state);
    const kitty = shown.shows.includes('tokens')
      ? `The kitty holds ${plural(shown.kitty, 'token')}. `
      : '';
    const heading = `${rules.name}, after ${plural(moves, 'move')}`;
    return { json: standing(state), text: [heading, scores(shown), kitty + ending(shown)] };
  },
};
