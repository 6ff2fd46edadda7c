import type { Ending, Rounds, Rules, Target } from '../../engine/index.ts';
import type { Sentences } from './card-turn.ts';
import { number, plural } from './format.ts';

function targetSentences({ points, exact, knock, lastRound }: Target, rules: Rules): Sentences {
  const goal = exact
    ? `exactly ${number(points)}`
    : rules.lines.some((line) => /^target.*more than/.test(line))
      ? `more than ${number(points - 1)}`
      : `${number(points)} or more`;
  const oneTurn = 'everyone else has one more turn';
  const then = {
    'one turn each': oneTurn,
    'roll until ahead': `${oneTurn}, and may not bank without taking the lead`,
    'one roll each': 'everyone else has one more roll',
    'finish the round': 'the round is played out',
    none: 'the game ends at once',
    'until the lead holds': `${oneTurn}. Each time someone takes the lead, all the others get another`,
  }[lastRound];
  return [
    knock === 'optional'
      ? `When you end a turn with ${goal}, you may play on, or knock to call the end. After a knock, ${then}.`
      : `When someone ends a turn with ${goal}, ${then}.`,
    exact &&
      'Points that would take you past it count for nothing. You may always stop right on it.',
  ];
}

const roundSentences = ({ ante, winner, tied, starter }: Rounds): Sentences => [
  ante && `Each round begins with everyone putting ${plural(ante, 'token')} in the kitty.`,
  winner &&
    `Everyone has one turn, and the ${winner} wins the round${ante ? ' and takes the kitty' : ''}.`,
  winner &&
    `If a round is tied, ${
      {
        'nobody wins': `nobody wins it${ante ? ', and the kitty rides to the next' : ''}`,
        shared: `those tied all win it${ante ? ' and split the kitty' : ''}`,
        'split or ride': 'the first of those tied chooses: split the win, or let it ride',
      }[tied]
    }.`,
  starter !== 'first seat' &&
    `The ${starter === 'next player' ? 'next player along' : 'winner of a round'} starts the next round.`,
];

const winnerSentence = ({ winner, roundsToWin }: Ending): string =>
  roundsToWin
    ? `The first to win ${plural(roundsToWin, 'round')} wins the game.`
    : {
        'highest total': 'The highest total wins.',
        'lowest total': 'The lowest total wins.',
        'most rounds won': 'Whoever has won the most rounds wins.',
        'most tokens': 'Whoever has the most tokens wins.',
        'last player with tokens': 'The last player with any tokens wins, and takes the kitty.',
        'holder of the last token':
          'The moment only one token is left outside the kitty, its holder wins and takes the kitty.',
      }[winner];

export function winningSentences(rules: Rules): Sentences {
  const { rounds, target, tie, winner } = rules.ending;
  return [
    ...roundSentences(rules.rounds),
    ...(target ? targetSentences(target, rules) : []),
    rounds &&
      (rounds === 'until called'
        ? 'The players may end the game after any round.'
        : `The game ends after ${plural(rounds, 'round')} of one turn each${target ? ' at most' : ''}.`),
    rules.scoring.kind === 'sheet' && 'The game ends when every sheet is full.',
    winnerSentence(rules.ending) +
      (/last/.test(winner)
        ? ''
        : tie === 'shared'
          ? ' A tie is a shared win.'
          : ' A tie goes to whoever got there first.'),
  ];
}
