import { sheetStyles } from './sheet.styles.ts';
import { renderSheet } from './sheet.ts';

export default { renderSheet, styles: sheetStyles };
