import { builtIn } from '../../games/index.ts';
import { pluralOf } from './names.ts';
import { deeds, effects, patterns, terms, theirs, whos, type Scene } from './words.ts';

/** A place inside a statement, and what may stand there. `before` matches the text up to that place. */
interface Slot {
  readonly before: RegExp;
  readonly words: (scene: Scene) => readonly string[];
  /** Whether it waits for a first letter, since a number is more likely. */
  readonly shy?: boolean;
}

const after = (source: string): RegExp => new RegExp(`(?:${source})$`, 'i');

const TRIGGER = '^(?:when|for each|you may) [^:=]+: *';
const CONDITION = '\\bif (?:[^:=,]* )?';
const WHO = "(?:rival|player|leader|round's \\w+|whose .* \\d+)";
const COUNT = '(?:two|three|four|five|six|\\d)';
const TESTS = ['at least', 'at most', 'more than', 'less than', 'a multiple of', 'from'];

const faces = ({ names }: Scene): string[] => names.faces.map(String);
const plurals = ({ names }: Scene): string[] => names.faces.map(pluralOf);
const counters = ({ names }: Scene): readonly string[] => names.counters;

export const SLOTS: readonly Slot[] = [
  { before: after('^based on *[:=] *'), words: () => Object.keys(builtIn) },

  { before: after(`${TRIGGER}(?:.* and )?`), words: effects },
  { before: after(`${TRIGGER}.*\\bmake .*${WHO} `), words: deeds },
  { before: after(`${TRIGGER}.*\\b(?:make|(?:token|chip)s? (?:to|from)) `), words: whos },
  { before: after('\\beach rival whose '), words: theirs },
  {
    before: after('\\b(?:(?:add|take) (?!.*(?:token|chip)).+ (?:to|from)|set|ask for) '),
    words: counters,
  },
  {
    before: after('^(?:winner|tie) *[:=].*\\b(?:most|fewest) '),
    words: ({ names }) => names.ownCounters,
    shy: true,
  },

  {
    before: after(`\\bif |${CONDITION}(?:and|or) `),
    words: (scene) => [...terms(scene), 'you have', 'you do not have', 'you started the round'],
  },
  {
    before: after(`(?:${CONDITION}|\\bwhose .*)(?:is|are) (?:not )?`),
    words: (scene) => [...TESTS, ...terms(scene)],
  },
  { before: after('^(?!example)[^=]+= *'), words: terms },
  {
    before: after(
      '(?:[+*/(]|\\s-) *|\\b(?:x|gain|lose|add|take|half|double|twice|else|at least|at most|than|showing|set .+ to|ask for .+ (?:from|to)) ' +
        '|^(?:score|meld|minimum|target|rolls|dice to roll|(?:box|hand) [^:=]+): *',
    ),
    words: terms,
    shy: true,
  },

  {
    before: after(
      '(?:^when you (?:roll|keep|finish with) |\\bhave |^(?:box|hand) [^:=]+: *|^(?!.*\\bif )(?:.* or |[^:=]* and ))',
    ),
    words: patterns,
  },
  { before: after('^(?:for each |value of |wild *[:=] *)'), words: faces },
  { before: after('\\b(?:number|sum) of '), words: plurals, shy: true },
  {
    before: after(`(?:^|\\b(?:roll|keep|have|and|with) |: )${COUNT} `),
    words: (scene) => plurals(scene).filter((face) => /^\D/.test(face)),
    shy: true,
  },
  { before: after('^weights of |^(?:dice|cup) *[:=].*\\d '), words: ({ names }) => names.dice },
  {
    before: after('\\byou (?:score|bank) in |^joker box *[:=] *'),
    words: ({ names }) => names.boxes,
  },
];
