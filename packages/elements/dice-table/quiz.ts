import { distinct, handOf, matches, sum, without, worth } from '../../engine/index.ts';
import type { Amount, Dice, Event, State, Throw } from '../../engine/index.ts';
import { practiceWords as words } from '../wording/index.ts';

/** One of the numbers to add, and the dice that it comes from. */
export interface Term {
  readonly dice: Dice;
  readonly points: number;
}

export interface Question {
  readonly text: string;
  readonly answer: number;
  readonly terms: readonly Term[];
  /** The rule that the working rests on, where the dice do not speak for themselves. */
  readonly because?: string;
}

/** The dice whose faces an amount adds up; undefined if it is not such a sum. */
function added(amount: Amount, all: Dice, matched: Dice, qualifiers: Dice = []): Dice | undefined {
  if (amount.kind === 'sum of') return all.filter((face) => face === amount.face);
  if (amount.kind === '-') {
    const [left, right] = [amount.left, amount.right].map((side) =>
      added(side, all, matched, qualifiers),
    );
    return left && right && without(left, right);
  }
  const sums: Partial<Record<Amount['kind'], Dice>> = {
    sum: matched,
    'sum of all': all,
    'sum of others': without(all, qualifiers),
  };
  return sums[amount.kind];
}

function aboutHand({ rules: { scoring } }: State, hand: Throw, event: Event): Question[] {
  const { dice } = hand;
  const ask = (
    answer: number,
    because: string,
    sums: (Dice | undefined)[],
    box?: string,
  ): Question[] => {
    const counted = sums.find((faces) => faces?.length && sum(faces) === answer);
    const terms = counted?.map((face) => ({ dice: [face], points: worth(face) }));
    return [{ text: words.hand(box), answer, because, terms: terms ?? [{ dice, points: answer }] }];
  };
  if (scoring.kind === 'sheet' && event.type === 'box') {
    const { options } = scoring.boxes.find(({ name }) => name === event.name)!;
    const sums = options.flatMap(({ pattern, amount }) =>
      (pattern ? matches(pattern, hand) : [hand]).map((match) => added(amount, dice, match.dice)),
    );
    return ask(event.points, words.rule(event.line), sums, event.name);
  }
  if (scoring.kind !== 'hand') return [];
  if (event.type === 'nothing' && event.why === 'not qualified')
    return ask(0, words.notQualified(scoring.qualify), []);
  return event.type === 'bank'
    ? ask(event.points, words.rule(scoring.line), [
        added(scoring.amount, dice, dice, scoring.qualify),
      ])
    : [];
}

/** What a learner should work out before being told these events. */
export function questionsAbout(before: State, events: readonly Event[]): Question[] {
  const rolled = events.find((event) => event.type === 'roll');
  // Where there is nothing to keep, the roll is the whole hand.
  const hand = rolled ? { ...handOf(before), dice: rolled.faces } : handOf(before);
  return events.flatMap((event) => {
    if (event.type !== 'keep' || !event.parts[0]) return aboutHand(before, hand, event);
    const { parts, points, turnPoints, faces } = event;
    const had = turnPoints - points;
    const turn = {
      text: words.turn(had, points),
      answer: turnPoints,
      terms: [
        { dice: [], points: had },
        { dice: faces, points },
      ],
    };
    const lines = distinct(parts.flatMap(({ dice, line }) => (dice.length > 1 ? [line] : [])));
    const because = lines.map(words.rule).join(' ');
    return [{ text: words.dice, answer: points, terms: parts, because }, ...(had ? [turn] : [])];
  });
}

/** A few questions in a row. A wrong answer shows the working, and may be tried again. */
export class Quiz {
  /** Whether the player may think again and make another move. */
  readonly optional: boolean;
  /** What was said of the last answer. */
  verdict = '';
  showsWorking = false;

  readonly #questions: Question[];
  readonly #say: (text: string) => void;
  readonly #done: (praise: string) => void;

  constructor(
    questions: Question[],
    optional: boolean,
    say: (text: string) => void,
    done: (praise: string) => void,
  ) {
    this.#questions = questions;
    this.optional = optional;
    this.#say = say;
    this.#done = done;
  }

  get question(): Question {
    return this.#questions[0]!;
  }

  /** Takes an answer as it was typed: 1,000 and 1 000 are 1000. */
  answer(typed: string): void {
    const { answer } = this.question;
    const digits = typed.replace(/[\s,.]/g, '');
    if (!digits) this.#say(this.question.text);
    else if (Number(digits) === answer) this.#next(words.right(answer));
    else this.#explain(words.wrong);
  }

  /** Shows the working or, if it is on show, goes on. */
  help(): void {
    if (this.showsWorking) this.#next('');
    else this.#explain('');
  }

  /** Goes on without any more questions. */
  drop(): void {
    this.#done('');
  }

  #explain(verdict: string): void {
    const { terms, answer, because = '' } = this.question;
    const spoken = terms.map(({ dice, points }) => words.term(dice, points));
    this.verdict = verdict;
    this.showsWorking = true;
    this.#say(`${verdict} ${because} ${words.sum(spoken, answer)}`);
  }

  #next(praise: string): void {
    if (!this.#questions[1]) return this.#done(praise);
    this.#questions.shift();
    this.verdict = praise;
    this.showsWorking = false;
    this.#say(`${praise} ${this.question.text}`);
  }
}
