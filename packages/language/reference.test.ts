// Every example in the language reference is checked here, from its pages.
import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import { view } from '../engine/index.ts';
import { shippedGames } from '../games/index.ts';
import { parseRecord } from './index.ts';
import { replay } from '../referee/index.ts';
import { parseRules } from '../authoring/index.ts';
import { asWhen } from './compile/when.ts';
import { isNameWord } from './rules/names.ts';
import { TAKES } from './rules/settings.ts';
import {
  assertRefused,
  assertSame,
  BARE,
  FARKLE,
  problemsOf,
  rulesOf,
  worthOf,
} from './testing/expect.ts';

const docs = new URL('../../docs/', import.meta.url);
const pages = [
  'language.md',
  ...readdirSync(new URL('language', docs)).map((file) => `language/${file}`),
].map((path) => ({ path, markdown: readFileSync(new URL(path, docs), 'utf8') }));
const reference = pages.map(({ markdown }) => markdown).join('\n');
const blocks = pages.flatMap(({ path, markdown }) =>
  [...markdown.matchAll(/^```(\w+)\n([^]*?)^```/gm)].map(({ 1: kind, 2: text = '', index }) => ({
    kind,
    text,
    where: `at ${path}:${markdown.slice(0, index).split('\n').length}`,
  })),
);

const spans = (cell = '') => [...cell.matchAll(/`([^`]+)`/g)].map((span) => span[1]!);

/** The rows of each table that has this first heading. */
function tables(heading: string) {
  const found = (reference.match(/(^\|.*\n)+/gm) ?? [])
    .map((table) => table.trim().split('\n'))
    .map((rows) =>
      rows.map((row) =>
        row
          .split('|')
          .slice(1, -1)
          .map((cell) => cell.trim()),
      ),
    )
    .filter(([head]) => head![0] === heading)
    .map((rows) => rows.slice(2));
  assert.ok(found.length, heading);
  return found;
}

function recordCode(text: string, rules: string) {
  const { record, problems } = parseRecord(text);
  const problem = record ? replay(rulesOf(rules), record).problem : problems[0];
  return problem && `${problem.line} ${problem.code}`;
}

/** What a `# then` comment may speak of, after these moves. */
function factsAfter(moves: string, rules: string): Record<string, unknown> {
  const { state } = replay(rulesOf(rules), parseRecord(moves).record!);
  const { players, winners, current, counters } = view(state!);
  const own = Object.keys(players[0]!.counters ?? {});
  return {
    ...counters,
    ...Object.fromEntries(own.map((name) => [name, players.map((each) => each.counters![name])])),
    winners,
    next: current,
    tokens: players.map(({ tokens }) => tokens),
    'rounds won': players.map(({ roundsWon }) => roundsWon),
  };
}

describe('a block', () => {
  let rules = '';
  for (const { kind, text, where } of blocks) {
    const lines = text.split('\n');
    const marked = lines.flatMap((line, at) => {
      const code = /# (?:error|warning|refused): (\S+)/.exec(line)?.[1];
      return code ? { at, problem: `${at + 1} ${code}` } : [];
    });
    if (kind === 'dice') {
      rules = text;
      it(`of rules ${where} has just the problems that it marks`, () => {
        assert.deepEqual(
          [...new Set(problemsOf(text))],
          marked.map(({ problem }) => problem),
        );
        assert.equal(!parseRules(text).rules, text.includes('# error'));
      });
      continue;
    }
    const above = rules;
    it(`of moves ${where} plays as it says`, () => {
      for (const { at, problem } of marked) {
        assert.equal(recordCode(lines.join('\n'), above), problem);
        lines[at] = '';
      }
      assert.equal(recordCode(lines.join('\n'), above), undefined);
      for (const [at, line] of lines.entries()) {
        const [, name, value] = /# then (.*?): (.*)/.exec(line) ?? [];
        if (!name) continue;
        const facts = factsAfter(lines.slice(0, at + 1).join('\n'), above);
        assert.equal([facts[name]].flat().join(', '), value, line);
      }
    });
  }
});

describe('the table', () => {
  it('of spellings gives the canonical one last', () => {
    for (const [spellings, canonical] of tables('These are the same').flat()) {
      const [line] = spans(canonical) as [string];
      assertSame(FARKLE, line, ...spans(spellings));
      assert.ok(rulesOf(`${FARKLE}; ${line}`).lines.includes(line), line);
    }
  });

  it('of patterns says where each is found', () => {
    for (const [written, , found, absent] of tables('Written').flat())
      for (const pattern of spans(written)) {
        assert.ok(worthOf(`${BARE}; ${pattern} = 1`, found!), pattern);
        if (absent) assert.equal(worthOf(`${BARE}; ${pattern} = 1`, absent), 0, pattern);
      }
  });

  it('of unclear patterns gives two different readings', () => {
    for (const row of tables('Unclear').flat()) {
      const [unclear, one, other] = row.map((cell) => `${spans(cell)[0]} = 1`);
      assertRefused(BARE, 'two-readings', unclear!);
      assert.notDeepEqual(rulesOf(`${BARE}; ${one}`), rulesOf(`${BARE}; ${other}`));
    }
  });

  it('of amounts says what each pays', () => {
    for (const [amounts, , pays] of tables('Amount').flat())
      for (const amount of spans(amounts))
        assert.equal(
          worthOf(`based on: plain-farkle; four of a kind = ${amount}`, '3 3 3 3 2 6'),
          Number(pays),
          amount,
        );
  });

  it('of terms gives the value of each in the game below it', () => {
    const at = blocks.findIndex(({ text }) => text.includes('set seen to rolls made'));
    const [rules, moves] = [blocks[at]!.text, blocks[at + 1]!.text];
    for (const [terms, , value] of tables('Term').flat())
      for (const term of spans(terms)) {
        const { seen } = factsAfter(moves, rules.replace('rolls made', term));
        assert.equal((seen as number[])[1], Number(value), term);
      }
  });

  it('of tests gives a roll for which each holds, and one for which it fails', () => {
    for (const [tests, , rolls] of tables('Test').flat())
      for (const test of spans(tests)) {
        const rules = `dice: 2; keep: nothing; rounds: 1; score: 1 if ${test}, else 0`;
        const scores = rolls!.split(', ').map((roll) => worthOf(rules, roll));
        assert.deepEqual(scores, [1, 0], test);
      }
  });

  it('of built-in games has each, with its players and age', () => {
    const listed = tables('Name')[0]!.map((row) => row.slice(0, 3).join(' '));
    const shipped = shippedGames()
      .filter(({ isBuiltIn }) => isBuiltIn)
      .map(({ id, text, leastAge }) => `\`${id}\` ${rulesOf(text).players.min}+ ${leastAge}+`);
    assert.deepEqual(listed.sort(), shipped.sort());
  });

  it('of toggles says what each is short for', () => {
    for (const row of tables('Toggle').flat()) {
      const [short, long] = row.map((cell) =>
        rulesOf(`${FARKLE}; ${spans(cell)[0]}`).statements.flatMap((each) => asWhen(each, 6) ?? []),
      );
      assert.equal(short!.length, 1);
      assert.deepEqual(short, long);
    }
  });

  it('of problems has an example that gives each code', () => {
    const [ofRules, ofRecords] = tables('Code').map((rows) =>
      rows.map(([code, , example]) => [spans(code)[0], spans(example)[0]] as const),
    );
    for (const [code, example] of ofRules!)
      if (example) assert.deepEqual([...new Set(problemsOf(example))], [`1 ${code}`]);
    for (const [code, example] of ofRecords!)
      assert.equal(recordCode(example!, FARKLE), `1 ${code}`);
  });
});

describe('the reference', () => {
  it('says truly which notes are prose', () => {
    const [fine, not] = /so `(note: .*?)` is fine and `(.*?)` is not/.exec(reference)!.slice(1);
    assert.deepEqual(problemsOf(`${FARKLE}\n${fine}`), []);
    assertRefused(FARKLE, 'joined-lines', not!);
  });

  it('says truly which words a counter’s name may not hold', () => {
    const words = spans(/Nor may it hold a number word.*/.exec(reference)![0]);
    assert.ok(words.length > 10);
    assert.deepEqual(words.filter(isNameWord), []);
  });

  it('has an example of every kind of line', () => {
    const examples = blocks.flatMap(({ kind, text }) => (kind === 'dice' ? text : [])).join('');
    const starts: Record<string, string> = { line: '1s =', 'dice set': 'dice: 2 white' };
    for (const kind of Object.keys(TAKES))
      assert.ok(new RegExp(`^${starts[kind] ?? `${kind}\\b`}`, 'm').test(examples), kind);
  });

  it('names every code', () => {
    const sources = ['./', 'rules/', 'record/', '../authoring/warnings/'].flatMap((folder) => {
      const url = new URL(folder, import.meta.url);
      return readdirSync(url)
        .filter((file) => /(?<!test|public)\.ts$/.test(file))
        .map((file) => readFileSync(new URL(file, url), 'utf8'));
    });
    const codes = [...sources.join().matchAll(/\[\s*'([a-z]+(?:-[a-z]+)+)',/g)].map(
      (code) => code[1],
    );
    assert.ok(codes.length > 20);
    for (const code of codes) assert.ok(reference.includes(`\`${code}\``), code);
  });
});
