import { quickMove } from '../../solver/index.ts';

export default { quickMove };
