// What must hold for any text at all. fuzz.test.ts runs a few seeds, and bench/fuzz.ts many.
import assert from 'node:assert/strict';
import { playOut } from '../../engine/testing/play-out.ts';
import type { Rules } from '../rules/rules.ts';
import { parseLayers, parseRecord, printRecord, printRules, type Problem } from '../index.ts';
import { replay } from '../../referee/index.ts';
import { parseRules } from '../../authoring/index.ts';
import { rulesOf } from './expect.ts';
import { games, ruleFiles } from './samples.ts';
import { chance, writeLine, writeRules, type Chance } from './writer.ts';

const SPLINTERS = [
  ...':=;#"“”\'(),.-+*/•\n\r\t\0\ufeff\u2028\ud83dİ',
  ...'0|1|10|20|21|99999999999999999999|9007199254740991|off|is|or|and|to|note:|constructor|__proto__'
    .split('|')
    .flatMap((word) => [word, ` ${word} `]),
];
const texts = Object.values(ruleFiles);

/** Damages a text in a few places, with pieces of other texts. */
export function mutate(text: string, luck: Chance, others: readonly string[]) {
  let mutant = text;
  for (let left = 1 + luck.below(3); left; left--) {
    const separator = luck.pick(['', ' ', ' ', '\n', '\n']);
    const parts = mutant.split(separator);
    const at = luck.below(parts.length + 1);
    const borrowed = luck.pick(luck.pick(others).split(separator));
    const put = luck.pick([[], [borrowed], [borrowed], [luck.pick(SPLINTERS)], [luck.pick(parts)]]);
    parts.splice(at, luck.below(2), ...put.filter((part) => part !== undefined));
    mutant = parts.join(separator);
    if (!luck.below(4))
      mutant = mutant.replace(/\d+/g, (run) => (luck.below(12) ? run : `${luck.below(22)}`));
  }
  return mutant;
}

function assertReported(text: string, made: unknown, problems: readonly Problem[]) {
  assert.equal(
    !made,
    problems.some(({ severity }) => severity === 'error'),
  );
  for (const { code, message, line, column, span } of problems) {
    assert.match(code, /^[a-z]+(-[a-z]+)*$/);
    assert.doesNotMatch(message, /undefined|NaN|\[object/);
    assert.ok(line >= 1 && column >= 1 && span.start <= span.end && span.end <= text.length);
  }
}

const assertPlayable = (rules: Rules, luck: Chance) =>
  playOut(rules, 1 + 4 * luck.below(1000), 1 + luck.below(4), 60);

/** Returns whether the text was sound. */
function tryRules(text: string, luck: Chance) {
  const { rules, problems } = parseRules(text);
  assertReported(text, rules, problems);
  if (!rules) return false;
  assert.deepEqual(rulesOf(printRules(rules)), rules);
  assertPlayable(rules, luck);
  return true;
}

function tryLayers(layers: string[], luck: Chance) {
  const { rules } = parseLayers(layers);
  if (rules) assert.deepEqual(rulesOf(printRules(rules)), rules);
  if (rules) assertPlayable(rules, luck);
  return !!rules;
}

function tryRecord(text: string, rules: Rules) {
  const { record, problems } = parseRecord(text);
  assertReported(text, record, problems);
  if (!record) return false;
  const printed = printRecord(record);
  assert.equal(printRecord(parseRecord(printed).record!), printed);
  const { state, problem } = replay(rules, record);
  assert.ok(state ?? problem);
  return true;
}

const records = games.map(({ record }) => record);

/** Each kind of trial makes an input from its seed and tries it. It says whether that was sound. */
const TRIALS = {
  'damaged rules'(luck: Chance) {
    const text = mutate(luck.pick(texts), luck, texts);
    return [text, () => tryRules(text, luck)] as const;
  },
  'written rules'(luck: Chance) {
    const text = writeRules(luck, (longer) => !!parseLayers([longer]).rules);
    return [text, () => tryRules(text, luck)] as const;
  },
  'written rules with counters and conditions'(luck: Chance) {
    const text = writeRules(luck, (longer) => !!parseLayers([longer]).rules, 16, 'general');
    return [text, () => tryRules(text, luck)] as const;
  },
  'layered rules'(luck: Chance) {
    const layers = [luck.pick(texts), writeLine(luck), writeLine(luck, 'general')];
    return [layers.join('\n----\n'), () => tryLayers(layers, luck)] as const;
  },
  'damaged records'(luck: Chance) {
    const game = luck.pick(games);
    const text = mutate(game.record, luck, records);
    return [text, () => tryRecord(text, rulesOf(game.rules))] as const;
  },
};

export type Trial = keyof typeof TRIALS;
export const trials = Object.keys(TRIALS) as Trial[];

/** Throws, naming the seed and the input, if anything does not hold. */
export function fuzz(trial: Trial, seed: number): boolean {
  let input = '';
  try {
    const [text, attempt] = TRIALS[trial](chance(seed));
    input = text;
    return attempt();
  } catch (cause) {
    throw new Error(`${trial}, seed ${seed}:\n${input}\n\n${String(cause)}`, { cause });
  }
}
