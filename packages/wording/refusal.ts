import type { Dice, Program, Reason } from '../engine/index.ts';
import { facesInOrder } from './faces.ts';
import { refusalWords as words } from './generated/en.ts';
import { chain, list, type Message } from './message.ts';
import { tell, type Telling } from './tell.ts';

const row = (dice: Dice): string => dice.join(' ');

const REASONS: Telling<Reason, 'code', Program> = {
  ...words,
  'not-now': ({ due }) => words['not-now'][due],
  'no-such-face': ({ face }) => words['no-such-face']({ face: `${face}` }),
  'not-rolled': ({ dice }) => words['not-rolled']({ dice: row(dice) }),
  'wrong-kinds': ({ code, dice }) => words[code]({ dice: row(dice) }),
  'which-kinds': ({ code, dice }) => words[code]({ dice: row(dice) }),
  'not-an-answer': (asked) =>
    words['not-an-answer']({ ...asked, words: asked.words && list(asked.words, 'or') }),
  'keep-more': ({ dice }) => words['keep-more']({ dice: row(dice) }),
  'hold-order': ({ dice }) => words['hold-order']({ dice: facesInOrder(dice) }),
  'not-scoring': ({ dice, keeps, together, nearly }) => {
    const why = words['not-scoring'];
    const idle = { dice: row(dice), count: dice.length };
    if (!keeps) return why.never(idle);
    const instead = { keeps: chain(keeps.slice(0, 3).map(row), why.keeps) };
    if (nearly) return why.nearly({ nearly, ...instead });
    return together ? why.together(instead) : why.alone({ ...idle, ...instead });
  },
  uninsurable: ({ because }, rules) => words.uninsurable({ because: refusal(because, rules) }),
  'joker-forced': ({ boxes }) => words['joker-forced']({ boxes: list(boxes, 'or') }),
  'too-few-players': ({ code, limit }, { name }) => words[code]({ limit, game: name }),
  'too-many-players': ({ code, limit }, { name }) => words[code]({ limit, game: name }),
};

/** Why a move, or a list of players, is refused. */
export const refusal = (reason: Reason, rules: Program): Message =>
  tell(REASONS, 'code', reason, rules);
