export { quickMove } from './quick/index.ts';
