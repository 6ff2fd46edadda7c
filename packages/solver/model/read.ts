import { scoreboard } from '../../engine/index.ts';
import { nameKey, printStatement } from '../../language/index.ts';
import type { InForce, Kind, Meaning, Rules } from '../../language/index.ts';
import { coveredPoints } from '../bridge/state.ts';
import { remembered } from '../remembered.ts';
import type { LastRound, Model, Rounds, Sheet } from './model.ts';
import { reactionOf, type Reaction } from './reactions.ts';

type Writable<T> = { -readonly [Key in keyof T]: T[Key] };

interface Draft extends Writable<Model> {
  banking: Writable<Model['banking']>;
  rounds: Writable<Rounds>;
  reactions: Reaction[];
}

type Reader<K extends Kind> = (model: Draft, says: Meaning & { kind: K }, line: string) => void;

/**
 * How each kind of statement comes into the model. One that needs a new part of the model must then
 * be judged for every solver, in exactness.ts.
 */
const READERS: { [K in Kind]: Reader<K> | 'no bearing' | 'as played' | 'as in force' } = {
  'based on': 'no bearing',
  game: 'no bearing',
  note: 'no bearing',
  'call a farkle': 'no bearing',
  example: 'no bearing',

  // The solvers ask the engine about these.
  players: 'as played',
  dice: 'as played',
  faces: 'as played',
  rolls: 'as played',
  tokens: 'as played',
  keep: 'as played',
  line: 'as played',
  qualify: 'as played',
  score: 'as played',
  box: 'as played',
  section: 'as played',
  bonus: 'as played',

  // These have defaults, or go with one that has, and are read in `inForce`.
  'dice to roll': 'as in force',
  'hot dice': 'as in force',
  'joker box': 'as in force',
  joker: 'as in force',
  'joker bonus': 'as in force',
  'round starter': 'as in force',
  'round winner': 'as in force',
  'tied round': 'as in force',
  winner: 'as in force',
  rounds: 'as in force',
  target: 'as in force',
  knock: 'as in force',
  'last round': 'as in force',
  tie: 'as in force',

  meld({ banking }, { value }, line) {
    banking.entry = line;
    banking.threshold = Math.max(banking.threshold, value);
  },
  minimum({ banking }, { value }) {
    banking.threshold = Math.max(banking.threshold, value);
  },
  'stop only if'({ banking }, { left = [] }, line) {
    banking.conditional = true;
    if (left.flat().some(({ quantity }) => quantity === 'total' || quantity === 'new total'))
      banking.onTotal ??= line;
  },
  insurance(model, _, line) {
    model.gamble = { line, points: coveredPoints(model.rules) };
  },
  piggyback(model, _, line) {
    model.carryOver = line;
  },
  when({ reactions }, { left, value }, line) {
    reactions.push(reactionOf(line, left, value));
  },
  greedy({ reactions }, _, line) {
    reactions.push({ ...reactionOf(line, { on: FARKLE, inARow: 3 }, []), acts: ['loss'] });
  },
  'buck up'({ reactions }, _, line) {
    reactions.push({ ...reactionOf(line, { on: FARKLE, fromTime: 3 }, []), acts: ['gain'] });
  },
  'negative totals'(model) {
    model.floor = -Infinity;
  },
  ante({ rounds }, { value }) {
    rounds.payKitty = value > 0;
  },
};

const FARKLE = { kind: 'farkle' } as const;

const LAST_ROUNDS: Record<InForce['last round'], LastRound> = {
  none: { chasers: 'nobody' },
  'one turn each': { chasers: 'everyone' },
  'roll until ahead': { chasers: 'everyone', mustLead: true },
  'one roll each': { chasers: 'everyone', rolls: 1 },
  'finish the round': { chasers: 'yet to play' },
  'until the lead holds': { chasers: 'again' },
};

function sheetOf(rules: Rules): Sheet | undefined {
  const { scoring, settings } = rules;
  if (scoring.kind !== 'sheet') return undefined;
  const { joker, 'joker box': named, 'joker bonus': bonus = 0 } = settings;
  if (!named || joker === 'off') return { ...scoring, rules };
  const box = scoring.boxes.findIndex(({ name }) => nameKey(name) === nameKey(named));
  return { ...scoring, rules, wild: { box, bound: joker === 'forced', bonus } };
}

function inForce(rules: Rules): Draft {
  const { settings, statements, lines, dice } = rules;
  const { target, rounds, 'round winner': roundWinner } = settings;
  const { measure, lowestWins } = scoreboard(rules);
  return {
    rules,
    lineOf(setting) {
      const statement = statements.find(({ kind }) => kind === setting);
      const line = statement && printStatement(statement, dice);
      return line && lines.includes(line) ? line : setting;
    },
    sign: (measure === 'total' ? lowestWins : roundWinner === 'lowest score') ? -1 : 1,
    floor: 0,
    shortHanded: settings['dice to roll'] !== 'all',
    banking: {
      threshold: 1,
      entry: undefined,
      conditional: false,
      onTotal: undefined,
      hotDice: settings['hot dice'],
    },
    gamble: undefined,
    carryOver: undefined,
    reactions: [],
    sheet: sheetOf(rules),
    rounds: {
      inOrder: settings['round starter'] === 'first seat',
      haveWinners: !!roundWinner,
      askOnTies: settings['tied round'] === 'split or ride',
      payKitty: false,
    },
    ending: {
      by: measure,
      rounds,
      target: target && {
        ...target,
        ...LAST_ROUNDS[settings['last round']],
        optional: settings.knock === 'optional',
      },
      sharesTies: settings.tie === 'shared',
    },
  };
}

export const modelOf = remembered((rules: Rules): Model => {
  const model = inForce(rules);
  for (const statement of rules.statements) {
    const read = READERS[statement.kind] as Reader<Kind> | string;
    if (typeof read !== 'string') read(model, statement, printStatement(statement, rules.dice));
  }
  return model;
});
