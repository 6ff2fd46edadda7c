import type { Kind, Meaning, Rules, Values } from '../../language/index.ts';
import { cardWords as words } from '../generated/en.ts';
import type { Message, Value } from '../message.ts';
import { tell } from '../tell.ts';
import { STATEMENTS, unsaid } from './statements.ts';
import type { Card, Row, Said, Section } from './tree.ts';

/** The game's lines of one kind, or else the line that its default stands for. */
function linesOf(kind: Kind, { statements, settings }: Rules): Meaning[] {
  const given = statements.filter((statement) => statement.kind === kind);
  const value = settings[kind as keyof Values];
  return given[0] || !value ? given : [{ kind, value } as Meaning];
}

/** The rule card, written out from the rules, so that it cannot disagree with the game. */
export function card(rules: Rules): Card {
  const said = (Object.keys(STATEMENTS) as Kind[])
    .flatMap((kind) => linesOf(kind, rules))
    .map((line) => tell(STATEMENTS, 'kind', line, rules))
    .concat(unsaid(rules));
  const all = <Item>(part: keyof Said): Item[] =>
    said.flatMap<unknown>((each) => each[part] ?? []).filter(Boolean) as Item[];
  const { headings, columns } = words;

  const table = (
    part: 'scoring' | 'says' | 'examples',
    column: Message,
    footnote?: Value,
  ): Section => ({
    heading: headings[part],
    columns: [columns.dice, column],
    rows: all<Row>(part),
    footnote,
  });
  const sentences = (part: 'turn' | 'house' | 'winning' | 'notes'): Section => ({
    heading: headings[part],
    sentences: all<Value>(part),
    numbered: part === 'turn',
  });

  return {
    title: rules.name,
    facts: all<Value>('facts'),
    ...(rules.sides.join() !== '1,2,3,4,5,6' && {
      sides: { label: words.sides, faces: rules.sides },
    }),
    sections: [
      table('scoring', columns.points, all<Value>('footnote')[0]),
      table('says', columns.effect),
      sentences('turn'),
      sentences('house'),
      sentences('winning'),
      sentences('notes'),
      table('examples', columns.points),
    ].filter((section) => ('rows' in section ? section.rows : section.sentences).length),
  };
}
