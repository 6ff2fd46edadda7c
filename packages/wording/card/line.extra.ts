import { lineWords } from './line.ts';

export default { lineWords };
