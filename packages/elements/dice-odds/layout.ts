import { html, type TemplateResult } from 'lit';
import type { ByDice, Chance, Odds, Survey } from '../../solver/index.ts';
import {
  commonWords,
  list,
  named,
  oddsWords as words,
  say,
  sayAll,
  type Value,
} from '../../wording/index.ts';
import { muted } from '../base/index.ts';
import type { Progress } from './job.ts';

export const section = (part: string, title: Value, ...body: unknown[]): TemplateResult =>
  html`<section part=${`section ${part}`} class=${part}>
    <h3>${say(title)}</h3>
    ${body}
  </section>`;

/** What stands in for an answer that is not there. */
export const awaited = ({ state, progress }: Progress, doing = words.working): TemplateResult =>
  state === 'working'
    ? html`<label class="muted row working"
        >${say(doing)} <progress .value=${progress}></progress
      ></label>`
    : muted(words.broken);

/** What is known of a game once its odds are counted. */
export interface Known {
  readonly has: Survey;
  readonly odds: Progress<Odds>;
  rowOf(line: string): { readonly name: Value };
}

/** What the star means, if any of these chances has one. */
export function startNote({ has, odds }: Known, chances: readonly (Chance | undefined)[]): unknown {
  if (!chances.some((chance) => chance?.atStart)) return undefined;
  const { note, said, answer } = words.atStart;
  const answers = odds.answer!.said.map(({ counter, value }) =>
    answer({ counter, value: typeof value === 'string' ? named(value) : value }),
  );
  const told = sayAll([note({ dice: has.dice }), answers[0] && said({ answers: list(answers) })]);
  return html`<p class="muted note">${told}</p>`;
}

/** Whether the risk of a farkle comes only later, so that its figures would say nothing. */
export const startsSafe = (farkle: ByDice): boolean =>
  Object.values(farkle).every(({ atStart, ways }) => atStart && !ways);

/** The numbers of dice that it has a chance for, most first. */
export const diceOf = (by: ByDice): number[] => Object.keys(by).map(Number).reverse();

export const soManyDice = (count: number): Value => commonWords.dice({ count });
