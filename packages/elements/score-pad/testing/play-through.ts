import { mover, play, prompt, rollDice, seededDice, start, traits } from '../../../engine/index.ts';
import { keepable, sheetRows, without, writableValues } from '../../../engine/index.ts';
import type { Dice, Move, State } from '../../../engine/index.ts';
import type { Rules } from '../../../language/index.ts';
import { quickMove } from '../../../solver/index.ts';
import type { Pad } from './pad.ts';

const LABELS: Partial<Record<Move['type'], RegExp>> = {
  bank: /^(Bank|Score)/,
  knock: /^Knock/,
  'play on': /^Play on/,
  split: /^Split/,
  ride: /^Let it ride/,
  end: /^End the game/,
  insure: /^Insure/,
  piggyback: /^Piggyback/,
};

/** A family at a table: it plays the game by the engine alone, and tells each move to the pad. */
export class Family {
  state: State;
  readonly random;

  constructor(
    readonly pad: Pad,
    readonly rules: Rules,
    names: string[],
  ) {
    this.state = start(rules, names);
    this.random = seededDice(rules.name);
  }

  make(move: Move): void {
    const result = play(this.state, move);
    if (!result.ok) throw new Error(`${JSON.stringify(move)}: ${result.reason.code}`);
    this.state = result.state;
  }

  /** The row of the pad that decides the game, as it should read. */
  get scores(): string[] {
    const { measure } = traits(this.rules);
    return this.state.players.map((player) => player[measure].toLocaleString('en'));
  }

  /** A turn told as a whole, large enough to bring the end near; or whatever else is due. */
  next(): Move {
    const { state, rules, random } = this;
    const { roll, moves } = prompt(state);
    const { scoring } = traits(rules);
    if (!roll) return moves[0]!;
    if (state.round > 3 && moves.some(({ type }) => type === 'end')) return { type: 'end' };
    if (scoring === 'none') return { type: 'roll', faces: rollDice(rules, roll, random) };
    if (scoring === 'hand') return { type: 'write', points: 4 + random(9) };
    if (scoring === 'lines') {
      const move: Move = {
        type: 'write',
        points: (rules.ending.target!.points / 10) * (3 + random(3)),
      };
      return random(5) && play(state, move).ok ? move : { type: 'farkle' };
    }
    const open = sheetRows(state).filter(
      ({ kind, values }) => kind === 'box' && values[state.current] === undefined,
    );
    const box = open[random(open.length)]!.name;
    const values = writableValues(state, box)!;
    return { type: 'write', box, points: values[random(values.length)]! };
  }

  async tell(move: Move): Promise<void> {
    const { pad } = this;
    if (move.type === 'roll') await pad.roll(...move.faces);
    else if (move.type === 'farkle') await pad.write('farkle');
    else if (move.type === 'score') await pad.tap(new RegExp(`^${move.box} \\d`), '.entry button');
    else if (move.type === 'take from') await pad.tap(`Take from ${move.name}`);
    else if (move.type !== 'write') await pad.tap(LABELS[move.type]!, '.entry button');
    else if (move.box) await pad.fill(move.box, move.points);
    else await pad.write(move.points);
  }

  async tellNext(): Promise<void> {
    const move = this.next();
    await this.tell(move);
    this.make(move);
  }

  /** One turn, die by die, played as the quick bot would. */
  async tapInTurn(): Promise<void> {
    const { name } = mover(this.state);
    const { round } = this.state;
    const going = () =>
      !this.state.winners && this.state.round === round && mover(this.state).name === name;
    while (going()) {
      const choice = quickMove(this.state);
      if (choice !== 'roll' && choice.type === 'keep') await this.#keep(choice.faces);
      else {
        const dice = prompt(this.state).roll;
        if (choice === 'roll' && this.state.turn.phase === 'rolled') await this.#keep([]);
        const move: Move =
          choice === 'roll'
            ? { type: 'roll', faces: rollDice(this.rules, dice, this.random) }
            : choice;
        await this.tell(move);
        this.make(move);
      }
    }
  }

  async #keep(faces: Dice): Promise<void> {
    const { pad, state, rules } = this;
    const forced = traits(rules).scoring !== 'lines' && !traits(rules).holdsFreely;
    const among = keepable(state);
    this.make({ type: 'keep', faces });
    // The pad makes a keep that is no choice by itself.
    if (forced && prompt(state).moves.length === 1) return;
    const pressed = (await pad.attributes('button.die', 'aria-pressed')).map((on) => on === 'true');
    const first = pressed.length - among.length;
    let wanted = faces;
    for (const [at, face] of among.entries()) {
      const rest = without(wanted, [face]);
      wanted = rest ?? wanted;
      if (!!rest !== pressed[first + at]) await pad.tap(`${face}, die ${first + at + 1}`);
    }
    if (this.state.turn.phase !== 'kept' || this.state.winners || prompt(this.state).roll)
      return pad.tap(/^(Roll|Keep)/, '.entry button');
  }
}
