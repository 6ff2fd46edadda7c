export * from './generated/en.ts';
export { card } from './card/card.ts';
export type { Card, Row, Section } from './card/tree.ts';
export { faceList, facesInOrder, withArticle } from './faces.ts';
export { chain, list, type List, type Message, type Value } from './message.ts';
export * from './narration.ts';
export { refusal } from './refusal.ts';
export { capital, say, sayAll } from './say.ts';
export * from './moves.ts';
