import {
  count,
  distinct,
  fold,
  linesOf,
  type Dice,
  type Program,
  type Reason,
} from '../engine/index.ts';
import { facesInOrder } from './faces.ts';
import { refusalWords as words } from './generated/en.ts';
import { chain, list, named, type Message, type Value } from './message.ts';
import { linePattern } from './phrases.ts';
import { quotedLine } from './quoted-lines.ts';
import { tell, type Telling } from './tell.ts';

const row = (dice: Dice): string => dice.join(' ');

const anyOf = (names: readonly string[]): Value => list(names.map(named), 'or');

function notInGame(move: string, { together, keeping, scoring }: Program): Message {
  const why = words['not-in-game'];
  const written = move === 'write' || move === 'farkle';
  if (move === 'keep') return why.keep({ allOrNone: keeping === 'all or none' });
  if (written && together) return why.shared;
  return move === 'write' && scoring.kind === 'none' ? why.unscored : why.other({ move });
}

const unmet = ({ line }: { line: string }, rules: Program): Message =>
  words.condition({ rule: quotedLine(line, rules) });

const REASONS: Telling<Reason, 'code', Program> = {
  ...words,
  'not-now': ({ due }, { together }) =>
    together && due === 'decide' ? words['not-now'].shared : words['not-now'][due],
  'not-in-game': ({ move }, rules) => notInGame(move, rules),
  'no-such-face': ({ face }) => words['no-such-face']({ face: `${face}` }),
  'not-rolled': ({ dice }) => words['not-rolled']({ dice: row(dice) }),
  'wrong-kinds': ({ code, dice, kind, face, left, kinds: needed = [] }, { cup }) => {
    const why = words[code];
    if (kind && face !== undefined) return why.face({ kind, face: `${face}` });
    if (kind) return why.short({ kind, left: left!, cup });
    const kinds = distinct(needed).map((name) => why.some({ name, count: count(needed, name) }));
    return needed[0] ? why.needed({ kinds: list(kinds), cup }) : why.other({ dice: row(dice) });
  },
  'which-kinds': ({ code, dice }, { kinds = [] }) => {
    const showing = (face: Dice[number]): typeof kinds =>
      kinds.filter(({ sides }) => sides.includes(face));
    const face = dice.find((each) => showing(each)[1])!;
    return words[code]({ example: row([showing(face).at(-1)!.name, face]) });
  },
  'not-an-answer': (asked) =>
    words['not-an-answer']({ ...asked, words: asked.words && anyOf(asked.words) }),
  'tile-not-open': ({ code, tile }, { tiles = [] }) =>
    words[code]({ tile, exists: tiles.includes(tile) }),
  'keep-more': ({ dice }) => words['keep-more']({ dice: row(dice) }),
  'hold-order': ({ dice }) => words['hold-order']({ dice: facesInOrder(dice) }),
  'not-scoring': ({ dice, keeps, together, nearly }, rules) => {
    const why = words['not-scoring'];
    const idle = { dice: row(dice), count: dice.length };
    if (!keeps) return why.never(idle);
    const instead = { keeps: chain(keeps.slice(0, 3).map(row), why.keeps) };
    const near = linesOf(rules.scoring).find(({ name }) => name === nearly);
    if (near) return why.nearly({ nearly: linePattern(near.line, rules), ...instead });
    return together ? why.together(instead) : why.alone({ ...idle, ...instead });
  },
  condition: unmet,
  'roll-condition': unmet,
  'keep-condition': unmet,
  'not-offered': ({ code, name, line }, rules) =>
    words[code]({ button: name, rule: quotedLine(line, rules) }),
  uninsurable: ({ because }, rules) => words.uninsurable({ because: refusal(because, rules) }),
  'no-such-box': ({ code, name }, { scoring }) => {
    const boxes = scoring.kind === 'sheet' ? scoring.boxes : [];
    const typed = fold(name.replace(/ *\([^(]*\)$/, ''));
    const cells = boxes.flatMap((box) => (box.row && fold(box.row) === typed ? box.name : []));
    return cells[0] ? words.whichColumn({ cells: anyOf(cells) }) : words[code]({ name });
  },
  'box-value': ({ code, name, points }, { scoring }) => {
    const box = scoring.kind === 'sheet' ? scoring.boxes.find((it) => it.name === name) : undefined;
    return words[code]({ box: name, points, times: box?.column?.times ?? 1 });
  },
  'joker-forced': ({ boxes }) => words['joker-forced']({ boxes: anyOf(boxes) }),
  'joker-box-open': ({ code, name }) => words[code]({ box: name }),
  'box-filled': ({ code, name }) => words[code]({ box: name }),
  'box-order': ({ code, name, next }) => words[code]({ box: name, next: named(next) }),
  chosen: ({ code, name }) => words[code]({ button: name }),
  'no-such-counter': ({ code, name }, { counters }) => {
    const own = counters.flatMap(({ label, shared }) => (label && !shared ? label : []));
    const shared = counters.some(({ label }) => label && fold(label) === fold(name));
    return words[code]({ name, shared, count: own.length, own: anyOf(own) });
  },
  'too-few-players': ({ code, limit }, { name }) => words[code]({ limit, game: name }),
  'too-many-players': ({ code, limit }, { name }) => words[code]({ limit, game: name }),
};

/** Why a move, or a list of players, is refused. */
export const refusal = (reason: Reason, rules: Program): Message =>
  tell(REASONS, 'code', reason, rules);
