/** A small game of each family, to be written over. Each is whole, so that it can be tried at once. */
export const BLANKS: readonly (readonly [id: string, name: string, text: string])[] = [
  [
    'points',
    'Set dice aside for points',
    `dice: 5

# What scores. A roll with none of these is a farkle, and loses the turn.
1s = 100
5s = 50
three of a kind = 500

# The score to play to.
target: 3,000`,
  ],
  [
    'sheet',
    'A sheet of boxes',
    `dice: 5
rolls: 3

# Each turn fills one box. The game ends when the sheet is full.
box Fives: sum of 5s
box Sixes: sum of 6s
box Triple: three of a kind = sum
box Run: run of 4 = 30
box Chance: sum of all dice`,
  ],
  [
    'hand',
    'The best hand',
    `dice: 4

# What you must set aside after each roll.
keep: at least one die

# What your dice are worth at the end.
score: sum of all dice

# The best hand wins the round.
winner: first to win 3 rounds`,
  ],
  [
    'tokens',
    'Tokens to pass',
    `players: 3 or more
dice: 2

# What each player starts with.
tokens: 3
dice to roll: one per token

# What each face does.
for each 1: pass a token left
for each 6: put a token in the kitty

winner: last player with tokens`,
  ],
  [
    'lives',
    'Named hands, and lives',
    `players: 2 or more
dice: 3
rolls: 2
keep: any dice

# The first hand that matches counts, so put the best at the top.
hand Triple: three of a kind = 100 x face
hand Run: run of 3 = 50
hand Plain: sum of all dice

# The lowest hand of a round loses a life. With the last one, you are out.
counter lives: 3
when you lose the round: take 1 from lives
when you lose the round, if lives are 1: go out
winner: last player in`,
  ],
  [
    'counters',
    'Things to collect',
    `dice: 2

# A counter is a number that each player has. Call it what you like.
counter stars: 0

# When something happens: what follows. An "if" may go before the colon.
for each 6: add 1 to stars
when you roll a pair: go again
when you roll two 1s, if stars are at least 1: take 1 from stars

when your turn ends, if stars are at least 5: win the game`,
  ],
  [
    'tiles',
    'Tiles to shut',
    `dice: 2
keep: nothing

# After each roll, shut tiles that add up to it. You roll until you cannot.
tiles: 1 to 10

# What is left open counts against you.
score: sum of open tiles
rounds: 3
winner: lowest total`,
  ],
  [
    'together',
    'One roll for everyone',
    `players: 2 or more
dice: 2

# Every roll counts for all who are still in. Each then banks or stays.
turns: together
any die = face

# What wipes out those who stayed.
when you roll a pair: farkle

rounds: 5`,
  ],
  [
    'kinds',
    'Dice that differ',
    `# Each kind of die, and its sides. Faces can be words.
die blue: fish fish fish boot boot shell
die red: pearl fish boot boot shell shell
dice: 3 blue, 2 red

# What scores. A roll with none of these loses the turn.
fish = 1
pearl = 5
three boots = 4

target: 40`,
  ],
];
