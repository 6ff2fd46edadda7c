import assert from 'node:assert/strict';
import { parseRecord } from '../../language/index.ts';
import { parseRules } from '../../authoring/index.ts';
import { ruleFiles } from '../../language/testing/samples.ts';
import { play, prompt, start, throwDice, view } from '../index.ts';
import type { Event, Move, Random, State } from '../index.ts';
import type { Rules } from '../../language/index.ts';

/** From the name of one of `ruleFiles`, or from rule text. */
export function rulesOf(source: string): Rules {
  const { rules, problems } = parseRules(ruleFiles[source] ?? source);
  assert.ok(rules, `${source}: ${problems.map(({ message }) => message).join(' ')}`);
  return rules;
}

export function movesOf(text: string): Move[] {
  const { record, problems } = parseRecord(`players: A\n${text}`);
  assert.ok(record, problems[0]?.message);
  return record.entries.flatMap((entry) => ('move' in entry ? [entry.move] : []));
}

/** Plays moves, written as in a record, that must all be allowed. */
export function after(source: string, moves: string, players = 'Ann Bob') {
  let state = start(rulesOf(source), players.split(' '));
  const events: Event[] = [];
  for (const move of movesOf(moves)) {
    const result = play(state, move);
    assert.ok(
      result.ok,
      `${JSON.stringify(move)} was refused: ${JSON.stringify(result.ok || result.reason)}`,
    );
    state = result.state;
    events.push(...result.events);
  }
  const seen = view(state);
  return {
    ...seen,
    state,
    events,
    totals: seen.players.map(({ total }) => total),
    tokens: seen.players.map(({ tokens }) => tokens),
    roundsWon: seen.players.map(({ roundsWon }) => roundsWon),
    /** Why this move would be refused next. */
    refusal(move: string) {
      const result = play(state, movesOf(move)[0]!);
      return result.ok ? undefined : result.reason;
    },
  };
}

/** Where the player may choose how many dice, any number is as likely. */
export function rolled(state: State, random: Random): Move {
  const { roll, fewest } = prompt(state);
  return throwDice(state, random, fewest ? fewest + random(roll - fewest + 1) : roll);
}

export function anyLegalMove(state: State, random: Random): Move {
  const { roll, moves } = prompt(state);
  assert.ok(roll || moves.length, 'some move is legal');
  return moves[random(moves.length + (roll ? 1 : 0))] ?? rolled(state, random);
}
