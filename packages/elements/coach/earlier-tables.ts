// The tables of earlier builds look for an adviser under another symbol, and hand it their engine's
// state, which means nothing here. Their game's record does.
import type { Entry } from '../../language/index.ts';
import { offerAdviser, registry } from '../dice-table/adviser.ts';
import type { Adviser, Moment, SharedGame } from '../dice-table/adviser.ts';

interface EarlierGame extends Pick<SharedGame, 'players' | 'bots'> {
  readonly rules: { readonly lines: readonly string[] };
  readonly entries: readonly Entry[];
  readonly shown: number;
}

function adapt(adviser: Adviser, table: Element & { readonly match: EarlierGame }): object {
  const games = new WeakMap<EarlierGame, SharedGame>();
  const game = (): SharedGame => {
    const { rules, players, bots, entries, shown } = table.match;
    const shared = games.get(table.match) ?? { ruleLines: rules.lines, players, bots, moves: [] };
    games.set(table.match, shared);
    shared.moves = entries.slice(0, shown).flatMap((entry) => ('move' in entry ? entry.move : []));
    return shared;
  };
  const prepare = (): unknown => table.match.bots[0] && adviser.prepare(game());
  table.addEventListener('dice-move', prepare);
  return {
    move: () => adviser.move(game()),
    coach: (moment: Moment) => adviser.coach(game(), moment),
    stop(): void {
      table.removeEventListener('dice-move', prepare);
      adviser.stop();
    },
  };
}

export const offerToEarlierTables = (hire: () => Adviser): void =>
  offerAdviser(registry(Symbol.for('housedice.adviser')), (table: Parameters<typeof adapt>[1]) =>
    adapt(hire(), table),
  );
