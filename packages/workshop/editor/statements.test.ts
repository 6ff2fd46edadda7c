import assert from 'node:assert/strict';
import { test } from 'node:test';
import { putting, settingIn } from './statements.ts';

test('a setting is found wherever it stands, but not in a comment', () => {
  assert.equal(settingIn('# game: Old\ndice: 5;  GAME = New one # x', 'game'), 'New one');
  assert.equal(settingIn('dice: 5', 'game'), undefined);
});

test('a line replaces only one with the same event and the same condition', () => {
  const old = 'when your turn ends, if lives is 0: go out\nroll only if total is 0\n';
  const replaced = (statement: string) => {
    const { from, to } = putting(statement, old);
    return old.slice(from, to);
  };
  assert.equal(replaced('when your turn ends, if lives is 9: win the game'), '');
  assert.equal(replaced('roll only if total is 5'), '');
  assert.match(replaced('when your turn ends, if lives is 0: lose 5'), /go out$/);
});
