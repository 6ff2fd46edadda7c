import assert from 'node:assert/strict';
import { test } from 'node:test';
import { said } from '../testing/card-text.ts';

/** For each addition to the game, the whole lines, one after another, that its card must have. */
function check(game: string, cases: Record<string, string>): void {
  for (const [lines, words] of Object.entries(cases)) {
    const text = said(`${game}\n${lines}`);
    assert.ok(`${text}\n`.includes(`\n${words}\n`), `${lines}\n${words}\nis not in\n${text}`);
  }
}

const TABLE = `players: 2 or more; dice: 2; tokens: 5; rounds: 3; winner: most tokens
  counter lives: 3; shared counter heat: 0 each round
  when you roll two 6s, if seat is 9: add heat to lives and add 1 to heat and put a token in the kitty`;

/** Cases that differ only in one part of a line, and of its sentence. */
const varying = (
  line: (part: string) => string,
  sentence: (words: string) => string,
  cases: Record<string, string>,
): Record<string, string> =>
  Object.fromEntries(Object.entries(cases).map(([part, words]) => [line(part), sentence(words)]));

test('terms', () => {
  const cases = {
    round: 'the round number',
    seat: 'your seat number',
    tokens: 'the number of tokens you have',
    kitty: 'the number of tokens in the kitty',
    players: 'the number of players still in',
    heat: 'the Heat',
    'rolls made': 'the number of rolls you have made',
    'highest die - lowest die': 'the highest die − the lowest die',
    'number of 5s': 'the number of 5s',
    'number of dice showing round': 'the number of dice that show the round number',
    '0 - heat': 'minus the Heat',
    '2 x (1 if seat is 1, else 3)': '2 × (1 if your seat number is 1, otherwise 3)',
  };
  const line = (term: string) => `when your turn ends: set lives to ${term}`;
  check(
    TABLE,
    varying(line, (words) => `When your turn ends, you set your Lives to ${words}.`, cases),
  );
});

test('tests', () => {
  const cases = {
    'lives are 2': 'your Lives are 2',
    'heat is more than 0': 'the Heat is more than 0',
    'heat is not a multiple of round': 'the Heat is not a multiple of the round number',
    'heat is from seat to round + 1': 'the Heat is from your seat number to (the round number + 1)',
    'heat + lives is 5': 'the Heat and your Lives add up to 5',
    'sum of all dice is not from 4 to 6': 'the dice do not add up to a number from 4 to 6',
    'kitty is 0': 'the kitty is empty',
    'tokens are not 0': 'you have any tokens',
    'tokens are at least 3': 'you have at least 3 tokens',
    'number of 6s is 0': 'no die shows a 6',
    'you have a 5 or pair': 'you have a 5 or a pair',
    'you do not have pair': 'you do not have a pair',
    'you started the round': 'you started the round',
  };
  const line = (condition: string) => `when your turn ends, if ${condition}: miss a turn`;
  const sentence = (words: string) => `When your turn ends, if ${words}, you miss your next turn.`;
  check(TABLE, varying(line, sentence, cases));
});

test('effects, and whom they happen to', () => {
  const cases = {
    'take 1 from lives': 'Take 1 from your Lives',
    'add (2 if seat is 1, else 0 - round) to lives':
      'Add 2 to your Lives if your seat number is 1 (otherwise take the round number from your Lives)',
    'ask for lives from 1 to round': 'Choose your Lives, from 1 to the round number',
    'ask for lives from few, many': 'Choose your Lives: “few” or “many”',
    'pass 2 tokens right': 'Pass 2 tokens to the right',
    'take (round) tokens from the kitty': 'Take as many tokens as the round number from the kitty',
    'give a token to the previous player': 'Give a token to the previous player',
    'take a token from a rival': 'Take a token from a rival of your choice',
    'take a token from each rival whose lives are 3':
      'Take a token from each rival whose Lives are 3',
    'make the next player miss a turn': 'Make the next player miss their next turn',
    'make each rival take 1 from lives': 'Make each rival take 1 from their Lives',
    'gain 1 and make the leader lose all points':
      'Gain 1 point, then make the rival with the highest total (each, if tied) lose their whole total',
    'make each rival whose tokens are 0 go out':
      'Make each rival with no tokens go out of the game',
    'go again and add 1 to lives': 'Add 1 to your Lives, then go again',
    'go out safe': 'Leave the game as a winner',
  };
  check(
    TABLE,
    varying(
      (effect) => `for each 1: ${effect}`,
      (words) => `Each 1 [1] ${words}`,
      cases,
    ),
  );
});

test('events', () => {
  check('based on: plain-farkle', {
    'when you keep a 5: take 50 from turn points':
      'If you set aside a 5, you take 50 from the turn’s score.',
    'when you keep: gain highest die':
      'When you set aside dice, you gain points equal to the highest die. Only the dice that you are keeping count for this.',
    'when you bank, if dice left is 0: gain 5':
      'When you bank, if no dice are left, you gain 5 points.',
    'when you roll, if rolls made is 1: gain 5':
      'Any roll If you have rolled only once, gain 5 points',
    'when you roll total of 7 or total of 8: the roll does not count':
      'Dice that add up to 7 or 8 [111112] [111122] Ignore this roll and roll the same dice again',
    'for each die: gain face': 'Each die Gain points equal to the number shown',
    'when the game ends: gain 5': 'When the game ends, you gain 5 points.',
    'you may double it: add turn points to turn points':
      'Double it: Whenever you may roll or stop, you may choose to double the turn’s score. You may do so once for each roll.',
  });
  check('based on: yatzy', {
    'when you score in Chance: cross out a box':
      'When you fill your Chance box, you write 0 in your first open box.',
  });
});

test('the card warns where a rule reads what another is changing, and only there', () => {
  check('based on: mexico', {
    '': 'When you lose a round, if your Lives are 1, you go out of the game. For this, use your Lives from before the change.',
  });
  check(TABLE, {
    'when you roll a 6, if heat is 3: go out':
      'These all happen at once, so use the Heat from before the roll.',
  });
  assert.doesNotMatch(said('based on: beetle'), /from before/);
});

test('counters', () => {
  check(TABLE, {
    '': 'Counters\nHeat: one count for the whole table, starting at 0 every round.\nLives: each player’s own count, starting at 3.',
    'counter old debts: 3; when you roll: add lives to old debts':
      'Lives and Old Debts: each player’s own count, starting at 3.',
  });
});

test('a note that names a hidden counter stands in for the lines that keep it', () => {
  const game = `dice: 2; keep: all or none; score: sum of all dice; rounds: 3; rolls: limit
    hidden shared counter limit: 3 each round
    when you score, if you started the round: set limit to rolls made`;
  const declared =
    'Limit: one count for the whole table, starting at 3 every round and kept out of sight.';
  const kept = 'if you started the round, you set the Limit to the number of rolls you have made.';
  check(game, {
    'note: The first player sets the LIMIT.':
      'Notes\nThe first player sets the LIMIT.\nWhat scores\nAny hand the sum of all the dice\nA turn',
    'note: Mind the limit': `The fine print\n${declared}\nWhen your dice are scored, ${kept}`,
    'note: The fun is unlimited.': `Counters\n${declared}\nA turn`,
  });
  assert.doesNotMatch(said(`${game}\nnote: The fun is unlimited.`), /fine print/);
  // A line that also does something that players see stays in the open.
  assert.doesNotMatch(
    said(`${game} and gain 1\nnote: Mind the limit`).split('fine print')[1]!,
    /gain/,
  );
});

test('hands that score are listed in the order in which they are tried', () => {
  check('dice: 3; keep: nothing; rounds: 3; hand Dead: a 2 = 0', {
    'hand Lucky: pair = 9 if face is round':
      'Dead a 2 [2] 0\nLucky a pair [22] 9 if the number shown is the round number\nAnything else 0\nYour dice count as the first of these that they fit.',
    'hand Safe: sum of all dice': 'Safe any other dice the sum of all the dice',
  });
});

test('hands that only rank are listed from best to worst, with what settles a tie', () => {
  check('based on: poker-dice', {
    '': [
      'Five of a Kind [AAAAA] Of two, the higher set wins',
      'Four of a Kind [AAAAK] Of two, the higher set wins, then the higher of what is left',
      'Full House [AAAKK] Of two, the higher set wins, then the higher of what is left',
      'Straight five in a row [AKQJ10] Of two, the higher top die wins, then the next',
    ].join('\n'),
  });
  assert.doesNotMatch(said('based on: poker-dice'), /,000/);
  check('based on: cee-lo', { '': 'Point a pair [116] Of two, the higher odd die wins' });
  assert.doesNotMatch(said('based on: cee-lo'), /Anything else/);

  check('players: 2; dice: 2; keep: nothing; winner: first to win 2 rounds', {
    'hand Double: pair = 20 + face; hand Top: 5,6 = 27; hand Rest: sum of all dice':
      'Top [65]\nDouble a pair [66] Of two, the higher set wins\nRest any other dice [64] Of two, the higher sum wins',
    'hand Double: pair = 10 x face; hand Top: 5,6 = 55':
      'Double [66]\nTop [65]\nDouble a pair [55] Of two, the higher set wins',
    'hand Double: pair = 9; hand Rest: highest die - lowest die':
      'Double a pair [11] All are equal\nRest any other dice [61] Of two, the higher wins, counting the highest die − the lowest die',
    'hand Double: pair = 20 + face; hand Rest: sum of all dice; round winner: lowest score':
      'Rest any other dice [21] Of two, the lower sum wins\nDouble a pair [11] Of two, the lower set wins',
    'hand Double: pair = 9 + round; hand Rest: 1':
      'Your dice count as the first of these that they fit. The points only decide whose hand is better.',
  });
});

test('an example names its hand, and gives points only where they count', () => {
  check('based on: poker-dice', { 'example: 9 9 K K K = 51357': '[99KKK] Full House' });
  check('based on: bunco', {
    'example: 1 1 1 = 21': '[111] 21 Bunco\nThese are worked out for the first roll of a game.',
  });
});

test('the turn', () => {
  check('based on: plain-farkle', {
    'dice to roll: 1 to 6': 'Roll as many dice as you choose, from 1 to 6.',
    'dice to roll: 7 - round':
      'Roll as many dice as 7 − the round number, up to 6. With no dice to roll, your turn is over.',
    'dice to roll: 6 if total is 0, else 5':
      'If your total is 0, roll 6 dice; otherwise roll 5 dice.',
    'rolls: round': 'Roll 6 dice. The most rolls that you may take is the round number.',
    'roll only if rolls made is at most 4':
      'You may roll again only if you have rolled at most 4 times.',
    'keep only if you have a 1':
      'Your choice of dice is allowed only if those dice include a 1. A roll that leaves you no such choice is a farkle.',
    'keep only if dice kept are 6':
      'If any die of a roll does not score, that is a farkle: the turn ends and its points are lost.',
    'farkles: off': 'A roll in which nothing scores costs you nothing: you may still roll or bank.',
    'minimum: 100 x round': 'Every bank must be at least 100 × the round number.',
    'four of a kind using kept dice = 70':
      'Dice that make four of a kind with some set aside earlier [2222] 70',
    'when you farkle, if rolls made is 1: go again':
      'To go again is to start a new go, rolling afresh in the same turn and keeping what you have scored. Otherwise your turn is over.',
  });
  check('based on: yatzy', {
    'keep only if dice kept are 2': 'You may roll again only if you hold exactly 2 dice.',
    'column A: plain; column B: x 2 and bottom to top; column C: plain; column D: first roll only':
      [
        'Your sheet has every box in each of 4 columns. Each column earns its own bonus.',
        'A and C: fill the boxes in any order.',
        'B: points count double; fill the boxes in order, from the bottom up.',
        'D: a box scores 0 unless you rolled only once.',
      ].join('\n'),
  });
  check('based on: shut-the-box', {
    '': 'You start with tiles 1 to 9 open.',
    'tiles: 2 4 6': 'You start with tiles 2, 4, and 6 open.',
  });
  check('based on: skunk', {
    '': 'Everyone plays the turn together. One player rolls 2 dice, and the roll counts for all who are still playing the turn.',
    'target: 50': 'If anyone has 50 or more once the turn is over for all, the game ends.',
  });
});

test('dice that differ', () => {
  check('1s = 100; target: 500', {
    'dice: 2; faces: 1 1 2; weights: 1 2 1':
      'The sides of each die, with the chance of each: 1 2 75% 25%',
    'dice: 2; faces: 1 2 K; value of K: 13; any die = face':
      'Where a number is needed, K counts as 13.',
    'dice: 2; faces: 1 2 star; wild: star; pair = 500':
      'A star is wild: together with other dice, it stands for whichever face scores best.',
    'die red: 1 2; die blue: 1 3; dice: 2 red, 1 blue': '2 red dice: 1 2',
    'die red: 1 2; die blue: 1 3; cup: 4 red, 1 blue; dice: 2':
      '1 or more players · a cup of 5 dice',
  });
});

test('rounds and winning', () => {
  check('players: 2 or more; dice: 1; score: sum of all dice; keep: nothing', {
    'rounds: 2; round starter: last loser; tied losers: play again':
      'Everyone has one turn, and the lowest score loses the round. Those who tie for last play again, until one loses alone.\nThe loser of a round starts the next round.',
    'winner: first to win 2 rounds; tied round: the tied play again':
      'If a round is tied, those tied play it again until one wins.',
    'winner: first to win 2 rounds; round length: until won; when you roll a 6: win the round':
      'A round goes on, turn after turn, until someone wins it.',
    'rounds: 2; counter slips: 0; for each 1: add 1 to slips; winner: fewest slips; tie: highest total, then last to get there, then the tied play on':
      'Whoever has the fewest Slips wins. A tie goes to the highest total, then to whoever got there last. Players who are still tied play further rounds until one is ahead.',
    'for each 1: go out; winner: last player in':
      'The last player left in the game wins.\nWhoever goes out takes no more turns and cannot win.',
    'for each 6: go out safe':
      'Winning\nEveryone who leaves the game as a winner has won. The last player left in loses.',
    'for each 6: win the game':
      'Winning\nPlay on until someone wins the game by one of the rules above.',
  });
});

test('coming level takes the lead only where the last to get there wins a tie', () => {
  const chase = 'based on: pig; last round: until the lead holds';
  check(chase, { 'tie: last to get there': 'To come level with the leader is to take the lead.' });
  assert.doesNotMatch(said(chase), /come level/);
});
