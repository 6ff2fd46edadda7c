import { lines, type Mend } from '../language/index.ts';

type Encoder = (text: string) => Buffer;

/** How `text` was saved as `bytes`. This follows `decodeText`. */
function encoderOf(bytes: Uint8Array, text: string): Encoder {
  const [first, second] = bytes;
  if ((first === 0xff && second === 0xfe) || second === 0)
    return (text) => Buffer.from(text, 'utf16le');
  if ((first === 0xfe && second === 0xff) || first === 0)
    return (text) => Buffer.from(text, 'utf16le').swap16();
  if (text.length !== bytes.length) return (text) => Buffer.from(text);
  // One byte a letter. A mend brings in no letters but ASCII and those of the file itself.
  const codes = new Map([...text].map((letter, at) => [letter, bytes[at]!]));
  return (text) =>
    Buffer.from(
      [...text].map((letter) => (letter < '\x80' ? letter.charCodeAt(0) : codes.get(letter)!)),
    );
}

/** The file with the mended lines written in its own encoding, and every other byte as it was. */
export function withMends(bytes: Uint8Array, text: string, mends: readonly Mend[]): Buffer {
  const encode = encoderOf(bytes, text);
  const mended = new Map(mends.map(({ line, after }) => [line, after]));
  const mark = /^(fffe|feff|efbbbf)/.exec(Buffer.from(bytes.subarray(0, 3)).toString('hex'))?.[0];
  // Where each byte is a letter, what looked like a byte order mark is part of the text.
  let at = mark && text.length !== bytes.length ? mark.length / 2 : 0;
  const parts = [bytes.subarray(0, at)];
  [...lines(text)].forEach(({ 0: whole, 1: content = '' }, row) => {
    const after = mended.get(row + 1);
    const old = bytes.subarray(at, (at += encode(whole).length));
    parts.push(after === undefined ? old : encode(after + whole.slice(content.length)));
  });
  return Buffer.concat(parts);
}
