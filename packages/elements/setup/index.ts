export { Setup } from './setup.ts';
export { setupStyles } from './setup.styles.ts';
