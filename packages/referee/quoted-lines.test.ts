import assert from 'node:assert/strict';
import { test } from 'node:test';
import { play, prompt, seededDice, start, view } from '../engine/index.ts';
import { anyLegalMove, rulesOf } from '../engine/testing/games.ts';
import { parseLayers, type Rules } from '../language/index.ts';
import { ruleFiles } from '../language/testing/samples.ts';
import { chance, writeRules } from '../language/testing/writer.ts';
import { LINE_WORDS, lineWords, narrate, offerCues, quotesLines } from '../wording/index.ts';
import { wordedView } from './worded.ts';

/** The lines that a table would have to put into words, over some random moves. */
function quotedIn(rules: Rules, seed: number): string[] {
  const quoted: string[] = [];
  const random = seededDice(seed);
  const seats = Math.min(Math.max(2, rules.players.min), rules.players.max ?? 50);
  let state = start(rules, ['Ann', 'Bob', 'Cy', 'Di', 'Ed', 'Flo'].slice(0, seats));
  LINE_WORDS.give({ lineWords: (line) => (quoted.push(line), line) });
  try {
    for (let moves = 0; moves < 80 && !prompt(state).over; moves++) {
      narrate(state.events, rules);
      offerCues(wordedView(view(state), rules), rules);
      const result = play(state, anyLegalMove(state, random));
      if (result.ok) state = result.state;
    }
    narrate(state.events, rules);
  } finally {
    LINE_WORDS.give({ lineWords });
  }
  return quoted;
}

test('the card’s words are fetched for rules that have a line to quote', () => {
  for (const text of ['pig', 'mexico', 'based on: farkle; stop only if: dice left is 1']) {
    const rules = rulesOf(text);
    assert.deepEqual([quotesLines(rules), quotedIn(rules, 1).length > 0], [true, true], text);
  }
  for (const text of ['farkle', 'yatzy', 'midnight']) assert.ok(!quotesLines(rulesOf(text)), text);
});

test('a game that goes without them never asks for them', () => {
  const goesWithout = (text: string) => {
    const { rules } = parseLayers([text]);
    return !!rules && !quotesLines(rules);
  };
  const written = Array.from({ length: 60 }, (_, seed) =>
    writeRules(chance(seed), goesWithout, 16, seed % 2 ? 'general' : 'line'),
  );
  const texts = [...Object.values(ruleFiles), ...written].filter(goesWithout);
  assert.ok(texts.length > 40, `only ${texts.length} games`);
  for (const [seed, text] of texts.entries())
    assert.deepEqual(quotedIn(parseLayers([text]).rules!, seed), [], text);
});
