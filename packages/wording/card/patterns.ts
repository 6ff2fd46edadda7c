// The language's patterns, as they are said at the table.
import { alike, sorted } from '../../engine/index.ts';
import type { Alternative, Group, Pattern } from '../../engine/index.ts';
import { facePlural, withArticle } from '../faces.ts';
import { termNumberWords, termPatternsWords as patterns } from '../generated/en.ts';
import { list, type Message, type Value } from '../message.ts';
import { tell, type Telling } from '../tell.ts';

/** "three". */
export const inWords = (count: number): Message => termNumberWords({ count });

/**
 * At the `heading` of a scoring row, "one 5" stands for each 5, and "a pair" needs no article. As a
 * `trigger` it is any 5, which fires once however many there are. `among` your dice it is "a 5".
 */
type Form = 'heading' | 'trigger' | 'among';

function groupWords({ size, face }: Group, times: number, form?: Form): Message {
  const number = inWords(size);
  if (face === undefined)
    return times > 1
      ? patterns.several({ size, number, times: inWords(times) })
      : patterns.alike({ size, number, form });
  return size > 1
    ? patterns.named({ number, faces: facePlural(face) })
    : patterns.single({ face: `${face}`, aFace: withArticle(face), form });
}

function groupsWords(groups: readonly Group[], form?: Form): Value {
  const free = groups.filter(({ face }) => face === undefined);
  if (!groups[1]) return groupWords(groups[0]!, 1, form);
  if (groups.every(({ face }) => typeof face === 'string' && face[1]))
    return list(groups.map((group) => groupWords(group, 1, 'among')));
  if (!free[0]) return sorted(groups.flatMap(({ size, face }) => alike(size, face!))).join('-');
  if (free[1] && groups.map(({ size }) => size).join() === '3,2')
    return patterns.fullHouse({ form });
  return list(
    groups.flatMap((group) => {
      const twins = groups.filter(({ size, face }) => size === group.size && face === group.face);
      return twins[0] === group ? groupWords(group, twins.length) : [];
    }),
  );
}

const SHAPES: Telling<Alternative, 'kind', { dice?: number; form?: Form }, Value> = {
  groups: ({ groups, exactly }, { form }) =>
    exactly ? patterns.exactly({ dice: groupsWords(groups) }) : groupsWords(groups, form),
  run: ({ length }, { dice, form }) =>
    length === dice ? patterns.straight({ form }) : patterns.run({ number: inWords(length) }),
  total: patterns.total,
  'no score': patterns.noScore,
};

function shapeWords(shape: Alternative, dice?: number, form?: Form): Value {
  const plain = tell(SHAPES, 'kind', shape, { dice, form: shape.usingKept ? undefined : form });
  const within = shape.inDice ? patterns.inDice({ dice: plain, count: shape.inDice }) : plain;
  const whole = shape.usingKept ? patterns.usingKept({ dice: within }) : within;
  return shape.firstRoll ? patterns.firstRoll({ dice: whole }) : whole;
}

/** Given how many `dice` the game has, a run of them all is called a straight. */
export function patternWords(pattern: Pattern, dice?: number, form?: Form): Value {
  const totals = pattern.flatMap((shape) =>
    shape.kind === 'total' && !shape.inDice && !shape.firstRoll ? shape.total : [],
  );
  return totals[1] && totals.length === pattern.length
    ? patterns.total({ total: list(totals, 'or') })
    : list(
        pattern.map((shape) => shapeWords(shape, dice, form)),
        'or',
      );
}
