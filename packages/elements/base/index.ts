export { button } from './button.ts';
export { define } from './define.ts';
export { Dialog } from './dialog.ts';
export { emit, emitMove, emitMoved } from './events.ts';
export type { DiceEventDetails, DiceEventMap, Fault } from './events.ts';
export { locate, type Failure } from './failure.ts';
export type { Leader } from './leader.ts';
export { RulesElement } from './rules-element.ts';
export { sharedStyles } from './shared.styles.ts';
