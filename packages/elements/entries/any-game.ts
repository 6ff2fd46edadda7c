// For whatever may put another game on a table than the page asked for.
import './any-rules.ts';
import { SHEET } from '../dice-table/layout.ts';
import { sheetStyles } from '../dice-table/sheet.styles.ts';
import { renderSheet } from '../dice-table/sheet.ts';

SHEET.give({ renderSheet, styles: sheetStyles });
