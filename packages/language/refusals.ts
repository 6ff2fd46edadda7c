import type { Dice, Due, Reason, Rules } from '../engine/index.ts';

const number = (value: number): string => value.toLocaleString('en');
const dice = (count: number): string => (count === 1 ? '1 die' : `${count} dice`);
const faces = (some: Dice): string => some.join(' ');

const DUE: Record<Due, string> = {
  roll: 'Roll first',
  keep: 'Choose which dice to keep first',
  decide: 'Roll again, or stop and score',
  rival: 'Choose whom to take a token from first',
  knock: 'Knock or play on first',
  tie: 'The round is tied: split or ride first',
};

const PLAIN = {
  'game-over': 'The game is over',
  'no-rolls-left': 'There are no rolls left in this turn',
  'no-dice-left': 'There are no dice left to roll',
  'keep-some': 'Keep at least one die',
  'keep-one': 'Keep exactly one die',
  'keep-all': 'That was the last roll: keep all the dice',
  'dice-unkept': 'This turn goes on until all the dice are kept: roll the rest',
  'hot-dice-forced': 'Hot dice! You must roll them all again',
  'not-hot': 'You can only insure hot dice, before rolling them',
  'no-piggyback': 'You can only piggyback straight after a bank',
  'not-melded': 'You must be on the board to piggyback',
  'needs-box': 'Choose a box to score in',
  'mid-turn': 'Finish this turn first',
  'mid-round': 'The game can only end after a finished round',
  'no-name': 'Every player needs a name, on one line',
  'bad-number': 'That is not a number that can be used here',
  'too-large': 'That makes a score too large to count',
  'bad-move': 'That is not a move',
};

function notScoring({ dice, keeps, together, nearly }: Reason & { code: 'not-scoring' }): string {
  const idle = `${dice.length > 1 ? `${faces(dice)} do` : `The ${faces(dice)} does`} not score`;
  if (!keeps) return `${idle}; keep only dice that do`;
  const why = nearly
    ? `That is not ${nearly}, whose groups must be of different faces`
    : together
      ? 'These dice do not all score together'
      : `${idle} without other dice`;
  return `${why}. You can keep ${keeps.slice(0, 3).map(faces).join(', or ')}`;
}

function sentence(reason: Reason, rules: Rules): string {
  switch (reason.code) {
    case 'not-now':
      return DUE[reason.due];
    case 'not-in-game':
      return reason.move === 'score'
        ? 'This game has no boxes'
        : `There is no “${reason.move}” in this game`;
    case 'dice-count':
      return `There ${reason.needed === 1 ? 'is' : 'are'} ${dice(reason.needed)} to roll, not ${reason.given}`;
    case 'no-such-face':
      return `These dice have no “${reason.face}”`;
    case 'not-rolled':
      return `You did not roll ${faces(reason.dice)}`;
    case 'not-scoring':
      return notScoring(reason);
    case 'keep-more':
      return `You must keep all the dice that score: add ${faces(reason.dice)}`;
    case 'hold-order':
      return `Hold ${reason.dice.join(', then ')}, before any other dice`;
    case 'meld':
    case 'minimum':
    case 'ahead': {
      const aim = { meld: 'get on the board', minimum: 'bank', ahead: 'pass the leader' };
      return `You need ${number(reason.needed)} to ${aim[reason.code]}; you have ${number(reason.points)}`;
    }
    case 'past-target':
      return `You must land on exactly ${number(reason.target)} with your own dice`;
    case 'condition':
      return `You may ${reason.line}`;
    case 'uninsurable':
      return `Insurance would pay too little to bank. ${sentence(reason.because, rules)}`;
    case 'no-such-box':
      return `There is no box called “${reason.name}”`;
    case 'box-filled':
      return `${reason.name} is already filled`;
    case 'box-value':
      return `${reason.name} cannot hold ${number(reason.points)}`;
    case 'joker-box-open':
      return `There is no joker until ${reason.name} is filled`;
    case 'joker-forced':
      return `This joker must go in ${reason.boxes.join(' or ')}`;
    case 'no-such-player':
      return `Nobody here is called ${reason.name}`;
    case 'not-away':
      return `Nobody called ${reason.name} is sitting out`;
    case 'long-name':
      return `A name may have at most ${reason.limit} characters`;
    case 'no-token':
      return `You cannot take a token from ${reason.name}; choose a rival who has one`;
    case 'same-name':
      return `Two players are called ${reason.name}. Add an initial or a nickname to tell them apart`;
    case 'too-few-players':
    case 'too-many-players':
      return `${rules.name} ${reason.code === 'too-few-players' ? 'needs at least' : 'takes at most'} ${reason.limit} player${reason.limit === 1 ? '' : 's'}`;
    default:
      return PLAIN[reason.code];
  }
}

/** A refusal in the table's own words. */
export const explain = (reason: Reason, rules: Rules): string => `${sentence(reason, rules)}.`;
