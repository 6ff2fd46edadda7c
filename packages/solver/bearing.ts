// Which lines have a say in how a turn goes.
import type { Occasion } from '../engine/index.ts';
import type { Effect, Kind, MeaningOf } from '../language/index.ts';

/** What a statement bears on: any turn, one that earlier turns lead to, or only the game. */
export const BEARS_ON: Record<Kind, 'turn' | 'some turns' | 'game' | 'nothing'> = {
  'based on': 'nothing',
  game: 'nothing',
  note: 'nothing',
  'call a farkle': 'nothing',
  example: 'nothing',
  turns: 'turn',
  dice: 'turn',
  'dice set': 'turn',
  cup: 'turn',
  die: 'turn',
  faces: 'turn',
  weights: 'turn',
  'weights of': 'turn',
  'value of': 'turn',
  wild: 'turn',
  rolls: 'turn',
  tokens: 'turn',
  kitty: 'turn',
  counter: 'turn',
  tiles: 'turn',
  'dice to roll': 'turn',
  keep: 'turn',
  farkles: 'turn',
  line: 'turn',
  qualify: 'turn',
  score: 'turn',
  hand: 'turn',
  box: 'turn',
  column: 'turn',
  section: 'turn',
  bonus: 'turn',
  'joker box': 'turn',
  joker: 'turn',
  'joker bonus': 'turn',
  meld: 'some turns',
  minimum: 'turn',
  'stop only if': 'turn',
  'roll only if': 'turn',
  'keep only if': 'turn',
  'hot dice': 'turn',
  insurance: 'turn',
  piggyback: 'some turns',
  when: 'turn',
  'negative totals': 'turn',
  players: 'game',
  greedy: 'game',
  'buck up': 'game',
  ante: 'game',
  'round length': 'game',
  'round starter': 'game',
  'round winner': 'game',
  'tied round': 'game',
  'tied losers': 'game',
  winner: 'game',
  rounds: 'game',
  target: 'game',
  knock: 'game',
  'last round': 'game',
  tie: 'game',
};

/** Whether the turn's points may still change when the event comes. */
const IN_TURN: Record<Occasion['kind'], boolean> = {
  'turn starts': true,
  each: true,
  'each die': true,
  roll: true,
  keep: true,
  'hot dice': true,
  button: true,
  land: true,
  finish: true,
  'fail to qualify': true,
  score: true,
  farkle: true,
  'turn ends': false,
  'win round': false,
  'lose round': false,
  'game ends': false,
};

/** `counter`: the turn, if a line reads the counter; or, with no counter named, its points. */
const CHANGES: Record<Effect['kind'], 'turn' | 'counter' | 'game'> = {
  farkle: 'turn',
  'go again': 'turn',
  reroll: 'turn',
  'cross out': 'turn',
  'go out': 'turn',
  'go out safe': 'turn',
  ask: 'turn',
  'ask word': 'turn',
  add: 'counter',
  take: 'counter',
  set: 'counter',
  gain: 'game',
  lose: 'game',
  'lose all': 'game',
  'send back': 'game',
  win: 'game',
  'win round': 'game',
  miss: 'game',
  make: 'game',
  'pass left': 'game',
  'pass right': 'game',
  'feed kitty': 'game',
  'draw tokens': 'game',
  'take tokens': 'game',
  'give tokens': 'game',
  'take kitty': 'game',
};

/** Those of a line that may change what the rest of the turn reads, and leave the game going. */
export const effectsSeenInTurn = ({ left, value }: MeaningOf<'when'>): Effect[] =>
  IN_TURN[left.on.kind] ? value.filter(({ kind }) => kind !== 'win' && kind !== 'win round') : [];

/** The effects of a line that count in a turn taken by itself. */
export const effectsInTurn = ({ left, value }: MeaningOf<'when'>): Effect[] =>
  IN_TURN[left.on.kind] ? value.filter(({ kind }) => CHANGES[kind] !== 'game') : [];

/** Of those, the ones that count even where no line reads a counter. */
export const effectsOnTurn = (line: MeaningOf<'when'>): Effect[] =>
  effectsInTurn(line).filter(
    (effect) => CHANGES[effect.kind] === 'turn' || !('counter' in effect && effect.counter),
  );
