/** What a page or a post shows of a game. */
export interface Shown {
  /** As the table's `players` attribute. Without it the game opens on the set-up form. */
  readonly players?: string;
  /** The table and the pad are there unless they are false. A pad with no table is for real dice. */
  readonly table?: boolean;
  readonly pad?: boolean;
  readonly card?: boolean;
  /** The odds and the table's coach need the full script. */
  readonly odds?: boolean;
  readonly coach?: boolean;
  readonly practice?: boolean;
}

/** In order, each with all its attributes but those that give it rules. */
export function chosenElements(
  { table = true, pad = true, card, odds, coach, practice, players }: Shown,
  save: string,
  escape: (text: string) => string,
): [tag: string, attributes: string][] {
  const runs = ` save="${save}"${players ? ` players="${escape(players)}"` : ''}`;
  return Object.entries({
    'dice-table': table && `${runs}${practice ? ' practice' : ''}${coach ? ' coach' : ''}`,
    'score-pad': pad && (table ? '' : runs),
    'dice-rules': card && '',
    'dice-odds': odds && '',
  }).filter((entry): entry is [string, string] => typeof entry[1] === 'string');
}
