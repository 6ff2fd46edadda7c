import { Decoration, EditorView } from '@codemirror/view';
import { piecesOf } from './statements.ts';

export const highlighting = EditorView.decorations.compute(['doc'], ({ doc }) => {
  const marks = [];
  let start = 0;
  for (const line of doc.iterLines()) {
    for (const { kind, from, to } of piecesOf(line))
      marks.push(Decoration.mark({ class: `rule-${kind}` }).range(start + from, start + to));
    start += line.length + 1;
  }
  return Decoration.set(marks);
});
