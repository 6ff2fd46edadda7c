// What the autoloader's worker imports.
import '../../entries/any-rules.ts';

export { serve } from './serve.ts';

export const address = import.meta.url;
