import { html } from 'lit';
import { playedLines } from '../../language/index.ts';
import { baseOf, builtInRules } from '../base-game.ts';
import type { Bench } from '../bench.ts';
import type { Editor } from './editor.ts';
import { ideasFor, looseLine } from './ideas.ts';
import { phrasesFor, TOPICS, type Phrase } from './phrases.ts';

let checked: { text: string; phrases: Phrase[] } | undefined;

/** Checking every line takes a moment, so it waits until the list is open. */
function suitable({ rules, soundText }: Bench, open: boolean): Phrase[] {
  if (!rules || !open) return phrasesFor(rules);
  if (checked?.text !== soundText)
    checked = { text: soundText, phrases: ideasFor(soundText, rules) };
  return checked.phrases;
}

/** Lines to add with a tap: those that the base game brings, and common house rules that suit it. */
export function ideasView(bench: Bench, editor: Editor, open: boolean): unknown {
  const { draft } = bench;
  const written = new Set(draft.text.split('\n').map((line) => line.trim()));
  const group = (title: string, ideas: { line: string; meaning?: string }[]): unknown =>
    ideas[0] &&
    html`<details name="topic">
      <summary>${title}</summary>
      <ul>
        ${ideas.map(
          ({ line, meaning }) =>
            html`<li>
              <button @click=${() => editor.put(line)}>
                <code>${line}</code><small class="faint">${meaning}</small>
                <b>${written.has(line) ? '✓ added' : '+ add'}</b>
              </button>
            </li>`,
        )}
      </ul>
    </details>`;
  const base = builtInRules(baseOf(draft.text) ?? '');
  const phrases = suitable(bench, open);
  const groups = TOPICS.map((title) =>
    group(
      title,
      phrases.filter(({ topic }) => topic === title),
    ),
  );
  const inherited = playedLines(base?.lines ?? []).map((line) => ({ line }));
  return html`<p class="faint">Add a line, then change its number to suit you.</p>
    ${groups} ${base && group(`What ${base.name} says already`, inherited)}`;
}

/** Loose wording that suits this kind of game, to show that it is welcome. */
export function hint({ draft, rules }: Bench): string {
  if (!rules || !baseOf(draft.text)) return 'One rule a line. Change these, or add your own.';
  const such = looseLine(rules);
  return `Add only what you do differently, a line each. Your own words will do, such as “${such}”: you will be offered the exact line.`;
}
