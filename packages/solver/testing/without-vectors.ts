// Solves its arguments with WebAssembly barred. A refusal is remembered, so it needs its own process.
import { sheetValues } from './sheet-values.ts';

let asked = 0;
WebAssembly.Module = function () {
  asked++;
  throw new WebAssembly.CompileError('barred');
};
const values = process.argv.slice(2).flatMap(sheetValues);
console.log(JSON.stringify({ values, asked }));
