import { compileEffect } from './compile/effects.ts';
import { printEffect } from './print/effect.ts';

export default { compileEffect, printEffect };
