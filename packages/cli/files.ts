import * as fs from 'node:fs';
import { refusal, type InputError } from './command.ts';
import { files } from './wording.ts';

export interface Limit {
  readonly what: string;
  /** In characters, of up to three bytes each. */
  readonly size: number;
}

function trouble(path: string, verb: 'read' | 'write', error: unknown): InputError {
  const { code, message } = error as NodeJS.ErrnoException;
  if (code === 'EISDIR') return refusal(path, 'not-a-file', files.folder);
  if (code === 'ENOENT' || code === 'ENOTDIR') {
    // Notepad adds .txt to a name, and Windows then hides it.
    const hidden = fs.existsSync(`${path}.txt`) && files.missingBut(`${path}.txt`);
    return refusal(
      path,
      'no-such-file',
      verb === 'read' ? hidden || files.missing : files.noFolder,
    );
  }
  const denied = code === 'EACCES' || code === 'EPERM' || code === 'EROFS';
  const why = denied ? files.denied(verb) : files.failed(verb, message);
  return refusal(path, `cannot-${verb}`, code === 'ENOSPC' ? files.full : why);
}

/** Undefined if there are more than `most`. A pipe has no size to ask for, so it is counted too. */
function readAtMost(path: string, most: number): Buffer | undefined {
  const file = fs.openSync(path, 'r');
  try {
    if (fs.fstatSync(file).size > most) return undefined;
    const bytes = Buffer.allocUnsafe(most + 1);
    let length = 0;
    for (let got = 1; got && length <= most; length += got) {
      got = fs.readSync(file, bytes, length, most + 1 - length, null);
    }
    return length > most ? undefined : bytes.subarray(0, length);
  } finally {
    fs.closeSync(file);
  }
}

/** The parser has the last word on size; this only refuses what no encoding could bring under it. */
export function readBytes(path: string, { what, size }: Limit): Buffer {
  let bytes;
  try {
    bytes = readAtMost(path, 3 * size + 3);
  } catch (error) {
    throw trouble(path, 'read', error);
  }
  if (!bytes) throw refusal(path, 'too-large', files.tooLarge(what, size));
  return bytes;
}

/** The old file stays whole until the new one is, and keeps its permissions and any link to it. */
export function writeBytes(path: string, bytes: Uint8Array): void {
  let draft;
  try {
    const old = fs.statSync(path, { throwIfNoEntry: false });
    if (!old?.isFile()) return fs.writeFileSync(path, bytes);
    const real = fs.realpathSync(path);
    fs.accessSync(real, fs.constants.W_OK);
    draft = `${real}.${process.pid}.tmp`;
    fs.writeFileSync(draft, bytes, { mode: old.mode });
    fs.chmodSync(draft, old.mode);
    fs.renameSync(draft, real);
  } catch (error) {
    if (draft) fs.rmSync(draft, { force: true });
    if ((error as NodeJS.ErrnoException).code === 'EPIPE') return;
    throw trouble(path, 'write', error);
  }
}

/** What writing to this path would destroy: nothing of a new file or a pipe. Undefined if it is large. */
export function textAt(path: string): string | undefined {
  try {
    if (!fs.statSync(path, { throwIfNoEntry: false })?.isFile()) return '';
    return readAtMost(path, 2_000_000)?.toString();
  } catch (error) {
    throw trouble(path, 'write', error);
  }
}

export const sameFile = (a: string, b: string): boolean =>
  fs.existsSync(a) && fs.existsSync(b) && fs.realpathSync(a) === fs.realpathSync(b);
