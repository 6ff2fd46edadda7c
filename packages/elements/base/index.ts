export { define } from './define.ts';
export { emit, emitMove } from './events.ts';
export type { DiceEventDetails, DiceEventMap, Fault } from './events.ts';
export { locate, type Failure } from './failure.ts';
export { RulesElement, type Leader } from './rules-element.ts';
export { sharedStyles } from './shared.styles.ts';
