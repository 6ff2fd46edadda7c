import { whyNotWhen } from './idle-when.ts';
import { whyNotCounter } from './unfit-names.ts';

export default { whyNotCounter, whyNotWhen };
