import { workings, type Move, type Working } from '../engine/index.ts';
import type { Rules } from '../language/index.ts';
import { chain, explain, faceList, practiceWords as words } from '../wording/index.ts';
import type { Remark, Value } from '../wording/index.ts';
import { Position } from './position.ts';

/** What a person in practice has to work out before this move is shown. */
export function toWorkOut(position: Position, move: Move, bots: readonly string[]): Working[] {
  const tried = position.try(move);
  if (!tried.ok) return [];
  // A shared roll is worked out once, for the first person in it.
  const { together, players, current } = position.view;
  const inIt = together
    ? players.flatMap(({ name, standing }) => (standing ? name : []))
    : [current!];
  const learner = inIt.find((name) => !bots.includes(name));
  return workings(
    Position.stateOf(position),
    tried.events.filter(({ type, player }) => type === 'roll' || player === learner),
  );
}

function asked({ about, box, terms }: Working): Value {
  if (about === 'turn') return words.turn({ had: terms[0]!.points, added: terms[1]!.points });
  if (about === 'tiles') return words.tiles;
  return about === 'kept dice' ? words.keptDice : box ? words.box({ box }) : words.hand;
}

/** The sum as it is spoken: "1,000 for 1, 1, 1 plus 50 for 5 makes 1,050." */
function spoken({ terms, answer }: Working): Value {
  const each = terms.map(({ dice, points }) =>
    dice.length && String(dice) !== String(points)
      ? words.term({ points, dice: faceList(dice) })
      : points,
  );
  return words.sum({ terms: chain(each, words.plus), count: terms.length, answer });
}

/** A few sums in a row, for a learner. A wrong answer shows the working, and may be tried again. */
export class Quiz {
  /** Whether the player may think again and make another move. */
  readonly optional: boolean;
  /** What was said of the last answer and, with the working, why the dice score what they do. */
  remarks: Remark[] = [];
  showsWorking = false;

  readonly #rules: Rules;
  readonly #workings: Working[];
  readonly #say: (...sentences: Value[]) => void;
  readonly #done: (praise?: Value) => void;

  constructor(
    rules: Rules,
    workings: Working[],
    optional: boolean,
    say: (...sentences: Value[]) => void,
    done: (praise?: Value) => void,
  ) {
    this.#rules = rules;
    this.#workings = workings;
    this.optional = optional;
    this.#say = say;
    this.#done = done;
  }

  get working(): Working {
    return this.#workings[0]!;
  }

  get question(): Value {
    return asked(this.working);
  }

  /** Takes an answer as it was typed: 1,000 and 1 000 are 1000. */
  answer(typed: string): void {
    const { answer } = this.working;
    const digits = typed.replace(/[\s,.'’]/g, '').replace('−', '-');
    if (!digits) this.#say(this.question);
    else if (Number(digits) === answer) this.#next(words.right({ answer }));
    else this.#explain(words.wrong);
  }

  /** Shows the working or, if it is on show, goes on. */
  help(): void {
    if (this.showsWorking) this.#next();
    else this.#explain();
  }

  /** Goes on without any more questions. */
  drop(): void {
    this.#done();
  }

  #explain(...verdict: Value[]): void {
    this.remarks = [...verdict.map((text) => ({ text })), ...explain(this.working, this.#rules)];
    this.showsWorking = true;
    const heard = this.remarks.map(({ text, dice }) =>
      dice ? words.withDice({ text, dice: faceList(dice) }) : text,
    );
    this.#say(...heard, spoken(this.working));
  }

  #next(...praise: Value[]): void {
    if (!this.#workings[1]) return this.#done(praise[0]);
    this.#workings.shift();
    this.remarks = praise.map((text) => ({ text }));
    this.showsWorking = false;
    this.#say(...praise, this.question);
  }
}
