import { Quiz, toWorkOut } from '../../referee/index.ts';
import { practiceWords } from '../../wording/index.ts';
import { quizStyles } from './quiz.styles.ts';
import { renderQuiz } from './quiz.view.ts';

const { answerFirst, tookBack } = practiceWords;

export default { Quiz, renderQuiz, toWorkOut, answerFirst, tookBack, styles: [quizStyles] };
