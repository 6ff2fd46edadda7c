// A game in the fragment of a link: `#OWN&dice-HASH-NUMBER=1.DATA.CHECK`. It is a stored format.
import { printRecord, type Rules } from '../../language/index.ts';
import type { Referee } from '../referee.ts';
import type { Address, Link } from './address.ts';
import { readSave, writeSave } from './saved-text.ts';
import { seal, unseal } from './sealed.ts';

/** In bytes of the record: some 10,000 moves. A short link can inflate to far more. */
const MOST_RECORD = 250_000;

export type LinkFault = 'damaged' | 'later' | 'tooLong';

/** Undefined as soon as more than a record's worth has come out. */
async function through(
  bytes: Uint8Array<ArrayBuffer>,
  stream: GenericTransformStream,
): Promise<Uint8Array<ArrayBuffer> | undefined> {
  const reader = new Blob([bytes])
    .stream()
    .pipeThrough<Uint8Array<ArrayBuffer>>(stream)
    .getReader();
  const chunks = [];
  let size = 0;
  for (let read; !(read = await reader.read()).done;) {
    if ((size += read.value.length) > MOST_RECORD) return void reader.cancel();
    chunks.push(read.value);
  }
  return new Uint8Array(await new Blob(chunks).arrayBuffer());
}

/** The fragment, with its `#`; undefined if the game is too long for one. */
export async function printLink(
  referee: Referee,
  { hash, number }: Address,
  own = '',
): Promise<string | undefined> {
  const record = new TextEncoder().encode(writeSave(referee));
  const bytes =
    record.length > MOST_RECORD
      ? undefined
      : await through(record, new CompressionStream('deflate'));
  return bytes && `#${own && `${own}&`}dice-${hash}-${number}=${seal(bytes)}`;
}

/** `ours` are any rules at hand, which spares parsing the same again. */
export async function readLink({ sealed }: Link, ours: Rules): Promise<Referee | LinkFault> {
  const deflated = sealed.length > 2 * MOST_RECORD ? 'tooLong' : unseal(sealed);
  if (typeof deflated === 'string') return deflated;
  const record = await through(deflated, new DecompressionStream('deflate')).catch(() => null);
  if (!record) return record === null ? 'damaged' : 'tooLong';
  const { referee, fault } = readSave(new TextDecoder().decode(record), ours);
  if (fault === 'later') return fault;
  return !referee || fault || referee.snag ? 'damaged' : referee;
}

const playOf = ({ rules, players, entries, bots }: Referee): string =>
  JSON.stringify([rules.lines, bots]) + printRecord({ players: [...players], entries });

/** Whether one game holds all of another, so that nothing is lost by turning to it. */
export const goesOnFrom = (later: Referee, earlier: Referee): boolean =>
  playOf(later).startsWith(playOf(earlier));
