export * from './format.ts';
export * from './base.ts';
export * from './narration.ts';
export * from './setup.ts';
export * from './tray.ts';
