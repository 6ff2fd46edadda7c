export * from './format.ts';
export * from './base.ts';
