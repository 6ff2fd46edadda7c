/** The kinds of game, the simplest first. */
export const KINDS = {
  count: { title: 'Roll and count', summary: 'Few choices or none, and plenty of adding up.' },
  stop: { title: 'Roll or stop', summary: 'Every roll adds more, and one bad roll loses it all.' },
  together: { title: 'Everyone on one roll', summary: 'No waiting for a turn, even in a class.' },
  tokens: { title: 'Pass the tokens', summary: 'The dice say where your tokens go.' },
  hand: { title: 'Best hand', summary: 'Make the best that you can of a roll or a few.' },
  sheet: { title: 'Fill a sheet', summary: 'Each turn fills one box, and each box only once.' },
  farkle: {
    title: 'Farkle and its cousins',
    summary: 'Set scoring dice aside, then bank or risk it.',
  },
} as const;

export type Kind = keyof typeof KINDS;

/**
 * Every shipped game by its id. The ages are a model's estimates from the sums and choices that a
 * game asks for, not tried with children; a game played for stakes starts at 10.
 */
export const LISTINGS: Record<Kind, Record<string, [leastAge: number, summary: string]>> = {
  count: {
    beetle: [4, 'Roll for the parts of a beetle, body first.'],
    bunco: [6, 'Roll the round’s number, and race to 21.'],
    chicago: [6, 'One try at every total from 2 to 12.'],
    'drop-dead': [7, 'Add up your dice until 2s and 5s have taken them all.'],
    'first-sums': [5, 'Add two dice, and race to 50.'],
    'knock-out': [5, 'Choose a number, and hope never to roll it.'],
    'round-the-clock': [5, 'Roll 1 to 12 in order.'],
    'sevens-out': [7, 'Keep adding until a 7 turns up.'],
    'shut-the-box': [6, 'Shut the tiles that add up to your roll.'],
  },
  stop: {
    'big-pig': [7, 'Two dice, and doubles count double.'],
    brains: [8, 'Draw dice from a cup, and stop before the third shot.'],
    hog: [7, 'One roll, of as many dice as you dare.'],
    pig: [6, 'One die, a race to 100, and a 1 that spoils the turn.'],
    'pig-forced-bank': [7, 'A long game, with a cap on a lucky turn.'],
    'pig-roll-on-after-doubles': [7, 'After doubles you may not stop.'],
    'pig-two-sixes-running': [6, 'A 6 after a 6 costs you everything.'],
    pigs: [7, 'Toss two pigs, and score how they land.'],
    'two-dice-pig': [7, 'One 1 loses the turn, and two lose the lot.'],
  },
  together: {
    bank: [8, 'Doubles double the bank, and a 7 empties it.'],
    craps: [12, 'Bet with the dice or against them.'],
    'greedy-pig': [6, 'One die for the whole room.'],
    skunk: [7, 'Stay standing, or sit down before a 1 comes.'],
  },
  tokens: {
    'left-center-right': [5, 'Lettered dice, until one player has all the chips.'],
    'left-center-right-wild': [5, 'A 1 takes a token from anyone you like.'],
    'left-right-kitty': [4, 'Whoever holds the last token wins.'],
  },
  hand: {
    'bar-midnight': [10, 'Midnight, with a fine for not qualifying.'],
    'bar-threes': [10, 'Threes with an ante, and ties played out.'],
    'cee-lo': [10, 'Three dice for the pot, and 4 5 6 beats all.'],
    'four-two-one': [12, 'The French café game. Be rid of your tokens.'],
    'going-to-boston': [5, 'Keep one die from each of three rolls.'],
    mexico: [8, 'The lowest roll of the round loses a life.'],
    midnight: [7, 'Find a 1 and a 4, and score the rest.'],
    'midnight-pot': [10, 'Everyone antes, and the best hand takes the pot.'],
    'midnight-weekend': [7, 'A running total, for as long as you like.'],
    'poker-dice': [10, 'Three rolls for the best poker hand.'],
    'ship-captain-crew': [6, 'A 6, a 5 and a 4 first, and then the cargo.'],
    'three-or-more': [6, 'Roll three alike, or better.'],
    threes: [7, 'The lowest hand wins, and 3s count for nothing.'],
    'whole-cargo': [7, 'Roll both cargo dice again, or neither.'],
  },
  sheet: {
    balut: [10, 'Seven boxes four times over, played for marks.'],
    'double-generala': [8, 'One more box, for a second five alike.'],
    generala: [8, 'Ten boxes, with more for a hand made in one roll.'],
    'maxi-yatzy': [9, 'Six dice, twenty boxes, and rolls that you can save.'],
    'triple-yacht-sea': [10, 'Three columns: single, double and triple.'],
    yacht: [8, 'Twelve boxes, and no bonus.'],
    'yacht-sea': [8, 'Thirteen boxes, a bonus and jokers.'],
    yams: [10, 'Four columns, each filled in its own way.'],
    yatzy: [8, 'The Nordic sheet, with boxes for pairs.'],
  },
  farkle: {
    'boxed-farkle': [8, 'Flat scores for four, five and six alike.'],
    'confirmed-zehntausend': [10, 'A straight counts only if you score again.'],
    cutthroat: [10, 'Bump your rivals, and beware of four 2s.'],
    farkle: [8, 'Six dice, and a race to 10,000.'],
    'farkle-multiplier': [9, 'Hot dice raise every score that follows.'],
    'farkle-rest-to-the-last': [8, 'Points past the target go to the last player.'],
    'farkle-sent-home': [8, 'Land on a rival, and they start again.'],
    'five-thousand': [8, 'Five dice, and you must hit the target exactly.'],
    'loaded-tavern': [10, 'One die is loaded, and one has a wild face.'],
    'piggyback-greed': [9, 'Carry on from the last player’s dice.'],
    'plain-farkle': [7, 'Only 1s, 5s and three alike score.'],
    'progressive-farkle': [9, 'Add to three alike on later rolls.'],
    'sun-dice': [10, 'A wild sun, and three alike must be cleared.'],
    tavern: [8, 'A short game to 2,000, with short straights.'],
    'ten-thousand': [8, 'It takes 1,000 to get on the board.'],
    'thousand-dump-truck': [8, 'Whatever you do, do not stop on 555.'],
    'thousand-overtaking': [8, 'Pass a rival, and they lose 50.'],
    'welfare-farkle': [10, 'Gifts, grudges and one chance to double.'],
    zilch: [8, 'Three zilches in a row cost 500.'],
  },
};
