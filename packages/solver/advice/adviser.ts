import { start, whyNotPlayers, type State } from '../../engine/index.ts';
import { isTokenGame, KEEPING, MOST_TOKEN_PLAYERS } from '../exactness.ts';
import { handPolicy } from '../hands/policy.ts';
import { parsOf, sheetPolicy } from '../hands/sheets.ts';
import { treeFits, treeOf } from '../hands/tree.ts';
import { duelOf, kitOf } from '../lines/kit.ts';
import { linesPolicy } from '../lines/policy.ts';
import { does, type Model } from '../model/index.ts';
import { quickMove } from '../quick/index.ts';
import type { Adviser } from '../results.ts';
import { seatNames } from '../seats.ts';
import { solveNearestSheet, solveSheet, whyNotSheet } from '../sheet/index.ts';
import { tokenChances, tokenPolicy } from '../tokens/chances.ts';
import { during, once, type Work } from '../work.ts';
import { optionsOf, type Policy } from './ranking.ts';

export const sheetOf = once(solveSheet);
const nearestSheetOf = once(solveNearestSheet);

/** Hands over ever better policies. The long solves behind them are shared by all who have these rules. */
function* policies(model: Model, players: number, adopt: (policy: Policy) => void): Work<void> {
  const { rules, sheet } = model;
  const { scoring } = rules;
  if (isTokenGame(model)) {
    const names = seatNames(players);
    const asks = model.rounds.askOnTies || model.reactions.some(does('ask'));
    const ends = model.ending.rounds !== 'until called';
    if (!asks || !ends || players > MOST_TOKEN_PLAYERS || whyNotPlayers(rules, names)) return;
    const chances = yield* tokenChances(model, start(rules, names));
    if (chances) adopt(tokenPolicy(model, chances));
  } else if (scoring.kind === 'lines') {
    const kit = yield* during(0, 0.05, kitOf(model));
    if (!kit) return;
    adopt(linesPolicy(kit));
    const duel = players > 1 ? yield* during(0.05, 1, duelOf(model)) : undefined;
    if (duel) adopt(linesPolicy(kit, duel));
  } else if (scoring.kind === 'hand') {
    if (treeFits(rules)) adopt(handPolicy(yield* treeOf(model), scoring));
  } else if (sheet) {
    const tree = treeFits(rules) ? yield* during(0, 0.03, treeOf(model)) : undefined;
    const pars = tree && (yield* during(0.03, 0.05, parsOf(tree, sheet)));
    adopt(sheetPolicy(model, pars));
    const obstacle = whyNotSheet(model);
    if (!KEEPING[rules.keeping].includes('sheet')) return;
    const solving = obstacle?.because === 'size' ? nearestSheetOf(model) : sheetOf(model);
    const solution = yield* during(0.05, 1, solving);
    if (solution) adopt(sheetPolicy(model, pars, solution, !obstacle));
  }
}

/** Until `improve` has run, it plays as the quick bot. It can also tell the luck of a roll, for estimates. */
export function fullAdviser(model: Model, players: number): Adviser & Required<Policy> {
  let policy: Policy | undefined;
  const improving = once(() => policies(model, players, (better) => (policy = better)));
  const advise: Adviser['advise'] = (state: State) =>
    state.winners ? undefined : policy?.advise(state);
  return {
    advise,
    move(state) {
      const options = optionsOf(state);
      if (options.length === 1) return options[0]!;
      return advise(state)?.moves[0]?.move ?? quickMove(state);
    },
    improve: () => improving(model),
    luck: (state, faces, unit) => policy?.luck?.(state, faces, unit) ?? 0,
  };
}
