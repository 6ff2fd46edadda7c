import { writeSave, type Referee } from '../../referee/index.ts';
import { saveWords, say } from '../../wording/index.ts';
import { download } from '../base/index.ts';

export const downloadSave = (text: string, name = say(saveWords.fileName)): void =>
  download(`${name}.game`, text);

export const downloadGame = (referee: Referee): void =>
  downloadSave(writeSave(referee), referee.rules.name);
