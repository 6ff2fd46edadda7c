import assert from 'node:assert/strict';
import { test } from 'node:test';
import { post, serve, visit } from '../../tooling/testing/pages.ts';
import { linesOf, outcomes } from './testing/embeds.ts';

const RULES = 'based on: farkle\ngame: Zoë’s game\nthree 1’s = 3×100\n– meld: 1,000\n';
const cards = (urls: string[]) =>
  post(urls.map((url) => `<dice-rules game="farkle" src="${url}"></dice-rules>`).join(''));

test('a rule file gives the same game however it was saved', async () => {
  const utf16 = Buffer.from(`\ufeff${RULES}`, 'utf16le');
  const files = {
    '/utf8.txt': RULES,
    '/bom.txt': `\ufeff${RULES}`,
    '/utf16le.txt': utf16,
    '/utf16be.txt': Buffer.from(utf16).swap16(),
    '/1252.txt': Buffer.from(RULES.replaceAll('’', '\x92').replace('–', '\x96'), 'latin1'),
    '/crlf.dice': RULES.replaceAll('\n', '\r\n'),
    '/cr.dice': RULES.replaceAll('\n', '\r'),
    '/decomposed.txt': RULES.normalize('NFD').replaceAll('\n', ' \t\n').trim(),
    // Some servers call everything HTML.
    '/mislabelled.html': RULES,
  };
  const allowed = await serve({
    '/r.txt': (_, response) => response.setHeader('access-control-allow-origin', '*').end(RULES),
  });
  const urls = [...Object.keys(files), `${allowed}/r.txt`];
  const page = await visit(await serve({ ...files, '/': await cards(urls) }));
  const all = await outcomes(page, 'dice-rules');
  for (const [at, url] of urls.entries()) assert.deepEqual(all[at].lines, linesOf(RULES), url);
});

test('each way in which a file fails is said plainly', async () => {
  const elsewhere = await serve({ '/r.txt': RULES });
  const expected = {
    '/missing.txt': /no file at \/missing\.txt \(404\)/,
    '/broken.txt': /would not send \/broken\.txt \(500\)/,
    [`${elsewhere}/r.txt`]: /could not be read.*CORS/,
    '/dropped.txt': /could not be read/,
    '/page.txt': /\/page\.txt is a web page/,
    '/empty.txt': /\/empty\.txt is empty/,
    '/bad.txt': /Line 2 of \/bad\.txt.*wibble/,
    '/rules.rtf': /RTF|Rich Text/,
    '/rules.docx': /Word/,
  };
  const page = await visit(
    await serve({
      '/': await cards(Object.keys(expected)),
      '/broken.txt': (_, response) => response.writeHead(500).end(RULES),
      '/dropped.txt': (_, response) =>
        response
          .writeHead(200, { 'content-length': 999 })
          .write('meld: 1', () => response.destroy()),
      '/page.txt': '<!DOCTYPE html>\n<html><body>Please log in.</body></html>',
      '/empty.txt': '\n',
      '/bad.txt': 'meld: 600\r\nwibble',
      '/rules.rtf': '{\\rtf1\\ansi meld: 600\\par}',
      '/rules.docx': Buffer.from(
        'PK\x03\x04\x14\0\0\0[Content_Types].xml word/document.xml',
        'latin1',
      ),
    }),
  );
  const all = await outcomes(page, 'dice-rules');
  for (const [at, [url, message]] of Object.entries(expected).entries()) {
    assert.equal(all[at].lines, undefined, url);
    assert.match(all[at].text, message);
  }
  // Firefox reports the refusal itself as an error of the page.
  assert.deepEqual(
    page.errors.filter((error) => !error.includes('Cross-Origin')),
    [],
  );
});
