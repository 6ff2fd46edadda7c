export * from './format.ts';
export * from './base.ts';
export * from './narration.ts';
export * from './setup.ts';
export * from './tray.ts';
export * from './table.ts';
export * from './card.ts';
export * from './saves.ts';
