import assert from 'node:assert/strict';
import { houseFiles, ruleFiles } from '../../language/testing/samples.ts';
import { test } from 'node:test';
import { view, type View } from '../../engine/index.ts';
import { parseRecord } from '../../language/index.ts';
import { replay } from '../../referee/index.ts';
import { parseRules } from '../../authoring/index.ts';
import { open } from '../../tooling/testing/pages.ts';
import type { ScorePad } from './score-pad.ts';

const TAPS = Number(process.env.PAD_TAPS ?? 60);

/** Runs in the page: taps seeded controls, and gives what is saved and shown after each tap. */
async function fiddle(rules: string, players: string, taps: number) {
  localStorage.clear();
  const pad = Object.assign(document.createElement('score-pad') as ScorePad, { rules, players });
  document.body.replaceChildren(pad);
  await pad.updateComplete;
  const root = pad.shadowRoot!;
  let seed = rules.length;
  const random = (below: number) => (seed = (seed * 48271) % 2147483647) % below;
  const places = [
    '.controls',
    '.controls',
    '.choices',
    '.controls',
    '.entry',
    '.paper',
    '.tools',
    '.drawer',
  ];
  const seen = [];
  while (seen.length < taps) {
    const controls = [
      ...root.querySelectorAll<HTMLElement>(
        `${places[random(places.length)]} button, .setup .primary`,
      ),
    ];
    const control = controls[random(controls.length)];
    const name = control?.textContent.trim() ?? '';
    if (!control || /^(Print|Download|Delete|Open a file)/.test(name)) continue;
    control.focus();
    control.click();
    await pad.updateComplete;
    const [, save] =
      Object.entries(localStorage)
        .sort(([a], [b]) => a.localeCompare(b, 'en', { numeric: true }))
        .at(-1) ?? [];
    seen.push({
      name,
      save,
      focused: !!root.activeElement,
      text: root.textContent,
      scores: [...root.querySelectorAll('.total td')]
        .map((cell) => /-?[\d,]+/.exec(cell.textContent)?.[0])
        .filter(Boolean),
    });
  }
  return seen;
}

test('under any house rules and any taps, the focus stays, and the paper agrees with the save', async () => {
  const page = await open('', { width: 360 });
  for (const file of houseFiles) {
    const text = ruleFiles[file]!;
    const rules = parseRules(text).rules!;
    const { winner } = rules.ending;
    const measure: keyof View['players'][0] = /total/.test(winner)
      ? 'total'
      : /rounds/.test(winner)
        ? 'roundsWon'
        : 'tokens';
    const seen = await page.evaluate(fiddle, text, 'Ann, Bob, Cy', TAPS);
    assert.ok(
      new Set(seen.map(({ save }) => save)).size > 2,
      `${file}: hardly anything was played`,
    );
    for (const [at, { name, save, focused, text, scores }] of seen.entries()) {
      const where = `${file}, tap ${at} on “${name}”\n${save?.replace(/^rule:.*\n/gm, '')}`;
      assert.ok(focused, `focus lost: ${where}`);
      assert.doesNotMatch(text!, /undefined|NaN|\bfalse\b|\[object/, where);
      if (!save || !scores[0]) continue;
      const { players } = view(replay(rules, parseRecord(save).record!).state!);
      const expected = players.map((player) => player[measure].toLocaleString('en'));
      assert.deepEqual(scores, expected, where);
    }
    assert.deepEqual(page.errors, [], file);
  }
});
