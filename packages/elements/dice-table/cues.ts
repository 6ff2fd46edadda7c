// What the table asks of a person.
import type { View } from '../../engine/index.ts';
import { justRolled } from '../../referee/index.ts';
import { moveWords, offerCues, tableWords as words, type Message } from '../../wording/index.ts';

const onlyBoxes = ({ sheet, over, question, roll, keep }: View): boolean =>
  !!sheet[0] && !over && !question && !roll.dice && !keep?.choices[0];

const choices = (view: View): Message[] => (onlyBoxes(view) ? [words.chooseBox] : offerCues(view));

/** For the mat. */
export function shownCue(view: View): Message[] {
  if (!view.keep?.choices[0]) return choices(view);
  return [view.sheet[0] && view.due === 'decide' ? words.tapDiceOrBox : moveWords.tapDice];
}

/** For a player who cannot see the mat. */
export function spokenCue(view: View): Message[] {
  const { rolls: roll, mostRolls: most } = view;
  return [
    ...(most && justRolled(view) ? [words.rollOfSpoken({ roll, most })] : []),
    ...choices(view),
  ];
}
