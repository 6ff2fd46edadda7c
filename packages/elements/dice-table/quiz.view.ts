import { html, type TemplateResult } from 'lit';
import type { Dice } from '../../engine/index.ts';
import { button } from '../base/index.ts';
import { diceRow } from '../die/index.ts';
import { number, practiceWords as words } from '../wording/index.ts';
import type { Quiz } from './quiz.ts';

/** The open question and, after a wrong answer, its working in dice. */
export function renderQuiz(quiz: Quiz, sides: Dice): TemplateResult {
  const { text, terms, answer, because } = quiz.question;
  const submit = (event: Event): void => {
    const form = event.target as HTMLFormElement;
    const typed = form.querySelector('input')!.value;
    event.preventDefault();
    form.reset();
    quiz.answer(typed);
  };
  return html`<form part="question" @submit=${submit}>
    <p>${quiz.verdict} ${quiz.showsWorking ? because : ''}</p>
    <p class="row working">
      ${
        quiz.showsWorking
          ? html`${terms.map(
              ({ dice, points }, at) =>
                html`${at ? '+' : ''}<span
                    >${dice.length ? diceRow(dice, sides) : ''} ${number(points)}</span
                  >`,
            )}
            ${terms[1] && html`<b>= ${number(answer)}</b>`}`
          : ''
      }
    </p>
    <p>
      <label for="answer"><b>${text}</b></label>
    </p>
    <div class="row">
      <input id="answer" inputmode=${answer < 0 ? 'text' : 'numeric'} size="6" autocomplete="off" />
      <button class="primary" part="button primary">${words.check}</button>
      ${button(quiz.showsWorking ? words.goOn : words.tellMe, () => quiz.help(), 'quiet')}
    </div>
  </form>`;
}
