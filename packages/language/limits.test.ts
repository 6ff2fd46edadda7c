import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { describe, it } from 'node:test';
import { fileURLToPath } from 'node:url';
import { RULES } from './bench/inputs.ts';
import { parseRecord } from './index.ts';
import { replay } from '../referee/index.ts';
import { assertRefused, BARE, FARKLE, problemsOf, rulesOf, worthOf } from './testing/expect.ts';

describe('rules', () => {
  it('may have 100,000 characters', () => {
    const text = (length: number) => `${FARKLE}\nnote: `.padEnd(length, 'la ');
    assert.deepEqual(problemsOf(text(100_000)), []);
    assert.deepEqual(problemsOf(text(100_001)), ['1 too-large']);
  });

  it('may have 2,000 statements, and any number of comments', () => {
    const text = (count: number) => FARKLE + '\nnote: hi\n# hm'.repeat(count - 1);
    assert.deepEqual(problemsOf(text(2000)), []);
    assert.deepEqual(problemsOf(text(2001)), ['4000 too-large']);
  });

  it('may have brackets 32 deep', () => {
    const line = (depth: number) => `1s = ${'(1 + '.repeat(depth)}face${')'.repeat(depth)}`;
    assert.equal(worthOf(`${BARE}; ${line(32)}`, '1'), 33);
    assertRefused(BARE, 'too-large', line(33), line(10_000), `1s = ${'('.repeat(1990)}`);
  });

  it('may have lines of 2,000 characters, each naming the last', () => {
    const chain = Array.from(
      { length: 9 },
      (_, at) => `${at + 2} of a kind = ${at + 1} of a kind${' / 1'.repeat(490)}`,
    );
    assert.equal(
      worthOf(`dice: 10; rounds: 1; any die = 1; ${chain.join('\n')}`, '1 1 1 1 1 1 1 1 1 1'),
      10,
    );
    assertRefused(
      BARE,
      'too-large',
      `1s = 1${'+1'.repeat(40_000)}`,
      `1s = ${'half '.repeat(15_000)}1`,
    );
  });

  it('keep their amounts within safe integers', () => {
    assert.deepEqual(problemsOf(`${FARKLE}; target: 9,007,199,254,740,991`), []);
    assertRefused(
      BARE,
      'too-large',
      ...[
        'target: 9007199254740992',
        'target: more than 9007199254740991',
        `1s = 1${'0'.repeat(400)}`,
      ],
      ...[
        '1s = 99999999 x 99999999 / 99999999',
        '1s = 9007199254740991',
        `any die = face${' x face'.repeat(21)}`,
      ],
    );
  });

  it('refuse more examples than can be checked soon', () => {
    const examples = Array.from(
      { length: 400 },
      (_, at) => `example: 1 2 3 4 5 6 7 8 9 10 = ${at}`,
    );
    const five = Array(5).fill('any die').join(' and ');
    const problems = problemsOf(
      `dice: 10; faces: 1 to 20; rounds: 1; ${five} = 1\n${examples.join('\n')}`,
    );
    assert.match(problems.at(-1)!, /too-large/);
  });

  it('refuse a wild face that could be read in too many ways', () => {
    const straight = (dice: number) => `dice: ${dice}; faces: 1 to 20; rounds: 1; straight = 1`;
    assert.equal(worthOf(`${straight(6)}; wild: 1`, '1 1 1 1 1 20'), 1);
    assertRefused(straight(10), 'too-large', 'wild: 1');
  });

  it('may have 32 counters, 6 columns and 20 kinds of die', () => {
    const names = (count: number) =>
      Array.from({ length: count }, (_, at) => `k${'a'.repeat(at + 1)}`);
    const counters = (count: number) =>
      names(count)
        .map((name) => `counter ${name}: 0`)
        .join('; ');
    const columns = (count: number) =>
      names(count)
        .map((name) => `column ${name}: plain`)
        .join('; ');
    const kinds = (count: number) =>
      `${names(count)
        .map((name) => `die ${name}: 1 5`)
        .join('; ')}; cup: 1 ${names(count).join(', 1 ')}`;
    for (const [base, lines, most] of [
      [FARKLE, counters, 32],
      ['based on: yatzy', columns, 6],
      ['dice: 2; 1s = 1; rounds: 1', kinds, 20],
    ] as const) {
      rulesOf(`${base}\n${lines(most)}`);
      assertRefused(base, 'too-large', lines(most + 1));
    }
  });

  for (const [name, make] of Object.entries(RULES))
    it(`are read with ${name}`, () => {
      const codes = new Set(
        problemsOf(make(name === 'examples' ? 1 : 0.1)).map((problem) => problem.split(' ')[1]),
      );
      assert.deepEqual([...codes], name === 'lines not understood' ? ['not-understood'] : []);
    });
});

describe('a record', () => {
  const codeOf = (text: string) => parseRecord(text).problems[0]?.code;

  it('may have 10,000,000 characters', () => {
    assert.equal(codeOf('players: A\n#'.padEnd(10_000_000)), undefined);
    assert.equal(codeOf('players: A\n#'.padEnd(10_000_001)), 'too-large');
    assert.equal(codeOf('#'.padEnd(10_000_001)), 'too-large');
  });

  it('refuses a move that is too long, or a number that is too large', () => {
    assert.equal(codeOf(`players: A\nroll${' 1'.repeat(1_000_000)}`), 'too-large');
    assert.equal(codeOf('players: A\n'.padEnd(9_000_000, '"')), 'too-large');
    assert.equal(codeOf('players: A\nwrite 9007199254740992'), 'too-large');
  });

  it('stops at the line with which its rules grow too large', () => {
    const [{ code, line }] = parseRecord('rule: a\n'.repeat(1_200_000)).problems;
    assert.deepEqual([code, line], ['too-large', 50_001]);
  });

  it('holds the moves of any player that it can name', () => {
    const name = 'x'.repeat(3000);
    assert.equal(codeOf(`players: ${name}, B\n${name}: write 500\nleave ${name}`), undefined);
  });

  it('gives up after 100 problems', () =>
    assert.equal(parseRecord('what?\n'.repeat(100_000)).problems.length, 100));

  it('may have 50 players', () => {
    const replayed = (length: number) =>
      replay(rulesOf(FARKLE), {
        players: Array.from({ length }, (_, at) => `P${at}`),
        entries: [],
      });
    assert.equal(replayed(50).problem, undefined);
    assert.equal(replayed(51).problem?.code, 'too-many-players');
  });

  it('is replayed without its moves being held in memory', () => {
    const bench = fileURLToPath(new URL('bench/limits.ts', import.meta.url));
    const flags = ['--import', 'tsx', '--max-old-space-size=32'];
    const output = execFileSync(process.execPath, [
      ...flags,
      bench,
      'a million short moves',
      '0.25',
    ]);
    assert.match(String(output), /"outcome":"replayed"/);
  });
});
