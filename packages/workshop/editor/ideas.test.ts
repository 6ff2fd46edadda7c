import assert from 'node:assert/strict';
import { test } from 'node:test';
import { applyMends, parseRules } from '../../authoring/index.ts';
import { parseLayers, printStatement } from '../../language/index.ts';
import { games, starters } from '../starters.ts';
import { ideasFor, looseLine } from './ideas.ts';
import { phrasesByKind } from './phrases.ts';

const ideas = (text: string) => ideasFor(text, parseRules(text).rules!).map(({ line }) => line);

test('a line is listed only once it can be added as it is', () => {
  const [counter, out] = ['counter lives: 3', 'when your turn ends, if lives is 0: go out'];
  const steps = [counter, out, 'winner: last player in'];
  const listed = (...lines: string[]) =>
    ideas(['dice: 1; 5s = 5; rounds: 9', ...lines].join('\n')).filter((line) =>
      steps.includes(line),
    );
  assert.deepEqual(listed(), [counter]);
  assert.deepEqual(listed(counter), [out]);
  assert.ok(listed(counter, out).includes('winner: last player in'));
  assert.ok(ideas('based on: pig').includes('turns: together'));
  assert.ok(!ideas('based on: yatzy').includes('turns: together'));
});

test('every kind of statement has lines, and each is sound and of that kind in some game', () => {
  const all = starters.map(({ text }) => ({
    text,
    phrases: phrasesByKind(parseRules(text).rules),
  }));
  const unsound = Object.entries(phrasesByKind()).flatMap(([kind, general]) => {
    assert.ok(general.length, kind);
    // A line that holds a name differs from game to game, but its meaning does not.
    const isSound = (meaning: string) =>
      all.some(({ text, phrases }) => {
        const line = phrases[kind].find((phrase) => phrase.meaning === meaning)?.line;
        const rules = line && parseLayers(kind === 'based on' ? [line] : [text, line]).rules;
        const own = rules?.statements.find((one) => printStatement(one, rules.dice) === line);
        return rules && (line.startsWith(kind) || !own || own.kind === kind);
      });
    return general.filter(({ meaning }) => !isSound(meaning)).map(({ line }) => line);
  });
  assert.deepEqual(unsound, []);
});

test('the loose line that the page suggests can be mended, on every built-in game', () => {
  for (const { id, text } of games) {
    const mended = applyMends(text + looseLine(parseRules(text).rules!)).text;
    assert.ok(parseRules(mended).rules, `${id}: ${mended}`);
  }
});
