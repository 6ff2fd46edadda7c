import { builtIn } from './built-in.ts';

export default { builtIn };
