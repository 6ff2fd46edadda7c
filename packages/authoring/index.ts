export { applyMends, type Mend } from './mend/apply.ts';
export { checkRules } from './mend/check.ts';
export type { MendedProblem } from './mend/explain.ts';
export { nearest } from './mend/nearest.ts';
export { isOurPage, pageHtml } from './page.ts';
export { plural } from './plural.ts';
export { chosenElements, type Shown } from './shown.ts';
export { parseRules } from './warnings/warnings.ts';
