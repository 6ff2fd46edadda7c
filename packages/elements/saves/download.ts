import { writeSave, type Referee } from '../../referee/index.ts';
import { saveWords, say } from '../../wording/index.ts';

/** Hands the text to the browser as a `.game` file. */
export function download(text: string, name = say(saveWords.fileName)): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([text], { type: 'application/octet-stream' }));
  link.download = `${name}.game`;
  link.click();
  URL.revokeObjectURL(link.href);
}

export const downloadGame = (referee: Referee): void =>
  download(writeSave(referee), referee.rules.name);
