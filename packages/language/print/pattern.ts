import { alike, sorted } from '../../engine/index.ts';
import type { Alternative, Face, Group, Pattern } from '../../engine/index.ts';
import { SMALL_NUMBERS } from '../text.ts';

export const inWords = (count: number): string => SMALL_NUMBERS[count] ?? String(count);

export const diceCount = (count: number): string => `${count} ${count === 1 ? 'die' : 'dice'}`;

/** The apostrophe keeps a word face from turning into a word of the language: "Is", "tokens". */
export const plural = (face: Face): string =>
  `${face}${/^(i|token|chip|round|roll|face|player)$|s$/i.test(String(face)) ? "'" : ''}s`;

/** "a 9" would be two dice in a game with an A, so only the usual faces take an article. */
export function printGroup({ size, face }: Group, counted?: boolean): string {
  if (face === undefined)
    return (!counted && ['', 'any die', 'a pair'][size]) || `${inWords(size)} of a kind`;
  if (size !== 1) return `${inWords(size)} ${plural(face)}`;
  return `${counted || !/^[1-6]$/.test(String(face)) ? 'one' : 'a'} ${face}`;
}

function printGroups(groups: readonly Group[]): string {
  const named = groups.filter(({ face }) => face !== undefined);
  const sizes = groups.map(({ size }) => size).join('');
  if (!named.length) {
    if (sizes === '32') return 'a full house';
    if (/^(22+|33+)$/.test(sizes))
      return `${inWords(groups.length)} ${sizes[0] === '2' ? 'pairs' : 'triples'}`;
  }
  const faces = named.flatMap(({ size, face }) => alike(Math.min(size, 11), face!));
  return named.length === groups.length && named.length > 1 && faces.length > 2
    ? sorted(faces).join(' ')
    : groups.map((group) => printGroup(group)).join(' and ');
}

function printShape(shape: Alternative, dice: number): string {
  switch (shape.kind) {
    case 'groups':
      return shape.exactly
        ? `exactly ${printGroup(shape.groups[0]!, true)}`
        : printGroups(shape.groups);
    case 'run':
      return shape.length === dice ? 'a straight' : `a run of ${shape.length}`;
    case 'total':
      return `a total of ${shape.total}`;
    case 'no score':
      return 'no score';
  }
}

/** As it reads in a sentence: "a 1", "a full house". */
export const printAlternative = (shape: Alternative, dice: number): string =>
  printShape(shape, dice) +
  (shape.inDice === undefined ? '' : ` in ${diceCount(shape.inDice)}`) +
  (shape.firstRoll ? ' on the first roll' : '');

export const printPattern = (pattern: Pattern, dice: number, print = printHeading): string =>
  pattern.map((shape) => print(shape, dice)).join(' or ') +
  (pattern[0]?.usingKept ? ' using kept dice' : '');

/** As it reads on a scoring table: "1s", "full house". */
export function printHeading(shape: Alternative, dice: number): string {
  const [group, another] = shape.kind === 'groups' ? shape.groups : [];
  const text = printAlternative(shape, dice);
  return group?.size === 1 && group.face !== undefined && !another
    ? text.replace(/\S+ \S+/, plural(group.face))
    : text.replace(/^a (?!\d)/, '');
}
