export * from './generated/en.ts';
export { list, type List, type Message, type Value } from './message.ts';
export { capital, say, sayAll } from './say.ts';
export * from './moves.ts';
