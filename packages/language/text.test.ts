import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { parseRules } from '../authoring/index.ts';
import { assertRefused, assertSame, FARKLE, problemsOf, rulesOf, said } from './testing/expect.ts';
import { ruleFiles } from './testing/samples.ts';

describe('statements', () => {
  it('end at a line end or a semicolon', () =>
    assertSame(FARKLE, 'meld: 1\ntarget: 2', 'meld: 1; target: 2', ';meld: 1;;target: 2;'));

  it('end at any kind of line end', () => {
    for (const end of ['\r\n', '\r', '\r\r\n', '\u2028', '\u2029', '\x85', '\v', '\f']) {
      assertSame(FARKLE, 'meld: 1\ntarget: 2', `meld: 1${end}target: 2${end}`);
      assert.deepEqual(problemsOf(`${FARKLE}${end}${end}what?`), ['3 not-understood']);
    }
  });

  it('stop at a comment', () =>
    assertSame(FARKLE, 'meld: 1', 'meld: 1 # ours; not the box’s', '# ours\nmeld: 1#'));

  it('ignore case, indentation and blank lines', () =>
    assertSame(
      FARKLE,
      'three pairs = double three of a kind\nknock: automatic',
      '\n\n\t THREE   Pairs=Double Three Of A Kind  \n\n   Knock :\tAutomatic',
    ));

  it('have one sign, however it is written', () => {
    const signs = [':', ' =', ' is', ' are', ' is worth', ' ARE WORTH'];
    for (const [left, value] of [
      ['5s', '75'],
      ['meld', '300'],
      ['game', 'Ours'],
      ['note', 'Be kind; no peeking'],
      ['when you farkle', 'lose 5'],
      ['stop only if total', 'not 5'],
    ])
      assertSame(FARKLE, `${left}: ${value}`, ...signs.map((sign) => `${left}${sign} ${value}`));
  });

  it('are split by their first sign', () => {
    assert.equal(rulesOf(`${FARKLE}; game: This is it: part = two`).name, 'This is it: part = two');
    assertSame(
      'dice: 2; rolls: 2',
      'box A: pair = 5',
      'box A is pair is worth 5',
      'box A = pair: 5',
    );
  });

  it('ignore a bullet, a closing stop and "points"', () =>
    assertSame(
      FARKLE,
      '5s = 75',
      ...['- ', '* ', '• ', '– ', '•\t', '-'].map((bullet) => `${bullet}5s = 75`),
      '5s = 75.',
      '5s = 75 points',
      '• 5s are worth 75pts.',
    ));

  it('take yes for on, and no or none for off', () => {
    assertSame(FARKLE, 'greedy: on', 'greedy: yes');
    assertSame(FARKLE, 'hot dice: off', 'hot dice: no', 'hot dice: none');
    assertSame(FARKLE, 'last round: none', 'last round: off', 'last round: no');
    assertSame(FARKLE, 'straight: off', 'straight: no', 'straight = none');
  });

  it('take small numbers as words', () =>
    assertSame(
      FARKLE,
      'dice: 7; players: 2 to 12; rounds: 20',
      'dice: seven; players: two to twelve; rounds: twenty',
    ));

  it('take one thousand in four ways, and nothing like it', () => {
    const thousands = ['1,000', '1.000', '1 000', '1\u00a0000', '1\u202f000', '1\u2009000'];
    assertSame(FARKLE, '5s = 1000', ...thousands.map((amount) => `5s = ${amount}`));
    const slips = ['10,00', '1,0000', '1.5', '0.500', '1,000.000', '1000 000', '5k', '1e3', '-5'];
    assertRefused(FARKLE, 'not-understood', ...slips.map((amount) => `5s = ${amount}`));
  });

  it('take curly quotes, every dash, no-break spaces and invisible marks', () => {
    assertSame(FARKLE, "3 1's = 5", '3 1’s = 5', '3\u00a01‘s\u00a0=\u00a05', '3 1′s = 5\u200b');
    for (const dash of '‐‑‒–—―−')
      assertSame(FARKLE, '1-2-3 = 9 - sum', `1${dash}2${dash}3 = 9 ${dash} sum`);
    assertSame('', FARKLE, `\ufeff${FARKLE}`);
    assertSame(FARKLE, 'game: Zoë\'s "best"', 'game: Zoe\u0308’s “best”');
  });

  it('have one word for a farkle, one for a token and one for the kitty', () => {
    const farkles = (word: string) =>
      `call a ${word}: oops; when you ${word}: lose 5; when you roll 6 6 6: ${word}; example: 2 3 = ${word}`;
    assertSame(FARKLE, farkles('farkle'), ...['zilch', 'zonk', 'bust'].map(farkles));
    const tokens = (token: string, kitty: string) =>
      `${token}s: 4; dice to roll: one per ${token}; for each 6: put a ${token} in the ${kitty}
      for each 1: take the ${kitty} and pass a ${token} left and take a ${token} from a rival
      winner: last player with ${token}s`;
    assertSame(
      'dice: 3',
      tokens('token', 'kitty'),
      tokens('chip', 'pot'),
      tokens('chip', 'center'),
    );
  });
});

describe('order', () => {
  it('means nothing, but among boxes, hands, columns, notes, and lines with effects', () => {
    for (const text of Object.values(ruleFiles)) {
      const lines = text.split('\n');
      const ordered = (line: string) =>
        /^(box|hand|column|when|for each|you may|note:) /.test(line);
      const others = lines.filter((line) => !ordered(line)).reverse();
      assertSame('', text, [...others, ...lines.filter(ordered)].join('\n'));
    }
  });

  it('is kept among boxes and among when lines, with for each lines first', () => {
    const { lines } = rulesOf(
      'dice: 1; rolls: 1; box B: 1; box A: 2; when you roll a 2: gain 1; for each 3: gain 1; when you roll a 1: gain 1; for each 1: gain 1',
    );
    assert.deepEqual(
      lines.slice(2).map((line) => line.split(':')[0]),
      ['box B', 'box A', 'for each 3', 'for each 1', 'when you roll a 2', 'when you roll a 1'],
    );
  });
});

describe('names, notes and comments', () => {
  it('keep their case', () => {
    const rules = rulesOf(`${FARKLE}\nGAME: McDuff's <b>BEST</b>\nNote: Ask NANA.`);
    assert.equal(rules.name, "McDuff's <b>BEST</b>");
    assert.deepEqual(said(rules, 'note'), ['Ask NANA.']);
  });

  it('run past ; and # only in a note', () => {
    const rules = rulesOf(`${FARKLE}; game: Ours # for now\nmeld: 5; - note: Be #1; be kind`);
    assert.deepEqual([rules.name, said(rules, 'note')], ['Ours', ['Be #1; be kind']]);
  });

  it('may not swallow a statement', () =>
    assertRefused(
      FARKLE,
      'joined-lines',
      'game: Ours dice: 6 meld: 500',
      'game: Ours three pairs = 750',
      'game: Ours meld: 500 taget: 100',
      'game: Ours 5s are worth 75',
      'game: Ours note: be kind',
      'game: Ours when you farkle: lose 5',
      'call a farkle: zonk meld: 500',
      'note: Be kind. meld: 500',
      'note: Be kind; meld: 500',
      'note: Be kind;meld: 500',
      'note: Be kind - meld is 500 - target is 5,000.',
      'meld: 500 target: 5000',
      '# Our rules meld: 500 target: 5000',
      '# Ours game: Ours dice: 6',
      '# Ours meld is 500 5s are 75',
      '# faces: L C R dice: 3',
    ));

  it('may hold prose, and commented-out lines', () => {
    for (const line of [
      'note: The winner is whoever buys the pizza.',
      'note: This game is fun, and a pair is two dice alike.',
      'note: We start at 5:30, and the dice are Grandma’s.',
      'note: Room 17: 4 tables.',
      'game: Farkle: the Sequel',
      '# meld: 500',
      '# meld: 500; target: 5000',
      '# box Full House: full house = 25',
      '# example: 1 1 1 = 1000',
      '# when you roll a 1: lose 5',
      '# Note: the box says meld: 500',
    ])
      assert.deepEqual(problemsOf(`${FARKLE}\n${line}`), [], line);
  });
});

describe('problems', () => {
  it('are all reported in one go, in the order of the text', () =>
    assert.deepEqual(
      problemsOf(
        `${FARKLE}\nante: 1\nmeld: lots\n3 1 = 5\nplayers: 0\n7s = 1\n5s = 1\n5s = 2\nwhat?`,
      ),
      [
        '2 no-effect',
        '3 not-understood',
        '4 two-readings',
        '5 out-of-range',
        '6 no-such-face',
        '8 duplicate',
        '9 not-understood',
      ],
    ));

  it('mark the spot in the text as it was given', () => {
    const text = '\ufeffbased on: farkle; what?\r\n  • meld is  lots # hm\r\n5s = 1;  7s = 1';
    assert.deepEqual(
      parseRules(text).problems.map(({ line, column, span }) => [
        line,
        column,
        text.slice(span.start, span.end),
      ]),
      [
        [1, 19, 'what?'],
        [2, 14, 'lots'],
        [3, 10, '7s = 1'],
      ],
    );
  });

  it('do not blame a line for what an unread line may have given', () => {
    assert.deepEqual(problemsOf('dice: 1; 1s = 1\ntarget: 5k\nknock: optional'), [
      '2 not-understood',
    ]);
    assert.deepEqual(problemsOf('dice: 1; 1s = 1\nmeld: 5k\nknock: optional'), [
      '1 no-end',
      '2 not-understood',
      '3 no-effect',
    ]);
  });
});
