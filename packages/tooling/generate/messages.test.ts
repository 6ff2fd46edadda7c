import assert from 'node:assert/strict';
import { test } from 'node:test';
import { chain, list, say, sayAll } from '../../wording/index.ts';
import { messages } from '../../wording/message.ts';
import { catalogueModule, compiled } from './messages.ts';

const messageOf = (icu: string) => messages('test', compiled('test', icu).data);
const said = (icu: string, ...each: object[]) => each.map(messageOf(icu)).map(say);

test('a plural takes an exact number before a category, and # is the number', () => {
  const icu = '{n, plural, =0 {none} one {# die} other {# dice}}';
  assert.deepEqual(said(icu, { n: 0 }, { n: 1 }, { n: 1200 }), ['none', '1 die', '1,200 dice']);
});

test('# is the innermost plural’s number', () => {
  const icu = '{a, plural, other {# of {b, plural, other {#}}, #}}';
  assert.deepEqual(said(icu, { a: 2, b: 3 }), ['2 of 3, 2']);
});

test('a select goes by a word, a flag or a missing value, and otherwise to other', () => {
  const icu = '{x, select, ann {A} true {T} undefined {} other {({x})}}';
  assert.deepEqual(
    said(icu, { x: 'ann' }, { x: true }, {}, { x: 'constructor' }, { x: list(['a', 'b']) }),
    ['A', 'T', '', '(constructor)', '(a and b)'],
  );
});

test('a parameter may be a user’s text, a number, a list, a heading or another message', () => {
  const three = ['a', 1000, messageOf('c')];
  const values = [
    '{x} <b> #',
    -1250,
    list(three),
    list(three, 'or'),
    list(three, 'comma'),
    chain(three, messageOf('{first}, then {next}')),
    chain([], messageOf('{first}{next}')),
    { heading: messageOf('émigré dice') },
  ];
  assert.deepEqual(said('{x}', ...values.map((x) => ({ x }))), [
    '{x} <b> #',
    '-1,250',
    'a, 1,000, and c',
    'a, 1,000, or c',
    'a, 1,000, c',
    'a, then 1,000, then c',
    '',
    'Émigré dice',
  ]);
});

test('sentences are joined without those that do not apply', () => {
  assert.equal(sayAll([messageOf('One.'), false, '', undefined, 'Two.']), 'One. Two.');
});

test('a message’s id is its path', () => {
  const group = messages('g', compiled('g', { a: { b: 'B', c: '{x}' } }).data);
  assert.deepEqual([group.a.b.id, group.a.c({ x: 1 }).id], ['g.a.b', 'g.a.c']);
});

test('each parameter has the type that its use calls for', () => {
  assert.equal(compiled('m', 'Plain').type, 'Message');
  assert.equal(
    compiled('m', '{a} {n} {n, plural, other {#}} {b, select, undefined {} other {{b}}}').type,
    '(params: { a: Value; n: number; b: Value | undefined }) => Message',
  );
});

test('the build names a message that is at fault', () => {
  const faults = [
    '{open',
    '{n, plural, one {no other}}',
    '{n, number}',
    '{n, plural, offset:1 other {#}}',
    '{n, selectordinal, other {#th}}',
  ];
  for (const bad of faults)
    assert.throws(
      () => catalogueModule({ g: { inner: { bad } } }),
      /g\.inner\.bad is at fault/,
      bad,
    );
});
