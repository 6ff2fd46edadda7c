import type { Machine } from './machine.ts';

/** WebAssembly's binary format, as much of it as two small loops need. */
type Code = number | readonly Code[];

const flat = (code: Code): number[] => (typeof code === 'number' ? [code] : code.flatMap(flat));
const whole = (n: number): Code => (n < 128 ? n : [(n & 127) | 128, whole(n >> 7)]);
const sized = (...code: Code[]): Code => [whole(flat(code).length), code];
const list = (...items: Code[]): Code => [items.length, items];
const name = (text: string): Code => sized([...text].map((letter) => letter.charCodeAt(0)));

const I32 = 0x7f;
const V128 = 0x7b;
const END = 0x0b;
const get = (local: number): Code => [0x20, local];
const set = (local: number, value: Code): Code => [value, 0x21, local];
const plus = (value: Code, small: number): Code => [value, 0x41, small, 0x6a];
const below = (a: Code, b: Code): Code => [a, b, 0x49];
const load = (place: Code, offset: number): Code => [place, 0x28, 2, offset];
/** `if (test) do body while (test)`. */
const repeat = (test: Code, ...body: Code[]): Code => [
  [test, 0x04, 0x40],
  [0x03, 0x40, body, test, 0x0d, 0, END],
  END,
];

const vector = (opcode: number, ...operands: Code[]): Code => [operands, 0xfd, whole(opcode)];
const loadFour = (place: Code, offset: number): Code => [vector(0x00, place), 4, whole(offset)];
const storeFour = (place: Code, offset: number, four: Code): Code => [
  vector(0x0b, place, four),
  4,
  whole(offset),
];
const loadFourTimes = (place: Code, offset: number): Code => [vector(0x09, place), 2, offset];
const add = (a: Code, b: Code): Code => vector(0xe4, a, b);
const divide = (a: Code, b: Code): Code => vector(0xe7, a, b);
const larger = (a: Code, b: Code): Code => vector(0xeb, a, b);

/** A function that runs the steps from `at` up to `to`, with a row held as `lanes / 4` vectors. */
function stepper(lanes: number, combine: typeof add, finish: typeof add): Code {
  const [at, to, next, source, target, divisor, row] = [0, 1, 2, 3, 4, 5, 6];
  const each = (code: (local: number, offset: number) => Code): Code =>
    Array.from({ length: lanes / 4 }, (_, nth) => code(row + nth, 16 * nth));
  return sized(
    list([3, I32], [1 + lanes / 4, V128]),
    repeat(
      below(get(at), get(to)),
      set(target, load(get(at), 0)),
      set(next, load(get(at), 4)),
      set(divisor, loadFourTimes(get(at), 8)),
      set(source, load(get(at), 12)),
      each((local, offset) => set(local, loadFour(get(source), offset))),
      set(at, plus(get(at), 16)),
      repeat(
        below(get(at), get(next)),
        set(source, load(get(at), 0)),
        each((local, offset) => set(local, combine(get(local), loadFour(get(source), offset)))),
        set(at, plus(get(at), 4)),
      ),
      each((local, offset) => storeFour(get(target), offset, finish(get(local), get(divisor)))),
    ),
    END,
  );
}

function assemble(bytes: number, lanes: number): Uint8Array<ArrayBuffer> {
  const header = [0, 0x61, 0x73, 0x6d, 1, 0, 0, 0];
  const types = [1, sized(list([0x60, list(I32, I32), list()]))];
  const functions = [3, sized(list(0, 0))];
  const memory = [5, sized(list([0, whole(Math.ceil(bytes / 65536))]))];
  const exports = [
    7,
    sized(list([name('best'), 0, 0], [name('sum'), 0, 1], [name('memory'), 2, 0])),
  ];
  const best = stepper(lanes, larger, (value) => value);
  const code = [10, sized(list(best, stepper(lanes, add, divide)))];
  return Uint8Array.from(flat([header, types, functions, memory, exports, code]));
}

/** A page hears of each refusal in its console, so once is enough. */
let refused = false;

/** The machine in 128-bit vectors; undefined where WebAssembly is barred or has no vectors. */
export function vectorMachine(bytes: number, lanes: number): Machine | undefined {
  if (refused) return undefined;
  try {
    const { exports } = new WebAssembly.Instance(new WebAssembly.Module(assemble(bytes, lanes)));
    const { best, sum, memory } = exports as unknown as Machine & { memory: WebAssembly.Memory };
    return { best, sum, buffer: memory.buffer };
  } catch {
    refused = true;
    return undefined;
  }
}
