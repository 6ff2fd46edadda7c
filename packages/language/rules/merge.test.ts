import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { builtIn } from '../../games/index.ts';
import { parseLayers } from '../index.ts';
import { parseRules } from '../../authoring/index.ts';
import {
  assertRefused,
  assertSame,
  FARKLE,
  messageOf,
  problemsOf,
  rulesOf,
  worthOf,
  said,
} from '../testing/expect.ts';

const linesOf = (text: string) => rulesOf(text).lines;
const dropped = (text: string) =>
  parseRules(text).problems.flatMap(({ code, message }) =>
    code === 'dropped' ? /“(.*?)(:| =)/.exec(message)![1] : [],
  );

describe('based on', () => {
  it('starts from a built-in game, without its notes and examples', () => {
    for (const [name, text] of Object.entries(builtIn))
      assertSame('', text.replace(/^(note|example).*/gm, ''), `based on: ${name}`);
  });

  it('takes the name as it is said', () =>
    assertSame('', 'based on: yacht-sea', 'Based on: Yacht•Sea', 'based on: "yacht sea".'));

  it('refuses a game that is not built in, and lists those that are', () => {
    assertRefused('', 'no-such-game', 'based on: farkel', 'based on: constructor');
    assert.match(messageOf('based on: farkel'), /farkle, .*left-right-kitty/);
  });

  it('puts inherited lines first, and a replacement in the place of its line', () => {
    const lines = linesOf(
      'for each 1: take the kitty; for each 5: take the kitty\nbased on: left-right-kitty',
    );
    assert.deepEqual(
      lines.filter((line) => line.startsWith('for')),
      [
        'for each 4: pass a token left',
        'for each 5: take the kitty',
        'for each 6: put a token in the kitty',
        'for each 1: take the kitty',
      ],
    );
    const boxes = linesOf('based on: yatzy; box ONES: 7').filter((line) => line.startsWith('box'));
    assert.deepEqual(boxes.slice(0, 2), ['box ONES: 7', 'box Twos: sum of 2s']);
  });

  it('replaces the same left side, however spelled', () => {
    assertSame(FARKLE, 'three 1s = 700', '1 1 1 = 700', '111 = 700');
    assertSame(FARKLE, 'straight = 900', 'run of 6 = 900');
    assertSame(`${FARKLE}; dice: 5`, 'straight = 900', '5 in a row = 900');
    assertSame(FARKLE, 'meld: 9', 'opening: 9', 'get on the board: 9');
    assertSame(FARKLE, 'full house = 900', 'a pair and a triple = 900');
    assertSame('based on: pig', 'when you roll a 1: lose 1', 'when you roll 1s: lose 1');
    assert.equal(worthOf(`${FARKLE}; 1 1 1 = 700`, '1 1 1'), 700);
  });

  it('takes off as a value where the setting lists it', () => {
    const { settings } = rulesOf(`${FARKLE}; hot dice: off; last round: off`);
    assert.deepEqual([settings['hot dice'], settings['last round']], ['off', 'none']);
  });

  it('puts any other setting back to its default', () => {
    const rules = rulesOf(`${FARKLE}; meld: off; knock: off; players: off; game: off`);
    assert.deepEqual(rules.bankGuards, []);
    assert.equal(rules.settings.knock, 'automatic');
    assert.deepEqual([rules.players, rules.name], [{ min: 1 }, 'Farkle']);
  });

  it('removes a scoring, box, when or for each line', () => {
    for (const [base, left] of [
      ['farkle', 'full house'],
      ['yatzy', 'box Chance'],
      ['yatzy', 'bonus Upper Bonus'],
      ['pig', 'when you roll a 1'],
      ['left-right-kitty', 'for each 4'],
    ] as const) {
      const kept = linesOf(`based on: ${base}`).filter((line) => !line.startsWith(left));
      const lines = linesOf(`based on: ${base}; ${left}: off`);
      assert.deepEqual(lines, kept);
    }
  });

  it('refuses to remove a line that is not there', () =>
    assertRefused(
      FARKLE,
      'nothing-to-remove',
      'two pairs: off',
      'box Chance: off',
      'for each 1: off',
    ));

  it('drops an inherited line that can no longer take effect, with a warning at "based on"', () => {
    const { problems } = parseRules(`dice: 5\n${FARKLE}`);
    assert.deepEqual(
      problems.map(({ line, severity }) => `${line} ${severity}`),
      ['2 warning', '2 warning'],
    );
    assert.deepEqual(dropped(`${FARKLE}; dice: 5`), ['six of a kind', 'three pairs']);
    assert.deepEqual(dropped(`${FARKLE}; target: off; rounds: 3`), ['knock', 'last round']);
  });

  it('drops in turn the lines that needed a dropped one', () => {
    assert.deepEqual(dropped(`${FARKLE}; four of a kind: off`), [
      'five of a kind',
      'six of a kind',
    ]);
    assert.deepEqual(dropped('based on: yatzy; faces: 1 to 5'), [
      'box Sixes',
      'box Large Straight',
      'section Upper',
      'bonus Upper Bonus',
    ]);
  });

  it('keeps as errors the combinations that are errors', () => {
    assertRefused(
      'based on: ten-thousand',
      'conflict',
      'target: exactly 5000',
      'winner: lowest total',
    );
    assertRefused('based on: midnight; rounds: 3', 'conflict', 'winner: lowest total');
    assertRefused(
      'based on: midnight-pot; for each 1: put a token in the pot',
      'conflict',
      'winner: holder of the last token',
    );
  });

  it('refuses the same left side twice in one file', () => {
    assertRefused(`${FARKLE}; meld: 5`, 'duplicate', 'opening: 5', 'meld: off', FARKLE);
    assertRefused(`${FARKLE}; run of 6 = 5`, 'duplicate', 'straight = 5');
    assertRefused(`${FARKLE}; 1s or 5s = 5`, 'duplicate', '5s or 1s = 6');
    assertRefused('based on: yatzy; box Luck: 5', 'duplicate', 'box LUCK: 6');
  });

  it('allows many notes, examples and conditions', () => {
    const rules = rulesOf(`${FARKLE}; meld: off; note: B\nnote: A
      example: 1 = 100; example: 5 = 50; stop only if total is 0; stop only if dice left are 0`);
    assert.deepEqual(said(rules, 'note'), ['B', 'A']);
    assert.deepEqual([said(rules, 'example').length, rules.bankGuards.length], [2, 2]);
  });
});

describe('layers', () => {
  const codes = (texts: string[], base?: string) =>
    parseLayers(texts, base).problems.map(({ layer, line, code }) => `${layer}:${line} ${code}`);

  it('go each on top of the one before', () =>
    assert.deepEqual(
      parseLayers(['meld: 100\ntarget: 500', 'opening: 200'], 'farkle').rules,
      rulesOf(`${FARKLE}; meld: 200; target: 500`),
    ));

  it('give a built-in game whole when nothing is on top of it', () =>
    assert.deepEqual(parseLayers([' ', '# none'], 'farkle').rules, rulesOf(builtIn.farkle!)));

  it('say which text a problem is in', () =>
    assert.deepEqual(codes(['\nwhat?', '7s = 1'], 'farkle'), [
      '0:2 not-understood',
      '1:1 no-such-face',
    ]));

  it('may complete each other', () =>
    assert.deepEqual(codes(['1s = 1; knock: optional', 'dice: 2; target: 5']), []));

  it("keep the family's notes, and their examples while these hold", () => {
    const texts = ['note: Hello\nexample: 1 = 100\nexample: 5 = 50', '5s = 75'];
    const { rules } = parseLayers(texts, 'farkle');
    assert.deepEqual(
      [said(rules!, 'note'), said(rules!, 'example')],
      [['Hello'], [{ dice: [1], points: 100 }]],
    );
    assert.deepEqual(codes(texts, 'farkle'), ['0:3 dropped']);
  });

  it('drop a lower line that an upper one puts out of effect, but not one that never had any', () => {
    assert.deepEqual(codes(['dice: 2; 1s = 1; pair = 5; rounds: 1', 'dice: 1']), ['0:1 dropped']);
    assert.deepEqual(codes(['ante: 1', 'meld: 5'], 'farkle'), ['0:1 no-effect']);
  });

  it('remove one condition, or all of them', () => {
    const lower = 'meld: off; stop only if total is 0; stop only if total is 1';
    const guards = (upper: string) =>
      parseLayers([lower, upper], 'farkle').rules!.bankGuards.map(({ refusal }) => refusal.line);
    assert.deepEqual(guards('stop only if total is 0: off'), ['stop only if total is 1']);
    assert.deepEqual(guards('stop only if total is 2; stop only if: off'), [
      'stop only if total is 2',
    ]);
  });

  it('stand on one game only', () => {
    assert.deepEqual(codes(['based on: Farkle'], 'farkle'), []);
    assert.deepEqual(codes(['based on: pig'], 'farkle'), ['0:1 two-bases']);
    assert.deepEqual(codes(['based on: pig', FARKLE]), ['1:1 two-bases']);
    assert.equal(parseLayers([], 'nope').problems[0]!.code, 'no-such-game');
  });
});

it('lists the toggles that are mentioned, even as off, and that could be on', () => {
  const toggles = (text: string) => parseRules(text).toggles;
  assert.deepEqual(toggles(FARKLE), ['greedy', 'insurance', 'buck up']);
  assert.deepEqual(toggles('based on: plain-farkle'), []);
  assert.deepEqual(toggles('based on: plain-farkle; buck up: no'), ['buck up']);
  assert.deepEqual(toggles(`${FARKLE}; target: exactly 500`), ['greedy', 'buck up']);
  assert.deepEqual(problemsOf('based on: yatzy; greedy: off'), []);
  assert.deepEqual(toggles('based on: yatzy; greedy: off'), []);
});
