import assert from 'node:assert/strict';
import { questionOf, standing, type Event, type Move } from '../../engine/index.ts';
import { sayAll } from '../../wording/index.ts';
import { decisions, kindQuestion, Position, tellRoll, withKind } from '../index.ts';
import type { Scorekeeper } from '../index.ts';
import type { Pad } from './pad.ts';
import type { RealTable } from './real-table.ts';
import { boxWaysAt, canScoreAt, writingAt } from '../pad/writing.ts';

/** All that lasts beyond a turn. */
export function lasting(position: Position): string {
  const state = Position.stateOf(position);
  const passing = state.program.counters.filter(({ each }) => each === 'turn');
  return JSON.stringify(standing(state), (key, value: unknown) =>
    passing.some(({ label }) => label === key) ? undefined : value,
  );
}

/** The ways in which the pad lets such a go be written. */
function writings(position: Position, events: Event[]): Move[] {
  const { amount, outcomes, boxes } = writingAt(position)!;
  const paid = events.find((event) => event.type === 'box' || event.type === 'bank');
  if (paid?.type === 'box') {
    assert.ok(boxes!.includes(paid.name));
    const ways = boxWaysAt(position, paid.name);
    return ways.flatMap((way) =>
      way.values?.includes(paid.points) === false ? [] : way.withPoints(paid.points),
    );
  }
  const blanks = [...(amount ? [amount.blank] : []), ...outcomes];
  if (paid?.type !== 'bank')
    return [
      ...blanks.flatMap((way) => ('move' in way ? way.move : [])),
      { type: 'write', points: 0 },
    ];
  assert.ok(canScoreAt(position, paid.points), `${paid.points} would be questioned`);
  const after = outcomes.flatMap((way) => ('move' in way ? [] : way.withPoints(paid.points)));
  return events.some(({ type }) => type === 'farkle')
    ? after
    : [{ type: 'write', points: paid.points }];
}

/** Taps in the faces, and answers whatever is asked about their kinds. */
function tapRoll(keeper: Scorekeeper, { faces, kinds }: Move & { faces: unknown }): void {
  tellRoll(keeper, faces);
  const left = faces.map((face, at) => `${kinds?.[at]} ${face}`);
  for (let told; (told = keeper.draft.kinds);) {
    const { answers } = kindQuestion(keeper.position, faces, told);
    const { at, kind } = answers.find(({ at, kind }) => left.includes(`${kind} ${faces[at]}`))!;
    left.splice(left.indexOf(`${kind} ${faces[at]}`), 1);
    tellRoll(keeper, faces, withKind(faces, told, at, kind));
  }
}

/** Tells the moves one by one, but for those that the pad makes by itself. */
function tapIn({ keeper }: Pad, moves: Move[], events: Event[]): void {
  const made = () => keeper.referee.entries.length + (keeper.mending?.moves.length ?? 0);
  const banking = events.flatMap(({ type, player }) => (type === 'bank' ? player : []));
  const start = made();
  for (let move; (move = moves[made() - start]);) {
    const { together, due } = keeper.position.view;
    if (move.type === 'roll') tapRoll(keeper, move);
    else if (!together || due !== 'decide') keeper.act([move]);
    else keeper.act(decisions(keeper.position, banking).map((decision) => decision.move));
    assert.ok(!keeper.refused, sayAll(keeper.said));
  }
}

/**
 * Plays a go with real dice and tells the pad: by writing it where that comes to the same, or else
 * roll by roll. Says whether the pad offered to take it in writing, and that would not do.
 */
export function keepGo(pad: Pad, table: RealTable): boolean {
  const { keeper } = pad;
  const { position, byHand } = keeper;
  const { moves, events } = table.playGo();
  const truth = lasting(table.referee.position);
  const answers = moves.filter(questionOf);
  const written =
    byHand &&
    moves.some(({ type }) => type === 'roll') &&
    writings(position, events).find((move) => {
      const tried = position.try(move, ...answers);
      return tried.ok && lasting(tried.position) === truth;
    });
  if (written) for (const move of [written, ...answers]) keeper.act([move]);
  else tapIn(pad, moves, events);
  assert.equal(lasting(keeper.position), truth);
  return written === undefined;
}
