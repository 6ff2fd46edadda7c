import './languages.ts';
import { Extra } from '../../extras/index.ts';
import { leftOut } from '../base/index.ts';

leftOut.card = new Extra(() => import('./dice-rules.ts'));
leftOut.coach = new Extra(() => import('./coach.ts'));
