import { seededDice, type Dice, type Move } from '../../../engine/index.ts';
import type { Rules } from '../../../language/index.ts';
import { boxWaysAt, justRolled, Picking, Referee, writingAt } from '../../../referee/index.ts';
import type { Pad } from './in-browser.ts';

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

/** A family at a table: it plays the game with a referee of its own, and tells each move to the pad. */
export class Family {
  readonly referee: Referee;
  readonly random;

  constructor(
    readonly pad: Pad,
    rules: Rules,
    names: string[],
  ) {
    this.referee = new Referee(rules, names);
    this.referee.seed(rules.name);
    this.random = seededDice(rules.name);
  }

  get view() {
    return this.referee.position.view;
  }

  /** The row of the pad that decides the game, as it should read. */
  get scores(): string[] {
    return this.view.players.map((player) => player[this.view.measure].toLocaleString('en'));
  }

  make(move: Move): void {
    const result = this.referee.play(move);
    if (!result.ok) throw new Error(`${JSON.stringify(move)}: ${result.reason.code}`);
  }

  /** A turn told as a whole, large enough to bring the end near; or whatever else is due. */
  next(): Move {
    const { view, random, referee } = this;
    const { position } = referee;
    const offered = view.offers.find(({ refusal }) => !refusal)?.move;
    if (!view.roll.dice || (view.round > 3 && offered?.type === 'end')) return offered!;
    if (!writingAt(position)) return referee.throwDice();
    if (view.sheet[0]) {
      const seat = referee.names.indexOf(view.current!);
      const open = view.sheet.filter(({ kind, values }) => kind === 'box' && values[seat] === null);
      const [way] = boxWaysAt(position, open[random(open.length)]!.name);
      return way!.withPoints(way!.values![random(way!.values!.length)]!);
    }
    if (!view.target) return { type: 'write', points: 4 + random(9) };
    const move: Move = { type: 'write', points: (view.target.points / 10) * (3 + random(3)) };
    return random(5) && position.try(move).ok ? move : { type: 'farkle' };
  }

  async tell(move: Move): Promise<void> {
    const { pad } = this;
    if (move.type === 'roll') await pad.rollAtOnce(move.faces);
    else if (move.type === 'farkle') await pad.write('farkle');
    else if (move.type === 'score') await pad.tap(new RegExp(`^${move.box} \\d`), '.entry button');
    else if (move.type === 'take from') await pad.tap(`Take from ${move.name}`);
    else if (move.type !== 'write') await pad.tap(LABELS[move.type]!, '.entry button');
    else if (move.box) await pad.fill(move.box, move.points);
    else await pad.write(move.points);
  }

  async play(move = this.next()): Promise<void> {
    await this.tell(move);
    this.make(move);
  }

  /** One turn, die by die, with some of the choices that the rules give. */
  async tapInTurn(): Promise<void> {
    const { current, round } = this.view;
    while (this.view.current === current && this.view.round === round) {
      const { keep, roll, offers } = this.view;
      const open = offers.filter(({ refusal, move }) => !refusal && move.type !== 'end');
      if (keep?.choices[0]) await this.#keep(keep.choices[this.random(keep.choices.length)]!.dice);
      else if (open[0] && !(roll.dice && this.random(3) === 0))
        await this.play(open[this.random(open.length)]!.move);
      else if (justRolled(this.view)) await this.#keep([]);
      else await this.play(this.referee.throwDice());
    }
  }

  async #keep(faces: Dice): Promise<void> {
    const { pad } = this;
    const { keep, due } = this.view;
    const picking = new Picking(this.referee.position).holding(faces);
    this.make(picking.keep ?? { type: 'keep', faces });
    // The pad makes a keep that is no choice by itself.
    if (due === 'keep' && !keep!.choices[1] && !keep!.choices[0]!.parts[0]) return;
    const pressed = await pad.attributes('button.die', 'aria-pressed');
    for (const [at, { face, held }] of picking.dice.entries())
      if (String(held) !== pressed[at]) await pad.tap(`${face}, die ${at + 1}`);
    if (this.view.due !== 'decide' || this.view.over || this.view.roll.dice)
      await pad.tap(/^(Roll|Keep)/, '.entry button');
  }
}
