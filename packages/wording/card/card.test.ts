import assert from 'node:assert/strict';
import { games, ruleFiles } from '../../language/testing/samples.ts';
import { test } from 'node:test';
import { matches } from '../../engine/index.ts';
import { parseRules } from '../../authoring/index.ts';
import { card } from '../index.ts';
import { rulesOf, said, textOf } from '../testing/card-text.ts';
import { picture } from './pictures.ts';

const EXPECTED: Record<string, Record<string, string>> = {
  farkle: {
    '': 'Four of a kind [2222] 2 × the three-of-a-kind score 1=2,000 2=400 3=600 4=800 5=1,000 6=1,200',
    'three 1s = 300':
      'Three of a kind [222] 100 × the number shown 2=200 3=300 4=400 5=500 6=600\nThree 1s [111] 300',
    'full house = (sum + 1) x 10':
      'Full house [22233] 10 × (the sum of those dice + 1) these dice: 130',
    'three pairs = 900 / (face + 2)': '900 ÷ (the number shown + 2) (rounded down) these dice: 150',
    'three pairs = half sum': 'the sum of those dice ÷ 2 (rounded down) these dice: 9',
    'two triples = 2500': 'Two triples [222333] 2,500',
    'run of 5 on the first roll = 700': 'Five in a row on the first roll [12345] 700',
    'pair in 2 dice = 0': 'Pair in a roll of 2 dice [22] 0 but they count as scoring dice',
    'no score in 6 dice = 500': 'Nothing that scores in a roll of 6 dice [223346] 500',
    'players: 2 to 6': '2 to 6 players · 6 dice',
    'rolls: 3': 'up to 3 rolls a turn',
    'minimum: more than 500': 'Every bank must be more than 500.',
    'hot dice: off': 'hot dice, and may not roll again',
    'stop only if dice left is at most 2 and total is not a multiple of 100':
      'the number of dice left is at most 2',
    'stop only if turn points are from 300 to 900': 'only if the turn’s score is from 300 to 900.',
    'piggyback: once melded': 'the next player, if on the board, may start',
    'call a farkle: zonk; greedy: on':
      'Greedy: If you get a zonk 3 turns in a row, you lose your whole total.',
    'call a farkle: oops': 'If nothing in a roll scores, that is an oops: the turn ends',
    'a 2 or a 3 = 5': 'Each 2 or each 3 [2] [3] 5',
    'when you farkle: lose 5': 'A total never falls below 0.',
    'buck up: on':
      'Buck up: If you get a farkle with 6 dice three or more times in the game, you gain 2,000 points, the next time 3,000, and so on.',
    'when you farkle: lose times x times':
      'you lose points equal to the times it has happened to you × the times',
    'when you get hot dice: gain 1': 'If you get hot dice, you gain 1 point.',
    'when you roll total of 7: farkle':
      'Dice that add up to 7 [111112] End the turn with no points (farkle)',
    'target: more than 5000; knock: automatic': 'ends a turn with more than 5,000, everyone else',
    'example: 2 3 = farkle': '[23] Farkle',
  },
  midnight: {
    '': 'With [14] the sum of the other dice\nWithout them 0',
    'when you finish with four 6s: gain 5': 'If you finish with four 6s, you gain 5 points.',
  },
  'yacht-sea': {
    '': 'Sixes [6] the sum of the 6s\nUpper Bonus when Ones to Sixes add up to 63 or more 35',
    'joker: forced': 'must go in the box for its number',
  },
  'left-right-kitty': { '': 'Each 4 [4] Pass a token to the left' },
};

test('the card says each construct in plain words', () => {
  for (const [game, cases] of Object.entries(EXPECTED)) {
    for (const [lines, words] of Object.entries(cases)) {
      const text = said(`based on: ${game}; ${lines}`);
      assert.ok(text.includes(words), `${lines}\n${words}\nis not in\n${text}`);
    }
  }
});

/** Settings that no shared file varies. */
const CHOICES: Record<string, Record<string, string[]>> = {
  farkle: {
    'last round': [
      'one turn each',
      'roll until ahead',
      'one roll each',
      'finish the round',
      'none',
      'until the lead holds',
    ],
    'hot dice': ['optional', 'forced', 'off'],
    piggyback: ['off', 'on', 'once melded'],
    tie: ['shared', 'first to get there'],
    target: ['5000', 'more than 5000', 'exactly 5000'],
    winner: ['highest total', 'lowest total'],
    rounds: ['off', '5', 'until called'],
  },
  'midnight-pot': {
    'round starter': ['first seat', 'next player', 'last winner'],
    'round winner': ['highest score', 'lowest score'],
    'tied round': ['nobody wins', 'shared', 'split or ride'],
    keep: ['at least one die', 'exactly one die'],
  },
  'yacht-sea': { joker: ['off', 'free', 'forced'], 'joker bonus': ['0', '100'] },
};

test('each value of a setting gives a card of its own', () => {
  for (const [game, settings] of Object.entries(CHOICES)) {
    for (const [setting, values] of Object.entries(settings)) {
      const cards = values.map((value) => said(`based on: ${game}; ${setting}: ${value}`));
      assert.equal(new Set(cards).size, values.length, setting);
    }
  }
});

const files = Object.values(ruleFiles).map(rulesOf);

test('no line of any rule file can go without the card changing', () => {
  const tried = new Set<string>();
  for (const rules of files) {
    const whole = textOf(rules);
    assert.doesNotMatch(whole, /undefined|NaN|\[object/);
    // A section shows only through the bonus or the joker that speaks of it.
    for (const line of rules.lines.filter((line) => !line.startsWith('section'))) {
      // Lines that differ only in their numbers are tried once.
      const kind = line.replace(/[\d,]+/g, '0').replace(/^(game|example|note).*/, '$1');
      if (tried.has(kind)) continue;
      const rest = rules.lines.filter((other) => other !== line).join('\n');
      const changed = parseRules(rest).rules;
      if (changed || /^(dice|box)/.test(line)) tried.add(kind);
      if (changed) assert.notEqual(textOf(changed), whole, `${rules.name}: ${line}`);
    }
  }
});

test('no card has a gap in it', () => {
  for (const text of new Set(games.map(({ rules }) => rules)))
    assert.doesNotMatch(said(text), /undefined|NaN|\[object| [.,]| {2}/, text);
});

test('every picture shows dice that match its pattern', () => {
  for (const rules of files) {
    const patterns = rules.statements.flatMap(({ kind, left, value }) => {
      if (kind === 'box' || kind === 'hand') return value.map(({ pattern }) => pattern);
      return [kind === 'when' ? left.on.pattern : kind === 'line' && left];
    });
    for (const shape of patterns.flatMap((pattern) => pattern || [])) {
      const dice = picture(shape, rules);
      const thrown = { dice, rolled: shape.inDice ?? rules.dice, first: true };
      assert.ok(
        dice.length &&
          matches([{ ...shape, usingKept: false, values: rules.values }], thrown, true).length,
        `${rules.name}: ${JSON.stringify(shape)}`,
      );
    }
  }
});

test('the card is plain data', () => {
  for (const tree of files.map(card))
    assert.equal(JSON.stringify(structuredClone(tree)), JSON.stringify(tree));
});
