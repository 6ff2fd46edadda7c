import { html, type TemplateResult } from 'lit';
import type { Rules } from '../../language/index.ts';
import type { Quiz } from '../../referee/index.ts';
import { practiceWords as words, say } from '../../wording/index.ts';
import { button } from '../base/index.ts';
import { diceRow } from '../die/index.ts';

/** What the question needs of the dealer. */
interface Asker {
  readonly referee: { readonly rules: Rules };
  takeBack(): void;
}

/** The open question and, after a wrong answer, its working in dice. */
export function renderQuiz(quiz: Quiz, dealer: Asker): TemplateResult {
  const { sides } = dealer.referee.rules;
  const { terms, answer } = quiz.working;
  const submit = (event: Event): void => {
    const form = event.target as HTMLFormElement;
    const typed = form.querySelector('input')!.value;
    event.preventDefault();
    form.reset();
    quiz.answer(typed);
  };
  const addends = terms.map(
    ({ dice, points }, at) =>
      html`${at ? '+' : ''}<span>${dice.length ? diceRow(dice, sides) : ''} ${say(points)}</span>`,
  );
  const working = html`<p class="row working">
    ${terms[1] ? addends : diceRow(terms[0]?.dice ?? [], sides)} <b>= ${say(answer)}</b>
  </p>`;
  const remarks = quiz.remarks.map(
    ({ text, dice }) => html`${say(text)} ${dice && diceRow(dice, sides)} `,
  );
  const escape = ({ key }: KeyboardEvent): unknown => key === 'Escape' && dealer.takeBack();
  const reasons = html`<p>${remarks}</p>`;
  // A sum follows from its reasons. Where there is nothing to add up, they speak of the dice above them.
  const why = html`<div class="why">${terms[1] ? [reasons, working] : [working, reasons]}</div>`;
  return html`<form part="question" @submit=${submit} @keydown=${escape}>
    <p>
      ${quiz.showsWorking ? '' : remarks} <label for="answer"><b>${say(quiz.question)}</b></label>
    </p>
    <div class="row answer">
      <input id="answer" inputmode=${answer < 0 ? 'text' : 'numeric'} autocomplete="off" />
      <button class="primary" part="button primary">${say(words.check)}</button>
      ${button(say(quiz.showsWorking ? words.goOn : words.showMe), () => quiz.help(), 'quiet')}
      ${quiz.optional ? button(say(words.back), () => dealer.takeBack(), 'quiet') : ''}
    </div>
    ${quiz.showsWorking ? why : ''}
  </form>`;
}
