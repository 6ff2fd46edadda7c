import { Quiz, toWorkOut } from '../../referee/index.ts';
import { practiceWords } from '../../wording/index.ts';
import { quizStyles } from './quiz.styles.ts';
import { renderQuiz } from './quiz.view.ts';

export default { Quiz, renderQuiz, toWorkOut, words: practiceWords, styles: [quizStyles] };
