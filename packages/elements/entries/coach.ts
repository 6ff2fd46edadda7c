import './any-rules.ts';
import { offerCoach } from '../coach/index.ts';

offerCoach();
