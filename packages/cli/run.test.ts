import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { truncateSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { fileURLToPath } from 'node:url';
import { commands } from './commands.ts';
import { file, folder, housedice, json } from './testing/session.ts';

test('every command is in the overview, and has its own help', async () => {
  const overview = await housedice('--help');
  assert.equal(overview.status, 0);
  for (const name of Object.keys(commands)) {
    assert.match(overview.stdout, new RegExp(`^  ${name} `, 'm'));
    const { status, stdout } = await housedice(name, '--help');
    assert.equal(status, 0);
    assert.match(stdout, new RegExp(`^Usage: housedice ${name} `));
    assert.equal((await housedice('help', name)).stdout, stdout);
    for (const flag of ['json', ...Object.keys((await commands[name]()).command.options ?? {})])
      assert.match(stdout, new RegExp(`^  (-\\w, )?--${flag} `, 'm'));
    assert.doesNotMatch(stdout, /.{81}/);
  }
});

test('wrong usage is status 2, on stderr or as JSON', async () => {
  for (const [line, says] of Object.entries({
    chek: /Did you mean "check"/,
    constructor: /no command/,
    check: /Name the rules/,
    'check farkle --fxi': /Did you mean "--fix"/,
    'check farkle --fix=yes': /takes no value/,
    'print farkle pig': /one argument too many/,
    'score farkle': /List the dice/,
    replay: /Name the game record/,
    'page farkle': /where the page should go/,
    'page farkle -o': /needs a value/,
  })) {
    const { status, stdout, stderr } = await housedice(...line.split(' '));
    assert.deepEqual([status, stdout], [2, ''], line);
    assert.match(stderr, says);
    const answer = await json(...line.split(' '));
    assert.deepEqual([answer.status, answer.errors[0].code], [2, 'usage']);
  }
  assert.equal((await housedice()).status, 2);
});

test('a file that cannot be used is status 1, with its cause', async () => {
  const huge = file('');
  truncateSync(huge, 2 ** 30);
  for (const [path, code] of [
    [join(folder, 'absent.dice'), 'no-such-file'],
    [folder, 'not-a-file'],
    ['farkel', 'no-such-game'],
    ['toString', 'no-such-game'],
    [huge, 'too-large'],
    [file(`# ${'x'.repeat(100_000)}`), 'too-large'],
    [file('{\\rtf1 dice: 6}'), 'not-plain-text'],
  ]) {
    for (const command of ['check', 'print']) {
      const { status, errors } = await json(command, path);
      assert.equal(status, 1);
      assert.deepEqual(
        { ...errors[0], message: '' },
        { file: path, line: 1, column: 1, code, message: '' },
      );
    }
  }
  assert.match((await housedice('print', 'farkel')).stderr, /Did you mean "farkle"/);
  file('based on: pig', 'ours.dice.txt');
  assert.match((await housedice('print', join(folder, 'ours.dice'))).stderr, /ours\.dice\.txt/);
});

test('a closed pipe is no fault, and the status stays', async () => {
  const main = fileURLToPath(new URL('main.ts', import.meta.url));
  const child = spawn(process.execPath, ['--import', 'tsx', main, 'print', 'farkle']);
  child.stdout.destroy();
  let stderr = '';
  child.stderr.on('data', (text) => (stderr += text));
  assert.deepEqual([(await once(child, 'close'))[0], stderr], [0, '']);
});

test('no command passes on characters that steer a terminal, and JSON still holds them', async () => {
  const odd = 'A\u202e\x9b2J';
  const rules = file(`dice: 2; rolls: 1; game: ${odd}; box ${odd}: pair = 5\nnote: ${odd}`);
  const record = file(`players: ${odd}, B`);
  for (const args of [
    ['check', file(`${odd} what`)],
    ['replay', rules, record],
    ['score', rules, '1', '1'],
    ...['check', 'print', 'odds', 'solve', 'simulate'].map((command) => [command, rules]),
  ])
    for (const flags of [[], ['--json']]) {
      const { stdout, stderr } = await housedice(...args, ...flags);
      assert.ok(stdout);
      assert.doesNotMatch(stdout + stderr, /[\u202e\x9b]/, args[0]);
    }
  assert.equal((await json('replay', rules, record)).current, odd);
});
