import assert from 'node:assert/strict';
import { test } from 'node:test';
import { paint } from './paint.ts';

const coloursOf = (...names: string[]) => {
  const kinds = names.map((name) => ({ name }));
  return names.map((name) => paint(name, kinds).match(/#\w+/g)!);
};

function luminance(colour: string) {
  const digits = colour.length > 4 ? colour : colour.replace(/\w/g, '$&$&');
  const [red, green, blue] = digits.match(/\w\w/g)!.map((pair) => {
    const share = parseInt(pair, 16) / 255;
    return share <= 0.04045 ? share / 12.92 : ((share + 0.055) / 1.055) ** 2.4;
  });
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

test('pips can be read on every colour', () => {
  const names = `blue red green purple brown teal black navy violet crimson
    white yellow orange pink grey gray gold silver ivory`.split(/\s+/);
  for (const [at, pair] of coloursOf(...names).entries()) {
    const [dark, light] = pair.map(luminance).sort((a, b) => a - b);
    assert.ok((light + 0.05) / (dark + 0.05) >= 4.5, names[at]);
  }
});

test('a kind that names no colour takes one that no other kind has', () => {
  const faces = coloursOf('pig', 'White', 'constructor', 'blue', 'odd').map(([face]) => face);
  assert.equal(new Set(faces).size, 5);
  assert.equal(faces[1], coloursOf('white')[0][0]);
});
