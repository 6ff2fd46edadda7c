// housedice/elements/dice-table. Importing it registers that element alone.
import './extras.ts';
import { defineTable } from '../dice-table/define.ts';

defineTable();

export { DiceTable } from '../dice-table/dice-table.ts';
