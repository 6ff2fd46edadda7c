import type { Working } from '../engine/index.ts';
import { chain, faceList, list, practiceWords as words, type Value } from '../wording/index.ts';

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
  /** What was said of the last answer and, with the working, the rules that it rests on. */
  remarks: Value[] = [];
  showsWorking = false;

  readonly #workings: Working[];
  readonly #say: (...sentences: Value[]) => void;
  readonly #done: (praise?: Value) => void;

  constructor(
    workings: Working[],
    optional: boolean,
    say: (...sentences: Value[]) => void,
    done: (praise?: Value) => void,
  ) {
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
    const digits = typed.replace(/[\s,.]/g, '').replace('−', '-');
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
    const { lines, lacks } = this.working;
    const because = lacks
      ? [words.notQualified({ dice: list(lacks.map(String)) })]
      : lines.map((line) => words.rule({ line }));
    this.remarks = [...verdict, ...because];
    this.showsWorking = true;
    this.#say(...this.remarks, spoken(this.working));
  }

  #next(...praise: Value[]): void {
    if (!this.#workings[1]) return this.#done(praise[0]);
    this.#workings.shift();
    this.remarks = praise;
    this.showsWorking = false;
    this.#say(...praise, this.question);
  }
}
