import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { decodeText, parseRecord } from './index.ts';
import { parseRules } from '../authoring/index.ts';

const TEXT = 'game: Zoë’s “Yacht•Sea” – €5…\r\ndice: 5';
const utf16 = (text: string) => Buffer.from(text, 'utf16le');
const bytes = (text: string) => Buffer.from(text, 'latin1');

describe('decodeText', () => {
  const saved = {
    'UTF-8': Buffer.from(TEXT),
    'UTF-8 with a mark': Buffer.from(`\ufeff${TEXT}`),
    'UTF-16': utf16(`\ufeff${TEXT}`),
    'big-endian UTF-16': utf16(`\ufeff${TEXT}`).swap16(),
    'UTF-16 without a mark': utf16(TEXT),
    'big-endian UTF-16 without a mark': utf16(TEXT).swap16(),
    'Windows-1252': bytes('game: Zo\xeb\x92s \x93Yacht\x95Sea\x94 \x96 \x805\x85\r\ndice: 5'),
  };
  for (const [encoding, file] of Object.entries(saved))
    it(`reads ${encoding}`, () => assert.deepEqual(decodeText(file), { text: TEXT }));

  it('reads an empty file', () => assert.deepEqual(decodeText(new Uint8Array()), { text: '' }));

  const documents: [RegExp, Uint8Array][] = [
    [/RTF/, bytes('{\\rtf1\\ansi dice: 6\\par}')],
    [/Word/, bytes('PK\x03\x04\x14\0\x06\0\x08\0\xdf\xa4[Content_Types].xml')],
    [/Word/, bytes('\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1\0\0')],
    [/Word/, bytes('<?xml version="1.0"?>\n<?mso-application progid="Word.Document"?>')],
    [/HTML/, bytes('\n<!DOCTYPE html><pre>dice: 6</pre>')],
    [/HTML/, utf16('\ufeff<html><p>dice: 6')],
    [/HTML/, bytes('<p>dice: 6</p>')],
    [/PDF/, bytes('%PDF-1.7\n')],
    [/other kind of file/, bytes('\x89PNG\r\n\x1a\n\0\0\0\rIHDR')],
    [/other kind of file/, bytes('\xff\xfe\0\0d\0\0\0')],
  ];
  it('names a file that is not plain text', () => {
    for (const [name, file] of documents) {
      const decoded = decodeText(file);
      assert.ok('problem' in decoded, String(name));
      assert.equal(decoded.problem.code, 'not-plain-text');
      assert.match(decoded.problem.message, name);
    }
  });
});

it('names a pasted document, once, as rules or as a record', () => {
  for (const parse of [parseRules, parseRecord])
    assert.deepEqual(
      parse('{\\rtf1\\ansi\ndice: 6\\par\n}').problems.map(({ code }) => code),
      ['not-plain-text'],
    );
});

it('does not take a player with a tag for a name for an HTML page', () =>
  assert.ok(parseRecord('players: <b>Al</b>\n<b>Al</b>: bank').record));
