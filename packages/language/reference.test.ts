// Every example in docs/language.md is checked here, from the page itself.
import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import { builtIn } from '../games/index.ts';
import { parseRecord } from './index.ts';
import { replay } from '../referee/index.ts';
import { parseRules } from '../authoring/index.ts';
import { asWhen } from './compile/when.ts';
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

const page = readFileSync(new URL('../../docs/language.md', import.meta.url), 'utf8');
const blocks = [...page.matchAll(/^```(\w+)\n([^]*?)^```/gm)];

const spans = (cell = '') => [...cell.matchAll(/`([^`]+)`/g)].map((span) => span[1]!);

/** The rows of each table that has this first heading. */
function tables(heading: string) {
  const found = (page.match(/(^\|.*\n)+/gm) ?? [])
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

describe('a block', () => {
  let rules = '';
  for (const { 1: kind, 2: text = '', index } of blocks) {
    const where = `on line ${page.slice(0, index).split('\n').length}`;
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

describe('the page', () => {
  it('says truly which notes are prose', () => {
    const [fine, not] = /so `(note: .*?)` is fine and `(.*?)` is not/.exec(page)!.slice(1);
    assert.deepEqual(problemsOf(`${FARKLE}\n${fine}`), []);
    assertRefused(FARKLE, 'joined-lines', not!);
  });

  it('has an example of every kind of line', () => {
    const examples = blocks.flatMap(([, kind, text]) => (kind === 'dice' ? text : [])).join('');
    for (const kind of Object.keys(TAKES))
      if (kind !== 'line') assert.match(examples, new RegExp(`^${kind}\\b`, 'm'));
  });

  it('names every built-in game and every code', () => {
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
    for (const name of [...Object.keys(builtIn), ...codes])
      assert.ok(page.includes(`\`${name}\``), name);
  });
});
