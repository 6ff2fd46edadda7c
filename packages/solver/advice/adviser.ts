import { start, whyNotPlayers, type Rules, type State } from '../../engine/index.ts';
import { causes, seatNames } from '../aims.ts';
import { isTokenGame, MOST_TOKEN_PLAYERS } from '../exactness.ts';
import { handPolicy } from '../hands/policy.ts';
import { parsOf, sheetPolicy } from '../hands/sheets.ts';
import { treeFits, treeOf } from '../hands/tree.ts';
import { duelOf, kitOf } from '../lines/kit.ts';
import { linesPolicy } from '../lines/policy.ts';
import { quickMove } from '../quick/index.ts';
import type { Adviser } from '../results.ts';
import { solveNearestSheet, solveSheet, whyNotSheet } from '../sheet/index.ts';
import { tokenChances, tokenPolicy } from '../tokens/chances.ts';
import { during, once, type Work } from '../work.ts';
import { optionsOf, type Policy } from './ranking.ts';

export const sheetOf = once(solveSheet);
const nearestSheetOf = once(solveNearestSheet);

/** Hands over ever better policies. The long solves behind them are shared by all who have these rules. */
function* policies(rules: Rules, players: number, adopt: (policy: Policy) => void): Work<void> {
  const { scoring } = rules;
  const asks =
    rules.rounds.tied === 'split or ride' ||
    rules.triggers.some((line) => causes(line, 'take token'));
  if (isTokenGame(rules)) {
    const names = seatNames(players);
    const ends = rules.ending.rounds !== 'until called';
    if (!asks || !ends || players > MOST_TOKEN_PLAYERS || whyNotPlayers(rules, names)) return;
    const chances = yield* tokenChances(start(rules, names));
    if (chances) adopt(tokenPolicy(chances));
  } else if (scoring.kind === 'lines') {
    const kit = yield* during(0, 0.05, kitOf(rules));
    if (!kit) return;
    adopt(linesPolicy(kit));
    const duel = players > 1 ? yield* during(0.05, 1, duelOf(rules)) : undefined;
    if (duel) adopt(linesPolicy(kit, duel));
  } else if (scoring.kind === 'hand') {
    if (treeFits(rules)) adopt(handPolicy(yield* treeOf(rules), scoring));
  } else if (scoring.kind === 'sheet') {
    const tree = treeFits(rules) ? yield* during(0, 0.03, treeOf(rules)) : undefined;
    const pars = tree && (yield* during(0.03, 0.05, parsOf(tree, scoring)));
    adopt(sheetPolicy(pars));
    const obstacle = whyNotSheet(rules);
    if (rules.keeping !== 'any dice' && rules.keeping !== 'nothing') return;
    const solving = obstacle?.because === 'size' ? nearestSheetOf(rules) : sheetOf(rules);
    const solution = yield* during(0.05, 1, solving);
    if (solution) adopt(sheetPolicy(pars, solution, !obstacle));
  }
}

/** An adviser that can also tell the luck of a roll, which sharpens an estimate. */
export function fullAdviser(rules: Rules, players: number): Adviser & Required<Policy> {
  let policy: Policy | undefined;
  const improving = once(() => policies(rules, players, (better) => (policy = better)));
  const advise: Adviser['advise'] = (state: State) =>
    state.winners ? undefined : policy?.advise(state);
  return {
    advise,
    move(state) {
      const options = optionsOf(state);
      if (options.length === 1) return options[0]!;
      return advise(state)?.moves[0]?.move ?? quickMove(state);
    },
    improve: () => improving(rules),
    luck: (state, faces, unit) => policy?.luck?.(state, faces, unit) ?? 0,
  };
}
