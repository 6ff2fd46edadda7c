import { plural } from '../../authoring/index.ts';
import { standing, view, type Score, type Seat, type View } from '../../engine/index.ts';
import { capital, say, sayAll } from '../../wording/index.ts';
import { UsageError, type Command } from '../command.ts';
import { list } from '../format.ts';
import { loadGame, loadRules } from '../load.ts';
import { table } from '../terminal.ts';

const HEADS = { total: 'Total', tokens: 'Tokens', roundsWon: 'Rounds won' };

interface Column {
  readonly head: string;
  readonly align: 'l' | 'r';
  readonly cell: (player: Seat) => string;
}

function counted({ name, words }: View['shownCounters'][number], all: Score['counters']): string {
  const value = all![name]!;
  // One that is asked for in words has none until it is asked.
  return words ? (words[value - 1] ?? '-') : say(value);
}

function remark({ out, safe, misses, sitsOut, standing }: Seat): string {
  if (out) return safe ? 'safe' : 'out';
  return [
    sitsOut && 'not in the play-off',
    standing?.turnPoints && `still in, with ${say(standing.turnPoints)}`,
    misses && `to miss ${plural(misses, 'turn')}`,
  ]
    .filter(Boolean)
    .join('; ');
}

function scores({ players, shows, shownCounters, ranksOnly }: View): string {
  const counts = (['total', 'tokens', 'roundsWon'] as const).filter(
    (count) =>
      shows.includes(count) ||
      (players.some((player) => player[count]) && !(count === 'total' && ranksOnly)),
  );
  const figure = (head: string, cell: Column['cell']): Column => ({ head, align: 'r', cell });
  const text = (head: string, cell: Column['cell']): Column[] =>
    players.some(cell) ? [{ head, align: 'l', cell }] : [];
  const columns = [
    ...text('Player', ({ name }) => name),
    ...counts.map((count) => figure(HEADS[count], (player) => say(player[count]))),
    ...shownCounters
      .filter(({ shared }) => !shared)
      .map((each) => figure(capital(each.name), ({ counters }) => counted(each, counters))),
    ...text('Hand', ({ hand }) => (hand ? `${hand.name}: ${hand.dice.join(' ')}` : '')),
    ...text('', remark),
  ];
  const rows = players.map((player) => columns.map(({ cell }) => cell(player)));
  return table(
    [columns.map(({ head }) => head), ...rows],
    columns.map(({ align }) => align).join(''),
  );
}

/** What is nobody's own. */
function onTable({ shows, kitty, shownCounters, counters, tiles, over }: View): string {
  const open = tiles.flatMap(({ tile, open }) => (open ? `${tile}` : []));
  return sayAll([
    shows.includes('tokens') && `The kitty holds ${plural(kitty, 'token')}.`,
    ...shownCounters.map(
      (each) => each.shared && `${capital(each.name)}: ${counted(each, counters)}.`,
    ),
    !over && open[0] && `Open tiles: ${open.join(' ')}.`,
  ]);
}

/** What the player must do, where that is more than to roll, keep or stop. */
function task({ due, asked, together }: View): string | false {
  if (asked) {
    const choices = asked.words?.join(', ') ?? `${say(asked.from)} to ${say(asked.to)}`;
    return `say a value for ${asked.counter} (${choices})`;
  }
  if (due === 'rival') return 'pick a rival';
  if (due === 'shut') return 'shut tiles';
  if (due === 'knock') return 'knock or play on';
  if (due === 'tie') return 'split or ride';
  return together && (due === 'roll' ? 'roll for all' : 'bank or stay');
}

function ending(shown: View): string {
  const { over, winners, current, turnPoints, playOff, together } = shown;
  if (over && !winners.length) return 'The game is over, and nobody wins.';
  if (over) return winners.length > 1 ? `${list(winners)} share the win.` : `${winners[0]} wins.`;
  const due = task(shown);
  const stake = turnPoints && !together ? `, with ${say(turnPoints)} not yet banked` : '';
  return sayAll([
    playOff && 'A tie is being played off.',
    due ? `${current} is to ${due}${stake}.` : `It is ${current}'s turn${stake}.`,
  ]);
}

export const command: Command = {
  args: '[RULES] FILE.game',
  about:
    'Plays a game record through, and shows how the game stands, or the first move that the rules do not allow. A saved game carries its rules, and needs no RULES.',
  json: '{ "over", "winners", "current", "turnPoints", "kitty", "players" }\nwith "counters", and "out" for each player, in games that have them',
  example: 'farkle saturday.game',
  run({ args: [first, second] }) {
    if (first === undefined) throw new UsageError('Name the game record to replay.');
    const { rules, state, moves } =
      second === undefined ? loadGame(first) : loadGame(second, loadRules(first));
    const shown = view(state);
    const heading = `${rules.name}, after ${plural(moves, 'move')}`;
    return {
      json: standing(state),
      text: [heading, scores(shown), sayAll([onTable(shown), ending(shown)])],
    };
  },
};
