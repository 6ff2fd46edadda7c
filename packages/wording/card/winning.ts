// How rounds are settled, how the game ends, and who wins it.
import { hasEffect, losingMatters, scoreboard } from '../../engine/index.ts';
import { mentions } from '../../language/index.ts';
import type { Amount, Rules, Settings } from '../../language/index.ts';
import { cardEndingTieWords as ties, cardWords as words } from '../generated/en.ts';
import { chain, type Message, type Value } from '../message.ts';
import { amountWords, partWords } from './terms.ts';
import { byCounter, tieBreaks } from './ties.ts';
import type { Said } from './tree.ts';

const { rounds, ending } = words;

/** 501 is plainer as "more than 500". */
export function threshold(least: number | Amount, rules: Rules): { over: boolean; points: Value } {
  if (typeof least !== 'number') return { over: false, points: amountWords(least, rules) };
  const over = least > 1 && least % 50 === 1;
  return { over, points: least - +over };
}

const anyMention = ({ statements }: Rules, ...kinds: string[]): boolean =>
  statements.some((line) => mentions(line, ...kinds));

export function roundsSaid(rules: Rules): Said['rounds'] {
  const { settings, together, board, counters } = rules;
  const { ante, winner, 'round winner': best, 'tied round': tied } = settings;
  if (!best) {
    const speaksOfRounds =
      anyMention(rules, 'round', 'round score', 'started') ||
      counters.some(({ label, each }) => label && each === 'round');
    return [speaksOfRounds && typeof settings.rounds !== 'number' && rounds.plain({ together })];
  }
  const about = { kitty: !!ante, together, hands: board.ranksOnly, low: best === 'lowest score' };
  const loses = losingMatters(rules);
  const wins =
    !loses ||
    !!ante ||
    typeof winner === 'number' ||
    winner === 'most rounds won' ||
    settings['round starter'] === 'last winner' ||
    tied !== 'nobody wins' ||
    anyMention(rules, 'win round', 'round winner');
  const untilWon = settings['round length'] === 'until won';
  return [
    untilWon ? rounds.untilWon(about) : wins && rounds.winner(about),
    // Taking turns, whoever wins such a round does so alone.
    (untilWon ? together || tied !== 'nobody wins' : wins) &&
      (tied === 'split or ride' ? rounds.tied[tied] : rounds.tied[tied](about)),
    loses &&
      rounds.loser({
        ...about,
        alone: !wins && !untilWon && !together,
        playOff: settings['tied losers'] === 'play again',
      }),
  ];
}

export function targetSaid({ points, exact }: Settings['target'], rules: Rules): Said['ending'] {
  const { knock, 'last round': lastRound } = rules.settings;
  // In the middle of a sentence a formula needs brackets, and "exactly more than" will not do.
  const goal = ending.goal(
    typeof points === 'number' && !exact
      ? { ...threshold(points, rules), exact }
      : {
          points: typeof points === 'number' ? points : partWords(points, rules, 2),
          exact,
          over: false,
        },
  );
  return [
    rules.together ? ending.together({ goal }) : ending.target[lastRound]({ goal, knock }),
    lastRound === 'until the lead holds' &&
      rules.settings.tie[0] === 'last to get there' &&
      ending.levelLeads,
    exact && ending.exact,
  ];
}

function withTies(whoWins: Message, tie: Settings['tie']): Message {
  const steps = tieBreaks(tie);
  const breaks = steps[0] && chain(steps, ties.then);
  if (tie.includes('the tied play on')) return ties['the tied play on']({ whoWins, breaks });
  return breaks ? ties.broken({ whoWins, breaks }) : ties.shared({ whoWins });
}

export function winnerSaid(winner: Settings['winner'], rules: Rules): Said['winning'] {
  const { tie, target, rounds: count } = rules.settings;
  const whoWins =
    typeof winner === 'object'
      ? ending.counter(byCounter(winner))
      : typeof winner === 'number'
        ? ending.race({ count: winner })
        : ending.winner[winner];
  const [out, safe] = [hasEffect(rules, 'go out'), hasEffect(rules, 'go out safe')];
  const lastIn = winner === 'last player in';
  const byTokens = winner === 'last player with tokens' || winner === 'holder of the last token';
  // Otherwise the game ends only by a line, with nobody left to rank.
  const ranked =
    !!(target ?? count) || rules.scoring.kind === 'sheet' || typeof winner === 'number';
  const tied = !byTokens && (ranked || tie[0] !== 'shared');
  return [
    tied ? withTies(whoWins, tie) : (byTokens || lastIn) && whoWins,
    !byTokens && scoreboard(rules).shows.includes('kitty') && ending.kittyLeft,
    out && words.house.out({ tokens: !!(rules.tokens || rules.kitty) }),
    out && !safe && !lastIn && ending.lastIn,
    safe && ending.safe,
    !ranked && !byTokens && !out && !safe && ending.byRule,
  ];
}
