import { html, type TemplateResult } from 'lit';
import type { ByDice } from '../../solver/index.ts';
import { commonWords, oddsWords as words, say, type Value } from '../../wording/index.ts';
import { muted } from '../base/index.ts';
import type { Job } from './job.ts';

export const section = (part: string, title: Value, ...body: unknown[]): TemplateResult =>
  html`<section part=${`section ${part}`} class=${part}>
    <h3>${say(title)}</h3>
    ${body}
  </section>`;

/** What stands in for an answer that is not there. */
export const awaited = ({ state, progress }: Job, doing = words.working): TemplateResult =>
  state === 'working'
    ? html`<label class="muted row working"
        >${say(doing)} <progress .value=${progress}></progress
      ></label>`
    : muted(words.broken);

/** The numbers of dice that it has a chance for, most first. */
export const diceOf = (by: ByDice): number[] => Object.keys(by).map(Number).reverse();

export const soManyDice = (count: number): Value => commonWords.dice({ count });
