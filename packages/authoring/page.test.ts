import assert from 'node:assert/strict';
import { test } from 'node:test';
import { runInNewContext } from 'node:vm';
import { isOurPage, pageHtml, parseRules } from './index.ts';

const hostile = '</title></script><img src=x onerror="alert(1)">&amp';
const rules = parseRules(`based on: pig\ngame: ${hostile}\nnote: ${hostile}`).rules!;

test('names, notes, players and a theme cannot open or close a tag', () => {
  const page = pageHtml(rules, '', { players: hostile, css: '/* </style><img> */' });
  assert.doesNotMatch(page, /<img src|"alert/);
  for (const end of ['</title>', '</script>', '</style>']) assert.equal(page.split(end).length, 2);
});

test('the script means the same, and cannot end its element', () => {
  const script = '["</script>", `<!--<script>`, /<!--/.test("<!--")].join()';
  const inside = /<script>\n(.*)\n<\/script>/.exec(pageHtml(rules, script))![1]!;
  assert.doesNotMatch(inside, /<\/script|<!--/);
  assert.equal(runInNewContext(inside), runInNewContext(script));
});

test('the rules in a page still mention the toggles, on or off', () => {
  const { rules, toggles } = parseRules('based on: farkle; greedy: on');
  const text = /rules="([^"]*)"/.exec(pageHtml(rules!, '', { toggles }))![1]!;
  assert.deepEqual(parseRules(text).toggles, ['greedy', 'insurance', 'buck up']);
  assert.deepEqual(parseRules(text).rules!.lines, rules!.lines);
});

test('a page has the elements that were asked for, and only the first has the rules', () => {
  const shown = (options: Parameters<typeof pageHtml>[2]) =>
    pageHtml(rules, '', options)
      .match(/<(dice-|score-pad)[^>]*/g)!
      .map((tag) => tag.slice(1).replace(/ (id|save)="[^"]*"|="[^"]*"/g, ''));
  assert.deepEqual(shown({}), ['dice-table rules', 'score-pad for']);
  assert.deepEqual(shown({ pad: false, card: true, practice: true }), [
    'dice-table practice rules',
    'dice-rules for',
  ]);
  assert.deepEqual(shown({ table: false, practice: true }), ['score-pad rules']);
  assert.ok(isOurPage(pageHtml(rules, '', { table: false, pad: false, card: true })));
});
