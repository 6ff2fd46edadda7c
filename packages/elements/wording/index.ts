export * from './format.ts';
export * from './narration.ts';
export * from './setup.ts';
export * from './table.ts';
export * from './saves.ts';
export * from './pad.ts';
